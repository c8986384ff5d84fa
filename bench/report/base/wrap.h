/* The width of text, and breaking it into lines. */
#pragma once

#include "bench/report/base/lists.h"

/* The length in bytes of the character at the front of `text`; `*columns` is its width on a terminal. */
size_t next_glyph(const char *text, size_t *columns);
size_t text_columns(const char *unmarked_text);

/* Breaks unmarked text into at least one line, at spaces where it can. `measure` gives a character's width
 * from its first byte and its columns; NULL means the columns. */
struct names wrapped(struct arena *arena, const char *text, double width,
                     double (*measure)(char first, size_t columns));
