#include "bench/analyse/drift.h"

#include "bench/analyse/series.h"
#include "bench/analyse/standings.h"
#include "bench/base/text.h"

#include <math.h>

/* A normal variable passes these many deviations once in 100, and once in 25. The second lets one of eight
 * paired rounds be an outlier, as the first does for unpaired ones. */
static const double UNPAIRED_DEVIATIONS = 2.3264;
static const double PAIRED_DEVIATIONS = 1.7507;

/* The median, between the values that lie `ranks` to either side of it in order. */
static struct estimate ranked_estimate(double *values, size_t count, size_t rounds, double ranks)
{
    const double middle = median(values, count);
    if (rounds < look_after(0))
        return (struct estimate){.middle = middle, .low = middle, .high = middle};
    const size_t beyond = (size_t)(((double)count - 1) / 2 - ranks);
    return (struct estimate){
        .middle = middle, .low = values[beyond], .high = values[count - 1 - beyond], .bounded = true};
}

/* Hodges and Lehmann's estimate: the median of all ratios of a new time to an old one, with the interval that
 * the Mann-Whitney test gives it. `ratios` is room for them all. */
static struct estimate unpaired_ratio(const struct entry *new, const struct entry *old, double *ratios)
{
    size_t count = 0;
    for (size_t new_round = 0; new_round < new->samples; new_round++)
        for (size_t old_round = 0; old_round < old->samples; old_round++)
            ratios[count++] = new->time_ns[new_round] / old->time_ns[old_round];
    const double deviation = sqrt((double)(count * (new->samples + old->samples + 1)) / 12);
    return ranked_estimate(ratios, count, smaller(new->samples, old->samples),
                           UNPAIRED_DEVIATIONS * deviation);
}

/* Round r starts with the same inputs in both runs, so how hard those are cancels. A sign interval. */
static struct estimate paired_ratio(const struct entry *new, const struct entry *old, double *ratios)
{
    const size_t rounds = smaller(new->samples, old->samples);
    for (size_t round = 0; round < rounds; round++)
        ratios[round] = new->time_ns[round] / old->time_ns[round];
    return ranked_estimate(ratios, rounds, rounds, PAIRED_DEVIATIONS * sqrt((double)rounds) / 2);
}

static struct trial trial_between(const struct entry *new, const struct entry *old, double max_slowdown,
                                  bool pooled, double *ratios)
{
    const struct estimate unpaired = unpaired_ratio(new, old, ratios);
    if (pooled) {
        /* A slower entry was timed on fewer of the pool's instances, so a full UNEVEN_MARGIN would hide the
         * very changes that matter. The mean of k instances strays 1/sqrt(k) as far as one does. */
        const double doubt = UNEVEN_MARGIN / sqrt(fmax(1, (double)smaller(new->instances, old->instances)));
        return trial_of(unpaired, new->instances == old->instances ? 0 : doubt, max_slowdown);
    }
    /* Pairing is surer where a sample is a few inputs; where it is many, the machine's noise matters more. */
    const struct estimate paired = paired_ratio(new, old, ratios);
    return trial_of(paired.high / paired.low < unpaired.high / unpaired.low ? paired : unpaired, 0,
                    max_slowdown);
}

/* The median of the `count` sorted values, without one that equals `own` (0 for none); 1 if there is no
 * other. */
static double median_of_others(const double *sorted, size_t count, double own)
{
    if (own == 0 && count > 0)
        return sqrt(sorted[(count - 1) / 2] * sorted[count / 2]);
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
    if (timed > 0)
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

struct drift drift_between(struct arena *arena, const struct match *matches, size_t count,
                           double max_slowdown, bool pooled)
{
    double *const ratios = NEW(arena, double, count + (size_t)MOST_ROUNDS * MOST_ROUNDS);
    struct trial *const trials = NEW(arena, struct trial, count);
    for (size_t at = 0; at < count; at++)
        trials[at] =
            match_is_timed(&matches[at])
                ? trial_between(matches[at].new.entry, matches[at].old.entry, max_slowdown, pooled, ratios)
                : trial_of((struct estimate){0}, 0, max_slowdown);
    for (size_t at = 0; at < count;) {
        const size_t length = race_length(matches + at, count - at);
        allow_for_drift(matches + at, trials + at, length, ratios);
        at += length;
    }
    const size_t timed = gather_ratios(matches, trials, count, ratios);
    return (struct drift){trials, timed > 0 ? median(ratios, timed) : 1};
}
