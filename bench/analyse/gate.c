#include "bench/analyse/gate.h"

#include "bench/analyse/differences.h"
#include "bench/analyse/drift.h"

#include <math.h>

enum gate_outcome hold_to_limit(struct estimate ratio, double percent)
{
    static const double least_leeway = 5;
    /* An exact rise of 10% is within a limit of 10%, however the division rounds. */
    const double limit = 1 + percent / 100 + 1e-12;
    if (!ratio.bounded)
        return GATE_UNSURE;
    if (ratio.low > limit)
        return GATE_FAILED;
    return ratio.middle <= limit && ratio.high < limit + fmax(percent, least_leeway) / 100 ? GATE_PASSED
                                                                                           : GATE_UNSURE;
}

const struct entry *gate_partner(const struct race *race, const struct entry *entry)
{
    const struct entry *const partner =
        *entry->gated_against ? race_entry(race, entry->gated_against, entry->allocator) : NULL;
    return partner == entry ? NULL : partner;
}

struct gating {
    struct arena *arena;
    struct gate_result result;
};

static void add(struct gating *gating, struct gate_check check)
{
    /* A benchmark is never skipped for its size, so one that is not on both sides is a mistake. */
    if (check.outcome == GATE_UNCOMPARED && same_text(check.subject.race->kind, KIND_BENCHMARKS))
        check.outcome = GATE_MISSING;
    *PUSH(gating->arena, gating->result.checks, gating->result.count) = check;
}

static void add_without_ratio(struct gating *gating, struct placed_entry subject, enum gate_outcome outcome,
                              const char *reason)
{
    add(gating, (struct gate_check){subject, NULL, outcome, reason});
}

static const char *status_words(struct arena *arena, const struct entry *entry)
{
    return format(arena, "%s%s%s", status_name(entry->status), *entry->reason ? ": " : "", entry->reason);
}

/* Near a profile's cut-off, an entry may be timed in one run and skipped in the next without any change. */
static bool only_passed_cut_off(const struct gating *gating, const struct entry *entry,
                                const struct entry *partner, double drift)
{
    return gating->result.between_runs && entry->estimate_ns > 0 &&
           entry->estimate_ns <= entry_time(partner).middle * drift * (1 + OWN_DRIFT);
}

/* For an entry that is not at fault, where it or its partner has no time. */
static enum gate_outcome outcome_without_times(const struct gating *gating, const struct entry *entry,
                                               const struct entry *partner, double drift)
{
    const bool ran_out = !entry_has_time(entry) && entry->status != STATUS_SKIPPED;
    if (!entry_has_time(partner))
        return ran_out && partner->status == STATUS_SKIPPED ? GATE_MISSING : GATE_UNCOMPARED;
    if (only_passed_cut_off(gating, entry, partner, drift))
        return GATE_UNCOMPARED;
    return ran_out || entry->too_slow ? GATE_FAILED : GATE_MISSING;
}

static void hold_metric(struct gating *gating, struct placed_entry subject, const struct entry *partner,
                        struct limit limit, double drift)
{
    const enum metric metric = find_metric(limit.metric);
    if (subject.entry->observed[metric].count == 0 || partner->observed[metric].count == 0) {
        add_without_ratio(gating, subject,
                          partner->observed[metric].count > 0 ? GATE_MISSING : GATE_UNCOMPARED,
                          format(gating->arena, "%s was not measured", limit.metric));
        return;
    }
    const struct estimate ratio = compare(metric, subject.entry, partner).ratio;
    const double percent =
        metric_rows[metric].unit == UNIT_TIME ? (100 + limit.percent) * drift - 100 : limit.percent;
    add(gating,
        (struct gate_check){subject, partner, hold_to_limit(ratio, percent), NULL, metric, ratio, percent});
}

/* `drift` is a factor by which times may have risen through no fault of the code. */
static void hold_pair(struct gating *gating, struct placed_entry subject, const struct entry *partner,
                      double drift)
{
    const struct entry *const entry = subject.entry;
    if (status_is_fault(entry->status))
        return;
    if (entry_has_time(entry) && entry_has_time(partner)) {
        for (size_t at = 0; at < gating->result.gate.count; at++)
            hold_metric(gating, subject, partner, gating->result.gate.limits[at], drift);
        return;
    }
    add_without_ratio(gating, subject, outcome_without_times(gating, entry, partner, drift),
                      entry_has_time(entry)
                          ? format(gating->arena, "what it is held against has no time (%s)",
                                   status_words(gating->arena, partner))
                          : status_words(gating->arena, entry));
}

/* A wrong answer fails the gate, whether its entry is gated or not. */
static void add_faults(struct gating *gating, const struct run *run)
{
    for (const struct race *race = run->races; race < run->races + run->race_count; race++)
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
            if (status_is_fault(entry->status))
                add_without_ratio(gating, (struct placed_entry){race, entry}, GATE_FAILED,
                                  status_words(gating->arena, entry));
}

