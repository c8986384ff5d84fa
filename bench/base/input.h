/* Getting a user's file or stream into memory as UTF-8, and refusing it early where that is possible. */
#pragma once

#include "impl/core/problem.h"

/* Reads text by the contract of a problem's `read`. It may be called on the first lines before the whole. */
typedef bool text_reader(struct text text, void *context, struct error *error);

/* "-" is standard input. Messages name the file and the line. */
bool input_read(const char *path, text_reader *reader, void *context, struct error *error);

/* Replaces what `instance` holds. */
bool input_read_instance(const char *path, const struct problem *problem, struct buffer *instance,
                         struct error *error);
