/* The words of a program's output, for a `find_answer`: those that could be an answer, and where each stands.
 *
 * Left out are punctuation, measurements ("12 ms", "time=5", "0:00:01.2"), numbers that name something
 * ("Part 1", "Case #3"), and the rest of a line after "debug" or "expected".
 */
#pragma once

#include "impl/core/text.h"

BEGIN_C_LINKAGE

struct word {
    struct text text;    /* empty for the value that "Answer:" promised and did not give */
    const char *heading; /* "part", "answer" or the like, if one leads up to it; equal ones are one pointer */
    unsigned part;       /* 2 after "Part 2" or "part two"; 0 if its line does not say */
    bool is_number;      /* with any sign, fraction, exponent and commas between thousands */
    bool is_label;       /* ':' or '=' follows */
    bool is_common;      /* a word of banners and logs, such as "DONE" */
    bool announced;      /* the first word after a heading and its ':' or '=' */
    bool bracketed;
};

/* Start with all zeros but `rest`. */
struct words {
    struct text rest;
    const char *heading;
    unsigned part;
    unsigned depth;      /* of brackets */
    struct text promise; /* the heading's line from its ':' on, until a value comes */
    bool timing;         /* the next number is a measurement */
    bool naming;         /* a number here would name something */
    bool open_label;     /* nothing has followed the last ':' */
};

/* Takes the next word of the current line. At the line's end it moves to the next line, and returns false. */
bool words_take(struct words *words, struct word *word);

static inline bool words_ended(const struct words *words)
{
    return text_ended(&words->rest) && !words->promise.at;
}

/* False unless the word is a whole number that is not negative, such as 11, 11.0 or 1,100. */
bool word_count(const struct word *word, uint64_t *count);

/* Whether `text` is one of the `choices`, which are in lower case with a space after each. */
bool text_is_one_of(struct text text, const char *choices);

static inline size_t text_length(struct text text)
{
    return (size_t)(text.end - text.at);
}

END_C_LINKAGE
