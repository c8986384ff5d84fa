#include "bench/report/base/units.h"

#include <math.h>
#include <string.h>

enum { MOST_SCALES = 5 };

static const struct scales {
    double step;
    size_t count;
    char suffixes[MOST_SCALES][6];
} unit_scales[] = {
    [UNIT_TIME] = {1000, 4, {" ns", " µs", " ms", " s"}},
    [UNIT_BYTES] = {1024, 5, {" B", " KiB", " MiB", " GiB", " TiB"}},
    [UNIT_SIZE] = {1000, 4, {"", "k", "M", "G"}},
    [UNIT_NUMBER] = {1, 1, {""}},
    [UNIT_RATIO] = {1, 1, {"×"}},
};

/* Divides `*value` down to the scale that suits it, and returns that scale. */
static size_t rescale(double *value, enum unit unit)
{
    const struct scales *const scales = &unit_scales[unit];
    size_t scale = 0;
    for (; scale + 1 < scales->count && round(*value) >= scales->step; scale++)
        *value /= scales->step;
    return scale;
}

static const char *digits(struct arena *arena, double value, bool trim)
{
    /* The nudge carries 99.96 over to 100, as rounding will. */
    const int decimals = value > 0 ? (int)fmax(0, 2 - floor(log10(value * 1.0005))) : 0;
    const char *const plain = format(arena, "%.*f", decimals, value);
    const size_t whole = strcspn(plain, ".");
    size_t length = strlen(plain);
    while (trim && length > whole && (plain[length - 1] == '0' || plain[length - 1] == '.'))
        length--;

    struct string out = string_new(arena);
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && i < whole && (whole - i) % 3 == 0)
            put(&out, ",");
        put_bytes(&out, &plain[i], 1);
    }
    return out.text;
}

static const char *written(struct arena *arena, double value, enum unit unit, bool trim)
{
    /* Where "1,006" is as short as "1.01k". */
    if (unit == UNIT_SIZE && value < 1e4 && fmod(value, 100) != 0)
        unit = UNIT_NUMBER;
    const char *const sign = value < 0 ? "−" : "";
    value = fabs(value);
    const size_t scale = rescale(&value, unit);
    trim |= unit == UNIT_SIZE || unit == UNIT_NUMBER || (unit == UNIT_BYTES && scale == 0);
    return format(arena, "%s%s%s", sign, digits(arena, value, trim), unit_scales[unit].suffixes[scale]);
}

const char *figure(struct arena *arena, double value, enum unit unit)
{
    return written(arena, value, unit, false);
}

const char *round_figure(struct arena *arena, double value, enum unit unit)
{
    return written(arena, value, unit, true);
}

const char *figure_range(struct arena *arena, double low, double high, enum unit unit)
{
    double scaled_low = low;
    double scaled_high = high;
    const bool one_scale = rescale(&scaled_low, unit) == rescale(&scaled_high, unit);
    return format(arena, "%s–%s", one_scale ? digits(arena, scaled_low, false) : figure(arena, low, unit),
                  figure(arena, high, unit));
}

double factor_of(double ratio)
{
    return fmax(ratio, 1 / ratio);
}

static int factor_decimals(double factor)
{
    return factor < 1.995 ? 2 : factor < 9.95 ? 1 : 0;
}

bool is_small_gap(double factor)
{
    return factor < 1.195;
}

const char *factor_figure(struct arena *arena, double factor)
{
    return factor >= 99.5 ? figure(arena, round(factor), UNIT_RATIO)
                          : format(arena, "%.*f×", factor_decimals(factor), factor);
}

const char *gap_figure(struct arena *arena, double factor)
{
    return is_small_gap(factor) ? format(arena, "%.*f%%", factor < 1.0095, 100 * (factor - 1))
                                : factor_figure(arena, factor);
}

const char *gap_interval(struct arena *arena, double factor, double low, double high)
{
    if (is_small_gap(factor))
        return format(arena, "%.0f–%.0f%%", floor(100 * (low - 1)), ceil(100 * (high - 1)));
    const int decimals = factor_decimals(factor);
    const double scale = pow(10, decimals);
    return format(arena, "%.*f–%.*f", decimals, floor(low * scale) / scale, decimals,
                  ceil(high * scale) / scale);
}

const char *counted(struct arena *arena, size_t count, const char *one, const char *many)
{
    return format(arena, "%s %s", figure(arena, (double)count, UNIT_NUMBER), count == 1 ? one : many);
}

const char *more_cases(struct arena *arena, size_t count)
{
    return count > 1 ? format(arena, ", and in %s", counted(arena, count - 1, "more case", "more cases"))
                     : "";
}
