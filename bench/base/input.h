/* Getting a user's file or stream into memory as UTF-8, and refusing it early where that is possible. */
#pragma once

#include "impl/core/problem.h"

/* Reads text by the contract of a problem's `read`. It may be called on the first lines before the whole. */
typedef bool text_reader(struct text text, void *context, struct error *error);

/* "-" is standard input. Messages name the file and the line. */
bool input_read(const char *path, text_reader *reader, void *context, struct error *error);

/* The same for bytes as they are. */
bool input_read_raw(const char *path, text_reader *reader, void *context, struct error *error);

/* The same for one of the problem's inputs, whose bytes stay as they are if it asks for them raw. */
bool input_read_for(const struct problem *problem, const char *path, text_reader *reader, void *context,
                    struct error *error);
