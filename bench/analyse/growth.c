/* The slope of log time against log size.
 *
 * Leaving a cache makes a linear curve steep for a while, so a steep slope alone proves little. A cache's
 * toll is bounded and comes in steps; a quadratic curve is steep at every step and its cost per item has no
 * bound.
 */
#include "bench/analyse/growth.h"

#include <math.h>

enum { FEWEST_POINTS = 3, MOST_POINTS = 16 };

static const double LEAST_STEP = 1.9; /* between closer sizes, noise would swamp the slope */
static const double WANTED_SPAN = 99; /* the largest size over the smallest */
/* The rise in time per item that memory might explain in that span. */
static const double MOST_CACHE_TOLL = 50;
static const double MOST_EXPONENT_NOISE = 0.5;

struct point {
    size_t size;
    struct estimate time;
};

/* Largest first. */
struct curve {
    size_t count;
    struct point points[MOST_POINTS];
};

static double span(const struct point *large, const struct point *small)
{
    return (double)large->size / (double)small->size;
}

static struct curve larger_sizes(const struct series *series, const char *implementation,
                                 const char *allocator)
{
    struct curve curve = {0};
    for (size_t at = series->race_count; at-- > 0 && curve.count < MOST_POINTS;) {
        const struct race *const race = series->races[at];
        const struct entry *const entry = race_entry(race, implementation, allocator);
        if (!entry_has_time(entry) || race->size == 0)
            continue;
        const struct point point = {race->size, entry_time(entry)};
        if (curve.count > 0 && span(&curve.points[curve.count - 1], &point) < LEAST_STEP)
            continue;
        curve.points[curve.count++] = point;
        if (curve.count >= FEWEST_POINTS && span(&curve.points[0], &point) >= WANTED_SPAN)
            break;
    }
    return curve;
}

static struct estimate slope_between(const struct point *large, const struct point *small)
{
    const double run = log(span(large, small));
    return (struct estimate){.middle = log(large->time.middle / small->time.middle) / run,
                             .low = log(large->time.low / small->time.high) / run,
                             .high = log(large->time.high / small->time.low) / run,
                             .bounded = large->time.bounded && small->time.bounded};
}

/* `overall` is from end to end, and `gentlest` the least slope of any one step. */
static enum growth_class classify(struct estimate overall, double gentlest, double sizes_span)
{
    const double exponent = overall.middle;
    if (overall.high - overall.low > MOST_EXPONENT_NOISE || exponent < -0.2)
        return GROWTH_UNKNOWN;
    if (exponent < 0.2)
        return GROWTH_FLAT;
    if (exponent < 0.8)
        return GROWTH_BELOW_LINEAR;
    if (exponent < 1.25)
        return GROWTH_LINEAR;
    if (exponent < 1.8 || gentlest < 1.5 || pow(sizes_span, exponent - 1) < MOST_CACHE_TOLL)
        return GROWTH_ABOVE_LINEAR;
    return exponent < 2.5 ? GROWTH_QUADRATIC : GROWTH_ABOVE_QUADRATIC;
}

struct growth series_growth(const struct series *series, const char *implementation, const char *allocator)
{
    const struct curve curve = larger_sizes(series, implementation, allocator);
    if (curve.count < FEWEST_POINTS)
        return (struct growth){0};
    const struct point *const largest = &curve.points[0];
    const struct point *const smallest = &curve.points[curve.count - 1];
    const struct estimate overall = slope_between(largest, smallest);
    double gentlest = overall.middle;
    for (size_t at = 1; at < curve.count; at++)
        gentlest = fmin(gentlest, slope_between(&curve.points[at - 1], &curve.points[at]).middle);
    return (struct growth){overall, classify(overall, gentlest, span(largest, smallest))};
}

const char *growth_class_name(enum growth_class class)
{
    static const char *const names[] = {
        [GROWTH_UNKNOWN] = "",
        [GROWTH_FLAT] = "about constant",
        [GROWTH_BELOW_LINEAR] = "below linear",
        [GROWTH_LINEAR] = "about linear",
        [GROWTH_ABOVE_LINEAR] = "above linear",
        [GROWTH_QUADRATIC] = "about quadratic",
        [GROWTH_ABOVE_QUADRATIC] = "above quadratic",
    };
    return names[class];
}
