/* Rows and requests as letters: what the two forms of input have in common. */
#pragma once

#include "impl/core/text.h"
#include "impl/forklift/problem/instance.h"

#define EXPECTED_REQUEST "a request: a letter, or the same letter twice"

/* KINDS or more if `letter` is none. */
static inline uint8_t kind_of(char letter)
{
    return (uint8_t)((letter | ('a' - 'A')) - 'a');
}

static inline bool at_letter(const struct text *text)
{
    return !text_ended(text) && kind_of(*text->at) < KINDS;
}

/* Takes exactly `count` letters, if so many come next. The loop has no early exit, so that it is vectorised.
 */
static inline bool take_kinds(struct text *text, size_t count, uint8_t *restrict kinds)
{
    if (count > (size_t)(text->end - text->at))
        return false;
    const char *const letters = text->at;
    uint8_t highest = 0;
    for (size_t index = 0; index < count; index++) {
        kinds[index] = kind_of(letters[index]);
        highest = kinds[index] > highest ? kinds[index] : highest;
    }
    if (highest >= KINDS)
        return false;
    text->at += count;
    return true;
}

/* Takes the letters that come next, if they make a request. */
static inline bool take_request(struct text *text, struct request *request)
{
    struct text rest = *text;
    if (!at_letter(&rest))
        return false;
    request->kind = kind_of(*rest.at++);
    request->by_crane = !text_ended(&rest) && kind_of(*rest.at) == request->kind;
    rest.at += request->by_crane;
    if (at_letter(&rest))
        return false;
    text->at = rest.at;
    return true;
}

static inline bool within_limits(uint64_t rows, uint64_t columns, uint64_t requests, uint64_t line,
                                 struct error *error)
{
    if (rows > FORKLIFT_MOST_CELLS || columns > FORKLIFT_MOST_CELLS || rows * columns > FORKLIFT_MOST_CELLS)
        return refuse_at(error, line, "the yard is larger than the limit of %d cells", FORKLIFT_MOST_CELLS);
    if (requests > FORKLIFT_MOST_REQUESTS)
        return refuse_at(error, line, "there are more requests than the limit of %d", FORKLIFT_MOST_REQUESTS);
    return true;
}
