#include "bench/report/charts/ticks.h"

#include <math.h>

/* Tries every power of `base` times each of the digits. False if they are too many. */
static bool place_ticks(struct ticks *ticks, double base, const char *digits, size_t room)
{
    ticks->count = 0;
    for (int power = (int)floor(log(ticks->from) / log(base)); pow(base, power) <= ticks->to; power++)
        for (const char *digit = digits; *digit; digit++) {
            const double value = (*digit - '0') * pow(base, power);
            if (value < ticks->from || value > ticks->to)
                continue;
            if (ticks->count == room || ticks->count == MOST_TICKS)
                return false;
            ticks->values[ticks->count++] = value;
        }
    return true;
}

struct ticks ticks_for(struct axis axis, size_t room)
{
    /* A span of at least 6.5 holds two ticks, and keeps noise from looking like a trend. */
    const double span = axis.most / axis.least;
    const double margin = fmax(pow(span, 0.04), sqrt(6.5 / span));
    struct ticks ticks = {axis.least / margin, axis.most * margin};
    if (axis.unit != UNIT_TIME && axis.unit != UNIT_RATIO && axis.least >= 1)
        ticks.from = fmax(ticks.from, 0.6);

    /* Bases whose powers are round in the unit, densest first. */
    static const double decimal[] = {10, 100, 1e3, 1e6, 1e12};
    static const double binary[] = {2, 4, 32, 1024, 0x1p20};
    const bool bytes = axis.unit == UNIT_BYTES;
    /* Uneven steps need more room, as the closest two must not touch. */
    bool placed =
        !bytes && (place_ticks(&ticks, 10, "12357", room - 2) || place_ticks(&ticks, 10, "125", room));
    for (size_t i = 0; !placed && i < sizeof decimal / sizeof *decimal; i++)
        placed = place_ticks(&ticks, bytes ? binary[i] : decimal[i], "1", room);
    ticks.zero = ticks.from;
    if (axis.has_zero) {
        const double step = pow(ticks.to / ticks.from, 0.05);
        ticks.zero /= step * step;
        ticks.from = ticks.zero / step;
    }
    return ticks;
}
