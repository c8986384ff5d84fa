/* A line of text built in pieces: a message, or a command for the shell. */
#pragma once

#include "impl/core/error.h"

enum { LINE_CAPACITY = 32768 };

/* All zeros is an empty line. */
struct line {
    size_t length;
    bool overflowed; /* something did not fit, and was cut */
    char text[LINE_CAPACITY];
};

PRINTF_LIKE(2) void line_add(struct line *line, const char *format, ...);

/* Adds the item, after ", " unless the line is empty. */
void line_add_item(struct line *line, const char *item);

/* Whether the shell takes it as one word without quotes. */
bool is_plain_word(const char *word);

/* Adds `word` so that the shell takes it as one word and runs none of it. */
void line_add_quoted(struct line *line, const char *word);

/* The same, after a space unless the line is empty. */
void line_add_word(struct line *line, const char *word);
