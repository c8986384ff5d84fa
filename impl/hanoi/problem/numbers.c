#include "impl/hanoi/problem/numbers.h"

#include <inttypes.h>
#include <string.h>

void skip_separators(struct text *text)
{
    while (!text_ended(text) && !is_digit(*text->at))
        if (!skip_byte(text, ' ') && !skip_byte(text, ',') && !text_skip_line_end(text) &&
            text_skip_blank(text) < 0)
            return;
}

static bool ends_word(struct text text)
{
    static const char marks[] = " \n\r,[](){}";
    return text_ended(&text) || memchr(marks, *text.at, strlen(marks)) || text_skip_blank(&text) >= 0;
}

bool take_whole_number(struct text *text, uint64_t *value)
{
    struct text rest = *text;
    if (!text_take_number(&rest, value) || !ends_word(rest))
        return false;
    *text = rest;
    return true;
}

/* "N = 4" is a count in a form that is not ours. Skipping it would make the next number the count. */
static bool names_a_count(struct text line)
{
    text_skip_blanks(&line);
    if (!text_skip_word(&line, "n"))
        return false;
    do
        text_skip_blanks(&line);
    while (skip_byte(&line, '=') || skip_byte(&line, ':'));
    uint64_t count = 0;
    if (!text_take_number(&line, &count))
        return false;
    text_skip_blanks(&line);
    return text_ended(&line);
}

bool take_count(struct text *text, const char *what, uint64_t least, uint64_t most, uint64_t *count,
                struct error *error)
{
    const bool titled = text_skip_title(text, names_a_count) > 0;
    skip_separators(text);
    const struct text start = *text;
    if (!take_whole_number(text, count))
        return refuse_unexpected(start, error, "the number of %s", what);
    if (*count > most)
        return refuse_unexpected(start, error, "a number of %s within the limit of %" PRIu64, what, most);
    if (*count < least)
        return refuse_unexpected(start, error, "a number of %s of at least %" PRIu64, what, least);
    if (titled) {
        struct text rest = *text;
        skip_separators(&rest);
        if (!text_ended(&rest) && rest.line == start.line)
            return refuse_unexpected(start, error, "the number of %s alone on its line, under a title", what);
    }
    return true;
}
