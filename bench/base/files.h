/* Making and removing folders; reading, writing and copying whole files. */
#pragma once

#include "bench/base/paths.h"

#include <stdio.h>

/* Puts the file's name, and the error's line if it has one, before its message. Always false. */
bool blame_file(const char *name, struct error *error);

/* Makes the folder and any that it lies in. It may exist already. */
bool make_folders(const char *path, struct error *error);

/* Makes a folder that did not exist: `stem`, or else `stem-2`, `stem-3`, ... */
bool make_new_folder(const char *stem, char path[PATH_MAX], struct error *error);

/* Removes the folder and all that is in it, following no link. */
void remove_tree(const char *path);

/* Closes a stream that was written to, and refuses if any of it was lost. */
bool close_written(FILE *stream, const char *name, struct error *error);

/* Adds all of an open file's bytes to the buffer. On failure errno says why. */
bool read_whole_file(int descriptor, struct buffer *bytes);

/* Refuses to replace a file. */
bool write_new_file(const char *path, const struct buffer *bytes, struct error *error);

/* A regular file's bytes, and a NUL after them; or NULL. */
const struct buffer *file_bytes(struct arena *arena, const char *path, struct error *error);

/* Copies a regular file to a new one, sharing blocks where the file system can. On failure errno says why. */
bool copy_file(const char *from, const char *to);
