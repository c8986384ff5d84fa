#include "bench/analyse/standings.h"

/* By paired ratios: the times of entries that ran for different numbers of rounds saw different noise. */
const struct entry *race_fastest(const struct race *race)
{
    const struct entry *fastest = NULL;
    for (size_t at = 0; at < race->entry_count; at++) {
        const struct entry *const entry = &race->entries[at];
        if (entry_has_time(entry) && (!fastest || compare(METRIC_TIME, entry, fastest).ratio.middle < 1))
            fastest = entry;
    }
    return fastest;
}

const struct entry *race_baseline(const struct race *race)
{
    const struct entry *const asked = race_entry(race, race->baseline, NULL);
    return entry_has_time(asked) ? asked : race_fastest(race);
}
