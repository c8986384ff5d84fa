/* 64-bit hashes. Each is chained to `previous`, which is 0 at first. */
#pragma once

#include "impl/core/error.h"

uint64_t hash_bytes(const void *bytes, size_t size, uint64_t previous);
uint64_t hash_text(const char *text, uint64_t previous);
/* Chains the file's bytes to `*hash`. */
bool hash_file(const char *path, uint64_t *hash, struct error *error);
/* The same for only the code and data of a program or library, without the debugging information and the
 * build ID, which differ with the folder that it was built in. Any other file counts whole. */
bool hash_code(const char *path, uint64_t *hash, struct error *error);
/* Of a file's or a folder's size and date. One that is missing has a hash too. */
uint64_t hash_dates(const char *path, uint64_t previous);
