/* What inputs and answers share: a count, then numbers between white space or commas. */
#pragma once

#include "impl/core/text.h"

enum { MOST_DIGITS = 8 }; /* of a radius */

static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Skips `byte`, if that is what comes next. */
static inline bool skip_byte(struct text *text, char byte)
{
    const bool found = !text_ended(text) && *text->at == byte;
    text->at += found;
    return found;
}

/* Skips white space and commas. */
void skip_separators(struct text *text);

/* Skips a title and takes the count that opens the data: `what` names it, and it lies in least..most. */
bool take_count(struct text *text, const char *what, uint64_t least, uint64_t most, uint64_t *count,
                struct error *error);

/* Takes a number that is a word of its own, unlike the 2 of "2.5" or "2x". Takes nothing if there is none. */
bool take_whole_number(struct text *text, uint64_t *value);
