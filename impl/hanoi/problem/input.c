/* The input's text: the number of disks, then their radii from the bottom up. */
#include "impl/hanoi/problem/numbers.h"
#include "impl/hanoi/problem/rules.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_DIGITS = 8, CHUNK_BYTES = 16384 };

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

/* Writes `number` so that it ends at `end`, and returns where it starts. */
static char *put_number_before(char *end, uint32_t number)
{
    do
        *--end = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return end;
}

void hanoi_write(const struct instance *instance, FILE *stream)
{
    const struct hanoi *const hanoi = hanoi_of(instance);
    fprintf(stream, "%" PRIu32 "\n", hanoi->disks);
    /* Digits come lowest first, so each chunk is filled from its end. */
    char chunk[CHUNK_BYTES];
    const size_t per_chunk = CHUNK_BYTES / (MOST_DIGITS + 1);
    for (size_t first = 0; first < hanoi->disks && !ferror(stream); first += per_chunk) {
        char *at = chunk + CHUNK_BYTES;
        const size_t end = first + per_chunk < hanoi->disks ? first + per_chunk : hanoi->disks;
        for (size_t disk = end; disk > first; disk--) {
            *--at = disk == hanoi->disks ? '\n' : ' ';
            at = put_number_before(at, hanoi->radii[disk - 1]);
        }
        fwrite(at, 1, (size_t)(chunk + CHUNK_BYTES - at), stream);
    }
}
