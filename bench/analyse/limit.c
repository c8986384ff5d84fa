#include "bench/analyse/limit.h"

#include "bench/analyse/standings.h"

struct trial trial_of(struct estimate ratio, double doubt, double max_slowdown)
{
    if (ratio.bounded) {
        ratio.low /= 1 + doubt;
        ratio.high *= 1 + doubt;
    }
    return (struct trial){.ratio = ratio, .limit = 1 + max_slowdown / 100};
}

struct trial paired_trial(const struct entry *entry, const struct entry *other, double max_slowdown)
{
    const double doubt = entry->instances == other->instances ? 0 : UNEVEN_MARGIN;
    return trial_of(compare_entries(entry, other).ratio, doubt, max_slowdown);
}

enum limit_side trial_side(struct trial trial)
{
    if (!trial.ratio.bounded)
        return LIMIT_UNSURE;
    if (trial.ratio.low > trial.limit)
        return LIMIT_PAST;
    return trial.ratio.high <= trial.limit ? LIMIT_WITHIN : LIMIT_UNSURE;
}

double trial_reach(struct trial trial)
{
    return trial.limit * trial.ratio.middle / trial.ratio.low;
}
