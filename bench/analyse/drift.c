#include "bench/analyse/drift.h"

#include "bench/analyse/compare.h"
#include "bench/analyse/series.h"

#include <math.h>

/* Sorts the ratios of the timed matches into `sorted`, and returns their number. */
static size_t sort_ratios(const double *ratios, size_t count, double *sorted)
{
    size_t timed = 0;
    for (size_t at = 0; at < count; at++)
        if (ratios[at] > 0)
            sorted[timed++] = ratios[at];
    sort_values(sorted, timed);
    return timed;
}

/* The median of the sorted values, without one that equals `own` (0 for none); 1 if there is no other. */
static double median_of_others(const double *sorted, size_t count, double own)
{
    const size_t others = count - (own > 0);
    if (others == 0)
        return 1;
    const size_t lower = (others - 1) / 2;
    const size_t upper = others / 2;
    return sqrt(sorted[lower + (own > 0 && sorted[lower] >= own)] *
                sorted[upper + (own > 0 && sorted[upper] >= own)]);
}

static size_t race_end(const struct match *matches, size_t start, size_t count)
{
    size_t end = start + 1;
    while (end < count &&
           race_order(match_subject(&matches[start]).race, match_subject(&matches[end]).race) == 0)
        end++;
    return end;
}

struct drift drift_between(struct arena *arena, const struct match *matches, size_t count)
{
    double *const ratios = NEW(arena, double, count);
    double *const sorted = NEW(arena, double, count);
    double *const allowances = NEW(arena, double, count);
    for (size_t at = 0; at < count; at++)
        if (entry_has_time(matches[at].old.entry) && entry_has_time(matches[at].new.entry) &&
            !match_inputs_differ(&matches[at]))
            ratios[at] = compare(METRIC_TIME, matches[at].new.entry, matches[at].old.entry).ratio.middle;
    for (size_t at = 0; at < count;) {
        const size_t end = race_end(matches, at, count);
        const size_t timed = sort_ratios(ratios + at, end - at, sorted);
        /* Never below 1: that the others were made faster is no fault of this one. */
        for (; at < end; at++)
            allowances[at] =
                fmin(fmax(1, median_of_others(sorted, timed, ratios[at])), 1 + MOST_SHARED_DRIFT) *
                (1 + OWN_DRIFT);
    }
    return (struct drift){allowances, median_of_others(sorted, sort_ratios(ratios, count, sorted), 0)};
}
