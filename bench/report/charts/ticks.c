#include "bench/report/charts/ticks.h"

#include <math.h>

/* The data may pass the outermost tick by this factor. */
#define SLACK 1.001

/* Takes rising values in turn, and keeps those from the last below the data to the first above it. */
static bool offer(struct ticks *ticks, struct axis axis, double value, size_t room)
{
    if (value <= axis.least * SLACK)
        ticks->count = 0;
    if (ticks->count > 0 && ticks->values[ticks->count - 1] * SLACK >= axis.most)
        return true;
    if (ticks->count == room)
        return false;
    ticks->values[ticks->count++] = value;
    return true;
}

/* Every power of `base` times each of the digits. False if they are too many. */
static bool place_powers(struct ticks *ticks, struct axis axis, double base, const char *digits, size_t room)
{
    bool fit = true;
    for (int power = (int)floor(log(axis.least) / log(base)) - 1; fit && pow(base, power - 1) <= axis.most;
         power++)
        for (const char *digit = digits; fit && *digit; digit++)
            fit = offer(ticks, axis, (*digit - '0') * pow(base, power), room);
    return fit;
}

/* Even steps, for data that vary little. Those of bytes are round in the unit that they are written in. */
static bool place_steps(struct ticks *ticks, struct axis axis, size_t room)
{
    static const double digits[] = {1, 2, 5, 10, 20, 50};
    const double unit = axis.unit == UNIT_BYTES ? pow(1024, fmax(0, floor(log2(axis.least) / 10))) : 1;
    const double scale = unit * pow(10, floor(log10((axis.most - axis.least) / unit / (double)room)));
    for (size_t i = 0; i < sizeof digits / sizeof *digits; i++) {
        const double step = digits[i] * scale;
        const double first = floor(axis.least / step);
        bool fit = first > 0;
        for (size_t count = 0; fit && count <= room + 1; count++)
            fit = offer(ticks, axis, (first + (double)count) * step, room);
        if (fit)
            return true;
    }
    return false;
}

struct ticks ticks_for(struct axis axis, size_t room)
{
    /* Bases whose powers are round in the unit, densest first. */
    static const double decimal[] = {10, 100, 1e3, 1e6, 1e12, 1e30};
    static const double binary[] = {2, 4, 8, 32, 1024, 0x1p100};
    static const double least_span = 1.2;
    const double widening = sqrt(fmax(1, least_span * axis.least / axis.most));
    const bool bytes = axis.unit == UNIT_BYTES;
    struct ticks ticks = {0};
    axis.least /= widening;
    axis.most *= widening;
    /* Uneven steps need more room, as the closest two must not touch. */
    bool placed = (axis.most < 2.5 * axis.least && place_steps(&ticks, axis, room - 1)) ||
                  (!bytes && place_powers(&ticks, axis, 10, "125", room)) ||
                  (!bytes && place_powers(&ticks, axis, 10, "13", room));
    for (size_t i = 0; !placed && i < sizeof decimal / sizeof *decimal; i++)
        placed = place_powers(&ticks, axis, bytes ? binary[i] : decimal[i], "1", room);
    const double step = pow(ticks.values[ticks.count - 1] / ticks.values[0], 0.03);
    ticks.to = ticks.values[ticks.count - 1] * step;
    ticks.zero = ticks.values[0] / pow(step, axis.has_zero ? 4 : 1);
    ticks.from = axis.has_zero ? ticks.zero / step : ticks.zero;
    return ticks;
}
