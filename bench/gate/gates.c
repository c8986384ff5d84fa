/* The gate within one run: entries against their counterparts in the same rounds. */
#include "bench/gate/gates.h"

#include "bench/gate/gate_tally.h"
#include "bench/stats/standings.h"

static void hold_entry(struct tally *tally, struct placed_entry subject, double max_slowdown)
{
    const struct entry *const entry = subject.entry;
    const struct entry *const other = race_entry(subject.race, entry->gated_against, entry->allocator);
    if (!entry_has_time(other))
        tally_uncompared(tally, subject, "%s has no time (%s)", printable(entry->gated_against).text,
                         other ? status_name(other->status) : "not in the race");
    else if (entry_has_time(entry))
        tally_trial(tally, subject, paired_trial(entry, other, max_slowdown), other->implementation);
    else if (entry->status == STATUS_SKIPPED)
        tally_uncompared(tally, subject, "skipped");
    else
        tally_broken(tally, subject);
}

enum gate_outcome report_gate(const struct run *run, FILE *stream, struct error *error)
{
    const double max_slowdown = run->header.max_slowdown;
    if (max_slowdown < 0) {
        error_set(error, ERROR_INVALID, 0, "the run was made without --max-slowdown");
        return GATE_UNDECIDED;
    }
    struct tally tally = {.stream = stream};
    for (size_t at = 0; at < run->race_count; at++) {
        const struct race *const race = &run->races[at];
        for (size_t place = 0; race->kind != RACE_NOISE && place < race->entry_count; place++)
            if (*race->entries[place].gated_against)
                hold_entry(&tally, (struct placed_entry){race, &race->entries[place]}, max_slowdown);
    }
    tally_print(&tally, max_slowdown);
    const char *const obstacle = "nothing to gate: no entry that you named has a time beside its baseline's";
    return tally_conclude(&tally, tally_is_empty(&tally) ? obstacle : NULL, error);
}
