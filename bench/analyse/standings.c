#include "bench/analyse/standings.h"

#include "bench/base/text.h"

#include <math.h>
#include <string.h>

struct estimate entry_time(const struct entry *entry)
{
    double times[MOST_ROUNDS];
    memcpy(times, entry->time_ns, entry->samples * sizeof *times);
    return estimate_median(times, entry->samples);
}

/* Where code lies can cost it a mispredicted branch in every call, which no number of rounds averages out. */
static double placement_margin(const struct entry *entry, const struct entry *other)
{
    static const double misprediction_ns = 5;
    static const double widest = 0.1;
    const double share = misprediction_ns / fmin(entry_time(entry).middle, entry_time(other).middle);
    return fmin(widest, fmax(VERDICT_MARGIN, share));
}

struct comparison compare_entries(const struct entry *entry, const struct entry *other)
{
    const size_t rounds = entry->samples < other->samples ? entry->samples : other->samples;
    double ratios[MOST_ROUNDS];
    for (size_t round = 0; round < rounds; round++)
        ratios[round] = entry->time_ns[round] / other->time_ns[round];
    const struct estimate ratio = estimate_median(ratios, rounds);
    if (entry == other)
        return (struct comparison){ratio, VERDICT_BASELINE};
    const bool even = entry->instances == other->instances;
    if (even && verdict_of(ratio, VERDICT_MARGIN) == VERDICT_SAME)
        return (struct comparison){ratio, VERDICT_SAME};
    const enum verdict verdict = verdict_of(ratio, even ? placement_margin(entry, other) : UNEVEN_MARGIN);
    return (struct comparison){ratio, verdict == VERDICT_SAME ? VERDICT_UNSURE : verdict};
}

const struct entry *race_entry(const struct race *race, const char *implementation, const char *allocator)
{
    for (size_t at = 0; at < race->entry_count; at++) {
        const struct entry *const entry = &race->entries[at];
        if (same_text(entry->implementation, implementation) &&
            (!allocator || same_text(entry->allocator, allocator)))
            return entry;
    }
    return NULL;
}

/* By paired ratios: the medians of entries that ran for different numbers of rounds saw different noise. */
const struct entry *race_fastest(const struct race *race)
{
    const struct entry *fastest = NULL;
    for (size_t at = 0; at < race->entry_count; at++) {
        const struct entry *const entry = &race->entries[at];
        if (entry_has_time(entry) && (!fastest || compare_entries(entry, fastest).ratio.middle < 1))
            fastest = entry;
    }
    return fastest;
}

const struct entry *race_baseline(const struct race *race)
{
    const struct entry *const asked = race_entry(race, race->baseline, NULL);
    return entry_has_time(asked) ? asked : race_fastest(race);
}
