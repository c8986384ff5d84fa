#include "bench/analyse/pauses.h"

#include <stdlib.h>

static int quickest_first(const void *first, const void *second)
{
    const double left = ((const struct stint *)first)->seconds;
    const double right = ((const struct stint *)second)->seconds;
    return (left > right) - (left < right);
}

struct pauses find_pauses(struct stint *stints, size_t count)
{
    static const double standing_out = 2.5;
    static const double telling_weight = 1.25;
    if (count == 0)
        return (struct pauses){.weight = 1};
    qsort(stints, count, sizeof *stints, quickest_first);
    const double usual = stints[count / 4].seconds;
    double calls = 0;
    double paused = 0;
    double excess = 0;
    for (const struct stint *stint = stints; stint < stints + count; stint++) {
        calls += stint->calls;
        if (stint->seconds > usual * standing_out) {
            paused++;
            excess += (stint->seconds / usual - 1) * stint->calls;
        }
    }
    const double weight = 1 + excess / calls;
    return (struct pauses){weight, weight > telling_weight ? calls / paused : 0};
}