static void check_length(struct gating *gating, const struct run *run, const char *name)
{
    if (gating->result.between_runs && run->header.shard.count > 0)
        names_add(
            gating->arena, &gating->result.obstacles,
            format(gating->arena, "%s is only a shard; join it to the others with `cranebench merge`", name));
    if (run->race_count < run->header.planned_races)
        names_add(gating->arena, &gating->result.obstacles,
                  format(gating->arena, "%s was cut short after %zu of %zu races; finish it with --resume",
                         name, run->race_count, run->header.planned_races));
}

static struct gate_result conclude(struct gating *gating)
{
    struct gate_result *const result = &gating->result;
    bool compared[METRICS] = {0};
    for (const struct gate_check *check = result->checks; check < result->checks + result->count; check++) {
        compared[check->metric] |= !check->reason;
        if (check->outcome > result->outcome && check->outcome != GATE_UNCOMPARED)
            result->outcome = check->outcome;
    }
    /* What a shard could not compare, another may have. */
    for (size_t at = 0; result->shard.count == 0 && at < result->gate.count; at++)
        if (!compared[find_metric(result->gate.limits[at].metric)])
            names_add(gating->arena, &result->obstacles,
                      format(gating->arena, "nothing could be compared, since no pair has a %s on both sides",
                             result->gate.limits[at].metric));
    if (result->obstacles.count > 0 && result->outcome < GATE_MISSING)
        result->outcome = GATE_MISSING;
    return *result;
}

static void hold_entry(struct gating *gating, struct placed_entry subject)
{
    const struct entry *const entry = subject.entry;
    const struct entry *const partner = gate_partner(subject.race, entry);
    if (*entry->missing_from)
        add_without_ratio(gating, subject, entry->on_baseline_side ? GATE_MISSING : GATE_UNCOMPARED,
                          format(gating->arena, "%s has nothing of that name", entry->missing_from));
    else if (partner)
        hold_pair(gating, subject, partner, 1);
    else if (*entry->gated_against)
        add_without_ratio(gating, subject, GATE_MISSING,
                          format(gating->arena, "%s is not in the race", entry->gated_against));
}

struct gate_result gate_within_run(struct arena *arena, const struct run *run)
{
    struct gating gating = {
        arena, {run->header.gate, .checks = NEW(arena, struct gate_check, 0), .shard = run->header.shard}};
    check_length(&gating, run, "the run");
    add_faults(&gating, run);
    for (const struct race *race = run->races; race < run->races + run->race_count; race++)
        for (size_t at = 0; !race->control && at < race->entry_count; at++)
            hold_entry(&gating, (struct placed_entry){race, &race->entries[at]});
    return conclude(&gating);
}

static bool answers_differ(const struct entry *old, const struct entry *new)
{
    return *old->answer_hash && *new->answer_hash && !same_text(old->answer_hash, new->answer_hash);
}

static void hold_match(struct gating *gating, const struct match *match, double drift)
{
    if (!match->new.entry)
        add_without_ratio(gating, match->old, GATE_MISSING, "it is only in the old run");
    else if (!match->old.entry)
        add_without_ratio(gating, match->new, GATE_UNCOMPARED, "it is only in the new run");
    else if (match_inputs_differ(match))
        add_without_ratio(gating, match->new, GATE_MISSING,
                          "the inputs differ; make both runs with the same --seed, --set and files");
    else if (answers_differ(match->old.entry, match->new.entry))
        add_without_ratio(
            gating, match->new, GATE_MISSING,
            "its answers have changed; if the new ones are right, measure the old run again, or "
            "make the runs with --unchecked");
    else
        hold_pair(gating, match->new, match->old.entry, drift);
}

struct gate_result gate_between_runs(struct arena *arena, const struct run *old, const struct run *new,
                                     struct gate gate)
{
    struct gating gating = {arena,
                            {gate, true, .checks = NEW(arena, struct gate_check, 0),
                             .warnings = run_differences(arena, &old->header, &new->header)}};
    check_length(&gating, old, "the old run");
    check_length(&gating, new, "the new run");
    add_faults(&gating, new);
    size_t count = 0;
    const struct match *const matches = match_runs(arena, old, new, &count);
    const struct drift drift = drift_between(arena, matches, count);
    for (size_t at = 0; at < count; at++)
        hold_match(&gating, &matches[at], drift.allowances[at]);
    if (drift.overall > 1 + OWN_DRIFT)
        names_add(arena, &gating.result.warnings,
                  format(arena,
                         "The new run is %.0f%% slower as a whole. Either the machine was busier or a change "
                         "slowed everything; to tell which, race both versions in one run.",
                         100 * (drift.overall - 1)));
    return conclude(&gating);
}
