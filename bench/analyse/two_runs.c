/* The gate between two stored runs. */
#include "bench/analyse/drift.h"
#include "bench/analyse/tally.h"
#include "bench/base/text.h"

struct request {
    const struct run *old;
    const struct run *new;
    double max_slowdown;
    FILE *stream;
    enum gate_outcome *outcome;
};

static void warn_if_different(const struct tally *tally, const char *what, const char *old, const char *new)
{
    if (!same_text(old, new))
        tally_say(tally, "Warning: the runs differ in %s: '%s', then '%s'.", what, old, new);
}

static void warn_of_counts(const struct tally *tally, const char *what, size_t old, size_t new)
{
    if (old != new)
        tally_say(tally, "Warning: the runs differ in %s: %zu, then %zu.", what, old, new);
}

static void warn_of_builds(const struct tally *tally, const struct problem_note *old,
                           const struct problem_note *new)
{
    for (size_t first = 0; first < old->implementation_count; first++)
        for (size_t second = 0; second < new->implementation_count; second++) {
            const struct implementation_note *const was = &old->implementations[first];
            const struct implementation_note *const is = &new->implementations[second];
            if (!same_text(was->name, is->name))
                continue;
            warn_if_different(tally, format(tally->arena, "the compiler of %s %s", new->name, is->name),
                              was->compiler, is->compiler);
            warn_if_different(tally, format(tally->arena, "the library of %s %s", new->name, is->name),
                              was->library_version, is->library_version);
        }
}

static void warn_of_differences(const struct tally *tally, const struct run_header *old,
                                const struct run_header *new)
{
    warn_if_different(tally, "machine (processor)", old->machine.processor, new->machine.processor);
    warn_of_counts(tally, "machine (cores)", old->machine.cores, new->machine.cores);
    warn_if_different(tally, "machine (kind of core)", old->machine.core_kind, new->machine.core_kind);
    warn_if_different(tally, "machine (system)", old->machine.system, new->machine.system);
    warn_if_different(tally, "machine (vector level)", old->machine.isa, new->machine.isa);
    warn_if_different(tally, "machine (governor)", old->machine.governor, new->machine.governor);
    warn_if_different(tally, "machine (power)", old->machine.power, new->machine.power);
    warn_if_different(tally, "machine (huge pages)", old->machine.huge_pages, new->machine.huge_pages);
    warn_of_counts(tally, "--cores", old->entry_cores, new->entry_cores);
    warn_if_different(tally, "compiler", old->build.compiler, new->build.compiler);
    warn_if_different(tally, "compiler flags", old->build.flags, new->build.flags);
    warn_if_different(tally, "allocator settings", old->build.allocator_settings,
                      new->build.allocator_settings);
    for (size_t first = 0; first < old->problem_count; first++)
        for (size_t second = 0; second < new->problem_count; second++)
            if (same_text(old->problems[first].name, new->problems[second].name))
                warn_of_builds(tally, &old->problems[first], &new->problems[second]);
}

static void check_run(struct tally *tally, const struct run *run, const char *name)
{
    tally_check_length(tally, run, name);
    for (size_t at = 0; at < run->header.warning_count; at++)
        tally_say(tally, "Warning from %s: %s", name, run->header.warnings[at]);
}

static bool answers_differ(const struct entry *old, const struct entry *new)
{
    return *old->answer_hash && *new->answer_hash && !same_text(old->answer_hash, new->answer_hash);
}

static void hold_match(struct tally *tally, const struct match *match, struct trial trial)
{
    if (!match->new.entry) {
        tally_single(tally, match->old, true, "only in the old run");
    } else if (!match->old.entry) {
        tally_single(tally, match->new, false, "only in the new run");
    } else if (match_inputs_differ(match)) {
        tally_list(tally, FATE_UNCOMPARED, match->new, ": the inputs differ");
        tally_block(tally, "the runs' input hashes differ; make both with the same --seed, --set and files");
    } else if (answers_differ(match->old.entry, match->new.entry)) {
        tally_list(tally, FATE_UNCOMPARED, match->new, ": its answers are not those that it gave before");
        tally_block(tally, "the runs' answers to the same inputs differ, so the reference has changed too; "
                           "if the new ones are right, measure the baseline again");
    } else {
        tally_pair(tally, (struct pair){match->new, match->old.entry, "before", trial, true});
    }
}

static void remark_on_drift(const struct tally *tally, double overall)
{
    tally_say(tally,
              "The median entry takes %.3f times as long as before. For drift, each limit is raised by %g%%, "
              "and by what",
              overall, 100 * OWN_DRIFT);
    tally_say(tally, "the others in the race slowed, up to %g%%.", 100 * MOST_SHARED_DRIFT);
    if (overall > 1 + tally->max_slowdown / 100 && overall > 1 + VERDICT_MARGIN) {
        tally_say(tally,
                  "Warning: the new run is %.0f%% slower as a whole. Either the machine was busier or a "
                  "change slowed",
                  100 * (overall - 1));
        tally_say(tally, "everything; to tell which, race both versions in one run (--with, --baseline).");
    }
}

static bool hold_runs(struct arena *arena, const void *context, struct error *error)
{
    const struct request *const request = context;
    const bool pooled = request->old->header.version == 1;
    if (pooled != (request->new->header.version == 1))
        return refuse(
            error,
            "the %s run is in format version 1, whose samples looped over a pool of inputs, so its times "
            "cannot be held against later ones; measure that commit again with this cranebench",
            pooled ? "old" : "new");
    struct tally tally = tally_new(arena, request->stream, request->max_slowdown);
    warn_of_differences(&tally, &request->old->header, &request->new->header);
    check_run(&tally, request->old, "the old run");
    check_run(&tally, request->new, "the new run");
    tally_faults(&tally, request->new);

    size_t count = 0;
    const struct match *const matches = match_runs(arena, request->old, request->new, &count);
    const struct drift drift = drift_between(arena, matches, count, request->max_slowdown, pooled);
    for (size_t at = 0; at < count; at++)
        hold_match(&tally, &matches[at], drift.trials[at]);
    if (tally_sum_up(&tally, "nothing to compare: no entry has a time in both runs on the same inputs"))
        remark_on_drift(&tally, drift.overall);
    *request->outcome = tally_conclude(&tally, error);
    return true;
}

enum gate_outcome report_comparison(const struct run *old_run, const struct run *new_run, double max_slowdown,
                                    FILE *stream, struct error *error)
{
    enum gate_outcome outcome = GATE_UNDECIDED;
    const double limit = max_slowdown < 0 ? DEFAULT_MAX_SLOWDOWN : max_slowdown;
    arena_run(hold_runs, &(struct request){old_run, new_run, limit, stream, &outcome}, error);
    return outcome;
}
