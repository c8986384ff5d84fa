#include "bench/stats/drift.h"

#include "bench/stats/series.h"
#include "bench/stats/standings.h"

#include <math.h>
#include <stdlib.h>

/* A normal variable passes this many deviations once in 100. */
static const double DEVIATIONS = 2.3264;

/* Hodges and Lehmann's estimate: the median of all ratios of a new time to an old one, with the interval that
 * the Mann-Whitney test gives it. `ratios` is room for them all. */
static struct estimate unpaired_ratio(const struct entry *new, const struct entry *old, double *ratios)
{
    size_t count = 0;
    for (size_t new_round = 0; new_round < new->samples; new_round++)
        for (size_t old_round = 0; old_round < old->samples; old_round++)
            ratios[count++] = new->time_ns[new_round] / old->time_ns[old_round];
    const double middle = median(ratios, count);
    if (new->samples < look_after(0) || old->samples < look_after(0))
        return (struct estimate){.middle = middle, .low = middle, .high = middle};
    const double deviation = sqrt((double)(count * (new->samples + old->samples + 1)) / 12);
    const size_t beyond = (size_t)(((double)count - 1) / 2 - DEVIATIONS * deviation);
    return (struct estimate){
        .middle = middle, .low = ratios[beyond], .high = ratios[count - 1 - beyond], .bounded = true};
}

/* A slower entry is timed on fewer of the pool's instances, so a full UNEVEN_MARGIN would hide the very
 * changes that matter. The mean of k instances strays 1/sqrt(k) as far as one does. */
static double doubt_of(const struct entry *new, const struct entry *old)
{
    const size_t fewer = new->instances < old->instances ? new->instances : old->instances;
    return new->instances == old->instances ? 0 : UNEVEN_MARGIN / sqrt(fmax(1, (double)fewer));
}

/* The median of the `count` sorted values, without one that equals `own`; 1 if there is no other. */
static double median_of_others(const double *sorted, size_t count, double own)
{
    if (count < 2)
        return 1;
    const size_t lower = (count - 2) / 2;
    const size_t upper = (count - 1) / 2;
    return sqrt(sorted[lower + (sorted[lower] >= own)] * sorted[upper + (sorted[upper] >= own)]);
}

/* Copies the ratios of the timed matches, and returns their number. */
static size_t gather_ratios(const struct match *matches, const struct trial *trials, size_t count,
                            double *ratios)
{
    size_t timed = 0;
    for (size_t at = 0; at < count; at++)
        if (match_is_timed(&matches[at]))
            ratios[timed++] = trials[at].ratio.middle;
    return timed;
}

static void allow_for_drift(const struct match *matches, struct trial *trials, size_t count, double *ratios)
{
    const size_t timed = gather_ratios(matches, trials, count, ratios);
    if (timed == 0)
        return;
    median(ratios, timed);
    for (size_t at = 0; at < count; at++) {
        /* Never below 1: that the others were made faster is no fault of this one. */
        const double shared = fmax(1, median_of_others(ratios, timed, trials[at].ratio.middle));
        trials[at].limit *= fmin(shared, 1 + MOST_SHARED_DRIFT) * (1 + OWN_DRIFT);
    }
}

static size_t race_length(const struct match *matches, size_t count)
{
    size_t length = 1;
    while (length < count &&
           race_order(match_subject(matches).race, match_subject(&matches[length]).race) == 0)
        length++;
    return length;
}

bool drift_trials(const struct match *matches, size_t count, double max_slowdown, struct trial *trials,
                  double *overall)
{
    double *const ratios = calloc(count + (size_t)MOST_ROUNDS * MOST_ROUNDS, sizeof *ratios);
    if (!ratios)
        return false;
    for (size_t at = 0; at < count; at++) {
        const struct entry *const new = matches[at].new.entry;
        const struct entry *const old = matches[at].old.entry;
        trials[at] = match_is_timed(&matches[at])
                         ? trial_of(unpaired_ratio(new, old, ratios), doubt_of(new, old), max_slowdown)
                         : (struct trial){0};
    }
    for (size_t at = 0; at < count;) {
        const size_t length = race_length(matches + at, count - at);
        allow_for_drift(matches + at, trials + at, length, ratios);
        at += length;
    }
    const size_t timed = gather_ratios(matches, trials, count, ratios);
    *overall = timed > 0 ? median(ratios, timed) : 1;
    free(ratios);
    return true;
}
