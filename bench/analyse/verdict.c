/* Sign intervals. Each sample falls below the true median as a coin falls heads, whatever the distribution,
 * so the k-th smallest and k-th largest of n samples miss it as often as n coins show fewer than k of one
 * side.
 */
#include "bench/analyse/verdict.h"

#include <math.h>
#include <stdlib.h>

/* How often each look's interval may miss. The first takes most of the 1%, since eight samples allow no less.
 * Misses at different looks overlap, so together they come to less than their sum. */
static const struct look {
    size_t rounds;
    double miss;
} looks[] = {{8, 0.0079}, {16, 0.0006}, {24, 0.0003}, {32, 0.0006}, {48, 0.0003}, {64, 0.0016}};

enum { LOOK_COUNT = sizeof looks / sizeof *looks };

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {
        [VERDICT_BASELINE] = "baseline", [VERDICT_FASTER] = "faster", [VERDICT_SLOWER] = "slower",
        [VERDICT_SAME] = "same",         [VERDICT_UNSURE] = "unsure",
    };
    return names[verdict];
}

size_t look_after(size_t rounds)
{
    for (size_t at = 0; at < LOOK_COUNT; at++)
        if (looks[at].rounds > rounds)
            return looks[at].rounds;
    return 0;
}

/* The k of the narrowest interval that misses seldom enough, or 0 if there is none. */
static size_t interval_rank(size_t count)
{
    double allowed = 0;
    for (size_t at = 0; at < LOOK_COUNT && looks[at].rounds <= count; at++)
        allowed = looks[at].miss;
    size_t rank = 0;
    double exactly = pow(0.5, (double)count); /* the chance of `rank` heads */
    double at_most = exactly;
    while (2 * at_most < allowed && rank < count / 2) {
        exactly *= (double)(count - rank) / (double)(rank + 1);
        at_most += exactly;
        rank++;
    }
    return rank;
}

static int ascending(const void *first, const void *second)
{
    const double left = *(const double *)first;
    const double right = *(const double *)second;
    return (left > right) - (left < right);
}

double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
    /* The geometric mean, so that the median of inverse ratios is the inverse of the median. */
    const double lower = values[(count - 1) / 2];
    const double upper = values[count / 2];
    return fmin(upper, fmax(lower, sqrt(lower * upper)));
}

struct estimate estimate_median(double *values, size_t count)
{
    const double middle = median(values, count);
    const size_t rank = interval_rank(count);
    if (rank == 0)
        return (struct estimate){.middle = middle, .low = middle, .high = middle};
    return (struct estimate){
        .middle = middle, .low = values[rank - 1], .high = values[count - rank], .bounded = true};
}

enum verdict verdict_of(struct estimate ratio, double margin)
{
    const double above = 1 + margin;
    const double below = 1 / above;
    if (!ratio.bounded)
        return VERDICT_UNSURE;
    if (ratio.low > above)
        return VERDICT_SLOWER;
    if (ratio.high < below)
        return VERDICT_FASTER;
    return ratio.low >= below && ratio.high <= above ? VERDICT_SAME : VERDICT_UNSURE;
}
