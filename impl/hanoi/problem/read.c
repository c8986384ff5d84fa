/* Reads a tower: the number of disks, then their radii from the bottom up. */
#include "impl/hanoi/problem/numbers.h"
#include "impl/hanoi/problem/rules.h"

#include <inttypes.h>

/* Skips the bracket that opens a printed list, and returns the one that must close it; else NUL. */
static char open_list(struct text *text)
{
    if (skip_byte(text, '['))
        return ']';
    if (skip_byte(text, '('))
        return ')';
    return skip_byte(text, '{') ? '}' : '\0';
}

/* Takes the usual radius, one in range with a space on either side. Returns 0 and takes nothing otherwise. */
static uint32_t take_plain_radius(struct text *text, uint32_t disks)
{
    if (text->end - text->at < MOST_DIGITS + 2 || *text->at != ' ')
        return 0;
    const char *at = text->at + 1;
    uint32_t radius = 0;
    for (const char *const last = at + MOST_DIGITS; at < last && is_digit(*at); at++)
        radius = radius * 10 + (uint32_t)(*at - '0');
    if (*at != ' ' || radius == 0 || radius > disks)
        return 0;
    text->at = at;
    return radius;
}

static bool take_radii(struct text *text, uint32_t disks, uint32_t *radii, struct error *error)
{
    for (uint32_t disk = 0; disk < disks; disk++) {
        uint64_t radius = take_plain_radius(text, disks);
        if (radius == 0) {
            const uint64_t last_line = text->line;
            skip_separators(text);
            struct text start = *text;
            if (text_ended(&start))
                start.line = last_line;
            if (!take_whole_number(text, &radius) || radius == 0 || radius > disks)
                return refuse_unexpected(start, error,
                                         "radius %" PRIu32 " of %" PRIu32 ", a number from 1 to %" PRIu32
                                         " (the first number counts the disks)",
                                         disk + 1, disks, disks);
        }
        radii[disk] = (uint32_t)radius;
    }
    return true;
}

bool hanoi_read(struct text text, struct buffer *instance, struct error *error)
{
    uint64_t disks = 0;
    if (!take_count(&text, "disks", 1, HANOI_MOST_DISKS, &disks, error))
        return false;
    struct text list = text;
    skip_separators(&list);
    const char closer = open_list(&list);
    if (closer)
        text = list;

    /* A radius and a separator take two bytes, so a false count cannot claim more than the text could fill.
     */
    const size_t most = (size_t)(text.end - text.at) / 2 + 1;
    struct hanoi *const hanoi = hanoi_create(instance, disks < most ? disks : most);
    if (!hanoi)
        return refuse_memory(error);
    if (!take_radii(&text, (uint32_t)disks, hanoi->radii, error))
        return false;

    skip_separators(&text);
    if (closer && !skip_byte(&text, closer))
        return refuse_unexpected(text, error, "'%c' after radius %" PRIu64 ", the last", closer, disks);
    skip_separators(&text);
    return text_ended(&text) ||
           refuse_unexpected(text, error, "the end of the input after radius %" PRIu64 ", the last", disks);
}
