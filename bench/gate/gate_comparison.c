/* The gate between two stored runs. */
#include "bench/gate/gate_tally.h"
#include "bench/stats/drift.h"
#include "bench/stats/standings.h"

#include <stdlib.h>
#include <string.h>

static void warn_if_different(const char *what, const char *old, const char *new, FILE *stream)
{
    if (strcmp(old, new) != 0)
        fprintf(stream, "Warning: the runs differ in %s: '%s', then '%s'.\n", what, printable(old).text,
                printable(new).text);
}

static void warn_of_differences(const struct run_header *old, const struct run_header *new, FILE *stream)
{
    warn_if_different("machine (processor)", old->machine.processor, new->machine.processor, stream);
    if (old->machine.cores != new->machine.cores)
        fprintf(stream, "Warning: the runs differ in machine (cores): %zu, then %zu.\n", old->machine.cores,
                new->machine.cores);
    warn_if_different("machine (system)", old->machine.system, new->machine.system, stream);
    warn_if_different("machine (vector level)", old->machine.isa, new->machine.isa, stream);
    warn_if_different("machine (governor)", old->machine.governor, new->machine.governor, stream);
    warn_if_different("machine (power)", old->machine.power, new->machine.power, stream);
    warn_if_different("compiler", old->build.compiler, new->build.compiler, stream);
    warn_if_different("compiler flags", old->build.flags, new->build.flags, stream);
    warn_if_different("allocator settings", old->build.allocator_settings, new->build.allocator_settings,
                      stream);
}

static void warn_of_conditions(const char *which, const struct run *run, FILE *stream)
{
    if (run->race_count < run->header.planned_races)
        fprintf(stream, "Warning: the %s run was cut short after %zu of %zu races.\n", which, run->race_count,
                run->header.planned_races);
    for (size_t at = 0; at < run->header.warning_count; at++)
        fprintf(stream, "Warning from the %s run: %s\n", which, printable(run->header.warnings[at]).text);
}

static bool is_faulty(const struct entry *entry)
{
    return entry && (entry->status == STATUS_WRONG || entry->status == STATUS_CRASHED);
}

/* A fault is new unless the old run had one. Passing a limit is new only where the old run kept within it. */
static bool is_newly_broken(const struct entry *old, const struct entry *new)
{
    if (is_faulty(new))
        return !is_faulty(old);
    return new && (new->status == STATUS_TIMEOUT || new->status == STATUS_OUT_OF_MEMORY) &&
           entry_has_time(old);
}

static const char *fate_of(const struct entry *entry)
{
    return entry ? status_name(entry->status) : "absent";
}

static void hold_match(struct tally *tally, const struct match *match, struct trial trial)
{
    const struct entry *const old = match->old.entry;
    const struct entry *const new = match->new.entry;
    const struct placed_entry subject = match_subject(match);
    if (match_is_timed(match))
        tally_trial(tally, subject, trial, "before");
    else if (match_inputs_differ(match))
        tally_uncompared(tally, subject, "the inputs differ");
    else if (is_newly_broken(old, new))
        tally_broken(tally, subject);
    else if (entry_has_time(old))
        tally_uncompared(tally, subject, "only in the old run (now %s)", fate_of(new));
    else if (entry_has_time(new))
        tally_uncompared(tally, subject, "only in the new run (%s before)", fate_of(old));
    else if (subject.entry->status != STATUS_SKIPPED)
        tally_uncompared(tally, subject, "%s before, now %s", fate_of(old), fate_of(new));
}

static void remark_on_drift(double overall, double max_slowdown, FILE *stream)
{
    fprintf(stream,
            "The median entry takes %.3f times as long as before. For drift, each limit is raised by %g%%, "
            "and by what\n"
            "the others in the race slowed, up to %g%%.\n",
            overall, 100 * OWN_DRIFT, 100 * MOST_SHARED_DRIFT);
    if (overall > 1 + max_slowdown / 100 && overall > 1 + VERDICT_MARGIN)
        fprintf(stream,
                "Warning: the new run is %.0f%% slower as a whole. Either the machine was busier or a change "
                "slowed\n"
                "everything; to tell which, race both versions in one run (--with, --baseline).\n",
                100 * (overall - 1));
}

static enum gate_outcome hold_matches(const struct match *matches, const struct trial *trials, size_t count,
                                      double overall, double max_slowdown, FILE *stream, struct error *error)
{
    struct tally tally = {.stream = stream};
    bool inputs_differ = false;
    for (size_t at = 0; at < count; at++) {
        hold_match(&tally, &matches[at], trials[at]);
        inputs_differ |= match_inputs_differ(&matches[at]);
    }
    tally_print(&tally, max_slowdown);
    if (!tally_is_empty(&tally))
        remark_on_drift(overall, max_slowdown, stream);
    if (inputs_differ)
        return tally_conclude(
            &tally, "the runs' input hashes differ; make both with the same --seed, --set and files", error);
    return tally_conclude(
        &tally, tally_is_empty(&tally) ? "nothing to compare: no entry has a time in both runs" : NULL,
        error);
}

enum gate_outcome report_comparison(const struct run *old_run, const struct run *new_run, double max_slowdown,
                                    FILE *stream, struct error *error)
{
    if (max_slowdown < 0)
        max_slowdown = DEFAULT_MAX_SLOWDOWN;
    warn_of_differences(&old_run->header, &new_run->header, stream);
    warn_of_conditions("old", old_run, stream);
    warn_of_conditions("new", new_run, stream);

    size_t count = 0;
    double overall = 1;
    struct match *const matches = match_runs(old_run, new_run, &count);
    struct trial *const trials = calloc(count + 1, sizeof *trials);
    enum gate_outcome outcome = GATE_UNDECIDED;
    if (matches && trials && drift_trials(matches, count, max_slowdown, trials, &overall))
        outcome = hold_matches(matches, trials, count, overall, max_slowdown, stream, error);
    else
        error_set(error, ERROR_MEMORY, 0, "out of memory");
    free(trials);
    free(matches);
    return outcome;
}
