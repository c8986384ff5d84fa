/* The gate within one run: entries against their partners in the same rounds. */
#include "bench/analyse/standings.h"
#include "bench/analyse/tally.h"

struct request {
    const struct run *run;
    FILE *stream;
    enum gate_outcome *outcome;
};

static void hold_entry(struct tally *tally, struct placed_entry subject)
{
    const struct entry *const entry = subject.entry;
    const struct entry *const partner = race_entry(subject.race, entry->gated_against, entry->allocator);
    if (*entry->missing_from) {
        tally_single(tally, subject, entry->on_baseline_side,
                     format(tally->arena, "it has no partner in %s", entry->missing_from));
    } else if (*entry->gated_against && partner && partner != entry) {
        const struct trial trial = entry_has_time(entry) && entry_has_time(partner)
                                       ? paired_trial(entry, partner, tally->max_slowdown)
                                       : trial_of((struct estimate){0}, 0, tally->max_slowdown);
        tally_pair(tally, (struct pair){subject, partner, partner->implementation, trial, false});
    } else if (*entry->gated_against) {
        tally_single(tally, subject, true,
                     format(tally->arena, "%s is not in the race", entry->gated_against));
    }
}

static bool hold_run(struct arena *arena, const void *context, struct error *error)
{
    const struct request *const request = context;
    const struct run *const run = request->run;
    if (run->header.max_slowdown < 0)
        return refuse(error, "the run was made without --max-slowdown");
    struct tally tally = tally_new(arena, request->stream, run->header.max_slowdown);
    tally_check_length(&tally, run, "the run");
    tally_faults(&tally, run);
    for (size_t at = 0; at < run->race_count; at++) {
        const struct race *const race = &run->races[at];
        for (size_t place = 0; race->kind != RACE_NOISE && place < race->entry_count; place++)
            hold_entry(&tally, (struct placed_entry){race, &race->entries[place]});
    }
    tally_sum_up(&tally, "nothing to gate: no entry that you named has a time beside its baseline's");
    *request->outcome = tally_conclude(&tally, error);
    return true;
}

enum gate_outcome report_gate(const struct run *run, FILE *stream, struct error *error)
{
    enum gate_outcome outcome = GATE_UNDECIDED;
    arena_run(hold_run, &(struct request){run, stream, &outcome}, error);
    return outcome;
}
