/* Scanning text as people save it. The rules that all readers share live here.
 *
 * A line ends with LF, CRLF or CR. A blank is a space, a tab or any of Unicode's spaces, visible or not (the
 * no-break space and the byte-order mark among them). Text is never copied or changed, has no terminating
 * NUL, and must not be read past its end.
 */
#pragma once

#include "impl/core/error.h"

BEGIN_C_LINKAGE

/* The bytes from `at` to `end`. Scanning moves `at` forward; copy the struct to look ahead. */
struct text {
    const char *at;
    const char *end;
    uint64_t line; /* the line that `at` is on, from 1 */
};

struct text text_of(const char *bytes, size_t size);

static inline bool text_ended(const struct text *text)
{
    return text->at == text->end;
}

/* Skips one blank. Returns its width in columns (0 for an invisible one, 1 for a tab), or -1 if none. */
int text_skip_blank(struct text *text);
void text_skip_blanks(struct text *text);
/* Skips one line end, if that is what comes next. */
bool text_skip_line_end(struct text *text);
/* Skips blanks and line ends. */
void text_skip_space(struct text *text);
/* Skips lines that hold only blanks, and stops at the start of the next line, before its indent. */
void text_skip_blank_lines(struct text *text);
/* Takes the rest of the line and its end; returns it without the end. */
struct text text_take_line(struct text *text);
/* Skips an ASCII `word`, given in lower case and matched in either, if that is what comes next. */
bool text_skip_word(struct text *text, const char *word);
/* Takes decimal digits; a value past UINT64_MAX reads as UINT64_MAX. False if no digit comes next. */
bool text_take_number(struct text *text, uint64_t *value);

enum { TEXT_MOST_TITLE_LINES = 10 };

/* Skips blank lines and up to TEXT_MOST_TITLE_LINES of title: lines that begin with '#' or a letter of any
 * script, and for which `could_be_data` (which may be NULL) is false. It stops at the start of a line.
 * Returns the number of title lines. */
unsigned text_skip_title(struct text *text, bool (*could_be_data)(struct text line));

/* A short, quoted and printable sample of what comes next on the line, or "the end of the line" or
 * "the end of the input". */
struct excerpt {
    char text[160];
};
struct excerpt text_excerpt(struct text text);

/* Sets "found EXCERPT, expected ..." at the text's line: ERROR_CUT_SHORT if only space remains. */
PRINTF_LIKE(3) void text_set_unexpected(struct text text, struct error *error, const char *expected, ...);
#define refuse_unexpected(text, error, ...) (text_set_unexpected(text, error, __VA_ARGS__), false)

/* Copies `text` into `out` (of `capacity` >= 4 bytes, NUL-terminated) as valid UTF-8 on one line: control
 * characters and broken bytes become \xNN, and what does not fit becomes "...". */
void text_printable(struct text text, char *out, size_t capacity);

END_C_LINKAGE
