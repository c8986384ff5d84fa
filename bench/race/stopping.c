#include "bench/race/stopping.h"

#include "bench/analyse/gate.h"
#include "bench/analyse/standings.h"
#include "bench/analyse/steps.h"

#include <math.h>

struct look {
    const struct race *race;
    size_t rounds;
    enum need *needs;
};

static bool can_go_on(const struct look *look, const struct entry *entry)
{
    return entry_has_time(entry) && entry_rounds(entry) == look->rounds;
}

static void raise_need(const struct look *look, const struct entry *entry, const struct entry *other,
                       enum need need)
{
    enum need *const needs[] = {&look->needs[entry - look->race->entries],
                                &look->needs[other - look->race->entries]};
    for (size_t side = 0; side < 2; side++)
        *needs[side] = need > *needs[side] ? need : *needs[side];
}

static enum need need_for_width(struct estimate estimate)
{
    static const double narrow = 1.07;
    return estimate.high > estimate.low * narrow ? NEEDS_PRECISION : NEEDS_NOTHING;
}

/* `is_quoted` means that a report gives their ratio, which should then be precise too. */
static void look_at_pair(const struct look *look, const struct entry *entry, const struct entry *other,
                         bool is_quoted)
{
    /* If an interval this narrow straddles the margin, the ratio lies there, and more rounds will not help.
     */
    static const double pinned = 1.02;
    if (entry == other || !can_go_on(look, other))
        return;
    const struct comparison found = compare(METRIC_TIME, entry, other);
    if (found.verdict == VERDICT_UNSURE &&
        (!found.ratio.bounded || found.ratio.high > found.ratio.low * pinned))
        raise_need(look, entry, other, NEEDS_VERDICT);
    else if (is_quoted)
        raise_need(look, entry, other, need_for_width(found.ratio));
}

bool seeks_best_value(const struct race *race)
{
    const struct labels labels = race->entries[race->entry_count - 1].labels;
    return labels.count > 0 && !label_value(labels, REVISION_LABEL);
}

void find_needs(const struct race *race, size_t rounds, const struct problem_note *problem, enum need *needs)
{
    const struct look look = {race, rounds, needs};
    const struct entry *const baseline = race_baseline(race);
    const struct entry *const fastest = race_fastest(race);
    const bool between_allocators = !race_allocator(race);
    for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++) {
        if (!can_go_on(&look, entry))
            continue;
        if (seeks_best_value(race) && compare(METRIC_TIME, entry, fastest).verdict == VERDICT_SLOWER)
            continue;
        look_at_pair(&look, entry, baseline, true);
        look_at_pair(&look, entry, fastest, false);
        look_at_pair(&look, entry, earlier_namesake(race, entry), false);
        if (between_allocators)
            look_at_pair(&look, entry, race_entry(race, entry->implementation, NULL), false);
        for (size_t at = 0; problem && at < problem->headline_count; at++)
            if (same_text(problem->headlines[at].challenger, entry->implementation))
                look_at_pair(&look, entry, race_entry(race, problem->headlines[at].against, entry->allocator),
                             true);
        if (race->entry_count == 1)
            needs[0] = need_for_width(entry_time(entry));
    }
}

static enum need need_at_limit(const struct entry *entry, const struct entry *partner, size_t earlier_rounds,
                               struct limit limit)
{
    const enum metric metric = find_metric(limit.metric);
    if (metric_rows[metric].summary == SUMMARY_EXACT || entry->observed[metric].count == 0 ||
        partner->observed[metric].count == 0)
        return NEEDS_NOTHING;
    const enum gate_outcome outcome = hold_to_limit(compare(metric, entry, partner).ratio, limit.percent);
    if (outcome != GATE_FAILED)
        return outcome == GATE_PASSED ? NEEDS_PRECISION : NEEDS_VERDICT;
    const struct entry earlier = entry_after(entry, earlier_rounds);
    return hold_to_limit(compare(metric, &earlier, partner).ratio, limit.percent) == GATE_FAILED
               ? NEEDS_NOTHING
               : NEEDS_VERDICT;
}

void find_gate_needs(const struct race *race, size_t rounds, size_t earlier_rounds, struct gate gate,
                     enum need *needs)
{
    const struct look look = {race, rounds, needs};
    for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++) {
        const struct entry *const partner = gate_partner(race, entry);
        for (size_t at = 0; at < gate.count && can_go_on(&look, entry) && can_go_on(&look, partner); at++)
            raise_need(&look, entry, partner, need_at_limit(entry, partner, earlier_rounds, gate.limits[at]));
    }
}

/* Raises each round's suspicion to how far it pulls the entry's ratio to `other`, or with NULL its time. A
 * round that strays no more than is usual gets none. */
static void suspect_rounds(struct arena *arena, const struct entry *entry, const struct entry *other,
                           size_t rounds, double *suspicions)
{
    static const double unusual = 3;
    double *const strays = NEW(arena, double, rounds);
    double *const sorted = NEW(arena, double, rounds);
    for (size_t round = 0; round < rounds; round++)
        sorted[round] = strays[round] = log(entry->observed[METRIC_TIME].values[round] /
                                            (other ? other->observed[METRIC_TIME].values[round] : 1));
    const double middle = median(sorted, rounds);
    for (size_t round = 0; round < rounds; round++)
        sorted[round] = strays[round] = fabs(strays[round] - middle);
    const double threshold = fmax(VERDICT_MARGIN, unusual * median(sorted, rounds));
    for (size_t round = 0; round < rounds; round++)
        if (strays[round] > threshold)
            suspicions[round] = fmax(suspicions[round], expm1(strays[round]) * entry->calls.values[round]);
}

size_t most_suspect_round(struct arena *arena, const struct race *race, size_t rounds, const enum need *needs,
                          const bool *may_replay)
{
    double *const suspicions = NEW(arena, double, rounds);
    const struct entry *first = NULL; /* in need; the others are held against it */
    for (size_t at = 0; at < race->entry_count; at++) {
        if (needs[at] == NEEDS_NOTHING)
            continue;
        if (first || race->entry_count == 1)
            suspect_rounds(arena, &race->entries[at], first, rounds, suspicions);
        first = first ? first : &race->entries[at];
    }
    size_t worst = SIZE_MAX;
    for (size_t round = 0; round < rounds; round++)
        if (may_replay[round] && suspicions[round] > (worst == SIZE_MAX ? 0 : suspicions[worst]))
            worst = round;
    return worst;
}
