#include "bench/base/parse_numbers.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Returns what follows the number, or NULL. strtod alone would take "inf", hexadecimal and a sign. */
static const char *take_decimal(const char *text, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    const bool plain = (isdigit((unsigned char)*text) || *text == '.') && !strpbrk(text, "xX");
    return plain && end != text && isfinite(*value) ? end : NULL;
}

static const char *take_scaled(const char *text, double base, double *value)
{
    static const char prefixes[] = "kmgt";
    const char *const rest = take_decimal(text, value);
    const char *const prefix = rest && *rest ? strchr(prefixes, tolower((unsigned char)*rest)) : NULL;
    if (!prefix)
        return rest;
    *value *= pow(base, (double)(prefix - prefixes + 1));
    return rest + 1;
}

bool parse_count(const char *option, const char *text, uint64_t least, uint64_t *count, struct error *error)
{
    double value = 0;
    const char *const rest = take_scaled(text, 1000, &value);
    if (!rest || *rest || fabs(value - round(value)) > 1e-6 || value < (double)least)
        return refuse(error,
                      "%s: found '%.40s', expected a whole number from %" PRIu64
                      ", such as 1000, 1k, 2.5M or 1e6",
                      option, text, least);
    /* Plain digits keep all of their 64 bits, which a double would not. */
    char *end = NULL;
    errno = 0;
    *count = strtoull(text, &end, 10);
    if (*end ? value >= 0x1p64 : errno == ERANGE)
        return refuse(error, "%s: %.40s is past the limit of %" PRIu64, option, text, UINT64_MAX);
    if (*end)
        *count = (uint64_t)round(value);
    return true;
}

bool parse_bytes(const char *option, const char *text, uint64_t *bytes, struct error *error)
{
    double value = 0;
    const char *const rest = take_scaled(text, 1024, &value);
    if (!rest || (*rest && strcasecmp(rest, "b") != 0 && strcasecmp(rest, "ib") != 0) || value < 1 ||
        value > 0x1p56)
        return refuse(error, "%s: found '%.40s', expected an amount of memory such as 512M or 2GiB", option,
                      text);
    *bytes = (uint64_t)value;
    return true;
}

bool parse_decimal(const char *option, const char *text, const char *unit, double *value, struct error *error)
{
    const char *const rest = take_decimal(text, value);
    return (rest && (!*rest || same_text(rest, unit))) ||
           refuse(error, "%s: found '%.40s', expected a number such as 5 or 0.5", option, text);
}

bool parse_sizes(const char *option, const char *text, struct sizes *sizes, struct error *error)
{
    enum { SWEEP_STEPS = 2 };
    const char *const dots = strstr(text, "..");
    char start[64];
    snprintf(start, sizeof start, "%.*s", (int)(dots ? (size_t)(dots - text) : strlen(text)), text);
    uint64_t first = 0;
    uint64_t last = 0;
    if (!parse_count(option, start, 1, &first, error) ||
        !parse_count(option, dots ? dots + 2 : text, 1, &last, error))
        return false;
    if (last < first)
        return refuse(error, "%s: the sweep %.40s runs backwards", option, text);
    struct sizes sweep = {0};
    bool fits = sizes_add_sweep(&sweep, first, last, SWEEP_STEPS);
    for (size_t index = 0; fits && index < sweep.count; index++)
        fits = sizes_add(sizes, sweep.items[index]);
    return fits || refuse(error, "%s: more than %d sizes", option, MOST_SIZES);
}

/* The place of the first size that is not smaller. */
static size_t place_of(const struct sizes *sizes, size_t size)
{
    size_t place = 0;
    while (place < sizes->count && sizes->items[place] < size)
        place++;
    return place;
}

bool sizes_hold(const struct sizes *sizes, size_t size)
{
    const size_t place = place_of(sizes, size);
    return place < sizes->count && sizes->items[place] == size;
}

bool sizes_add(struct sizes *sizes, size_t size)
{
    if (sizes_hold(sizes, size))
        return true;
    if (sizes->count == MOST_SIZES)
        return false;
    const size_t place = place_of(sizes, size);
    memmove(&sizes->items[place + 1], &sizes->items[place], (sizes->count++ - place) * sizeof size);
    sizes->items[place] = size;
    return true;
}

/* Ten to that power, to two digits. */
static double round_size(double exponent)
{
    const double unit = pow(10, fmax(0, floor(exponent) - 1));
    return round(pow(10, exponent) / unit) * unit;
}

bool sizes_add_sweep(struct sizes *sizes, size_t first, size_t last, unsigned steps)
{
    static const double crowded = 1.5;
    bool fits = sizes_add(sizes, first) && sizes_add(sizes, last);
    for (unsigned step = 0; fits; step++) {
        const double size = round_size((double)step / steps);
        if (size * crowded > (double)last)
            break;
        if (size < (double)first * crowded)
            continue;
        const size_t *const above = &sizes->items[place_of(sizes, (size_t)size)];
        if (size * crowded <= (double)above[0] && size >= (double)above[-1] * crowded)
            fits = sizes_add(sizes, (size_t)size);
    }
    for (size_t place = 1; fits && place < sizes->count; place++) {
        const double below = (double)sizes->items[place - 1];
        const double above = (double)sizes->items[place];
        if (above > 10 * below)
            fits = sizes_add(sizes, (size_t)round_size(round(log10(below * above)) / 2));
    }
    return fits;
}
