#include "bench/stats/limit.h"

#include "bench/stats/standings.h"

struct trial paired_trial(const struct entry *entry, const struct entry *other, double max_slowdown)
{
    const double allowance = entry->instances == other->instances ? 0 : UNEVEN_MARGIN;
    return (struct trial){.ratio = compare_entries(entry, other).ratio,
                          .limit = (1 + max_slowdown / 100) * (1 + allowance)};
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
