#include "bench/base/parse_numbers.h"

#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Returns what follows the number, or NULL. strtold alone would take "inf", hexadecimal and a sign. */
static const char *take_decimal(const char *text, long double *number)
{
    char *end = NULL;
    *number = strtold(text, &end);
    const bool plain = (isdigit((unsigned char)*text) || *text == '.') && !strpbrk(text, "xX");
    return plain && end != text && isfinite((double)*number) ? end : NULL;
}

const char *take_number(const char *text, unsigned kilo, long double *number)
{
    static const char prefixes[] = "kmgt";
    const char *const rest = take_decimal(text, number);
    const char *const prefix = rest && *rest ? strchr(prefixes, tolower((unsigned char)*rest)) : NULL;
    if (!prefix)
        return rest;
    const bool is_binary = tolower((unsigned char)rest[1]) == 'i';
    *number *= powl(is_binary ? 1024 : kilo, (long double)(prefix - prefixes + 1));
    return rest + 1 + is_binary;
}

bool parse_count(const char *option, const char *text, uint64_t least, uint64_t *count, struct error *error)
{
    _Static_assert(LDBL_MANT_DIG >= 64, "a seed must keep all of its bits");
    long double number = 0;
    const char *const rest = take_number(text, 1000, &number);
    const long double whole = roundl(number);
    if (!rest || *rest || fabsl(number - whole) > 1e-6L || whole < (long double)least)
        return refuse(error,
                      "%s: found '%.40s', expected a whole number from %" PRIu64
                      ", such as 1000, 1k, 2.5M or 1e6",
                      option, text, least);
    if (whole >= 0x1p64L)
        return refuse(error, "%s: %.40s is past the limit of %" PRIu64, option, text, UINT64_MAX);
    *count = (uint64_t)whole;
    return true;
}

bool parse_bytes(const char *option, const char *text, uint64_t *bytes, struct error *error)
{
    long double number = 0;
    const char *const rest = take_number(text, 1024, &number);
    if (!rest || (*rest && strcasecmp(rest, "b") != 0) || number < 1 || number > 0x1p56L)
        return refuse(error, "%s: found '%.40s', expected an amount of memory such as 512M or 2GiB", option,
                      text);
    *bytes = (uint64_t)number;
    return true;
}

bool parse_decimal(const char *option, const char *text, const char *unit, double *value, struct error *error)
{
    long double number = 0;
    const char *const rest = take_decimal(text, &number);
    *value = (double)number;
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
