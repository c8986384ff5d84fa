/* Which entries of a race need more rounds. */
#include "bench/analyse/limit.h"
#include "bench/analyse/standings.h"
#include "bench/base/text.h"

#include <math.h>

struct look {
    const struct race *race;
    size_t rounds;
    bool *wanted;
    bool any;
};

static bool can_go_on(const struct look *look, const struct entry *entry, const struct entry *other)
{
    return entry != other && entry_has_time(entry) && entry_has_time(other) &&
           entry->samples == look->rounds && other->samples == look->rounds;
}

static void want(struct look *look, const struct entry *entry, const struct entry *other)
{
    look->wanted[entry - look->race->entries] = true;
    look->wanted[other - look->race->entries] = true;
    look->any = true;
}

/* The first look rests on three processes of each entry, and all three may have been lucky. So what it finds
 * must be a wide difference, or be found again. */
static bool needs_second_look(const struct look *look, struct estimate ratio, double bound)
{
    static const double wide = 1.1;
    return look->rounds == look_after(0) && fmax(ratio.low / bound, bound / ratio.high) < wide;
}

static void want_verdict(struct look *look, const struct entry *entry, const struct entry *other)
{
    if (!can_go_on(look, entry, other))
        return;
    const struct comparison found = compare_entries(entry, other);
    if (found.verdict == VERDICT_UNSURE || needs_second_look(look, found.ratio, 1))
        want(look, entry, other);
}

static void want_gate(struct look *look, const struct entry *entry, double max_slowdown)
{
    const struct entry *const other = race_entry(look->race, entry->gated_against, entry->allocator);
    if (!can_go_on(look, entry, other))
        return;
    const struct trial trial = paired_trial(entry, other, max_slowdown);
    if (trial_side(trial) == LIMIT_UNSURE ||
        (trial_side(trial) == LIMIT_PAST && needs_second_look(look, trial.ratio, trial.limit)))
        want(look, entry, other);
}

static void want_headlines(struct look *look, const struct entry *entry, const struct problem_note *problem)
{
    for (size_t at = 0; at < problem->headline_count; at++)
        if (same_text(problem->headlines[at].challenger, entry->implementation))
            want_verdict(look, entry,
                         race_entry(look->race, problem->headlines[at].against, entry->allocator));
}

static void want_precision(struct look *look, const struct entry *entry, const struct entry *other,
                           double widest)
{
    if (!can_go_on(look, entry, other))
        return;
    const struct estimate ratio = compare_entries(entry, other).ratio;
    if (ratio.high > ratio.low * (1 + widest))
        want(look, entry, other);
}

bool race_wants_rounds(const struct race *race, const struct problem_note *problem, double max_slowdown,
                       double widest, bool *wanted)
{
    struct look look = {.race = race, .wanted = wanted};
    for (size_t at = 0; at < race->entry_count; at++) {
        wanted[at] = false;
        if (entry_has_time(&race->entries[at]) && race->entries[at].samples > look.rounds)
            look.rounds = race->entries[at].samples;
    }
    if (look_after(look.rounds) == 0)
        return false;
    const struct entry *const baseline = race_baseline(race);
    const struct entry *const fastest = race_fastest(race);
    for (size_t at = 0; at < race->entry_count; at++) {
        const struct entry *const entry = &race->entries[at];
        want_verdict(&look, entry, baseline);
        want_verdict(&look, entry, fastest);
        want_precision(&look, entry, baseline, widest);
        /* Against itself under the first allocator. */
        want_verdict(&look, entry, race_entry(race, entry->implementation, NULL));
        if (problem)
            want_headlines(&look, entry, problem);
        if (max_slowdown >= 0 && *entry->gated_against)
            want_gate(&look, entry, max_slowdown);
    }
    return look.any;
}
