#include "bench/stats/pauses.h"

#include <stdlib.h>

static int quickest_first(const void *first, const void *second)
{
    const double left = ((const struct span *)first)->seconds;
    const double right = ((const struct span *)second)->seconds;
    return (left > right) - (left < right);
}

struct pauses find_pauses(struct span *spans, size_t count)
{
    static const double standing_out = 2.5;
    static const double telling_weight = 1.25;
    if (count == 0)
        return (struct pauses){.weight = 1};
    qsort(spans, count, sizeof *spans, quickest_first);
    const double usual = spans[count / 4].seconds;
    double calls = 0;
    double paused = 0;
    double excess = 0;
    for (const struct span *span = spans; span < spans + count; span++) {
        calls += span->calls;
        if (span->seconds > usual * standing_out) {
            paused++;
            excess += (span->seconds / usual - 1) * span->calls;
        }
    }
    const double weight = 1 + excess / calls;
    return (struct pauses){weight, weight > telling_weight ? calls / paused : 0};
}
