/* A short piece of `verify` before a run. Races keep to a few round sizes, where many mistakes do not show.
 */
#include "bench/cli/verifying.h"

/* The races of one lineup. */
struct races {
    struct planned_race *first;
    struct planned_race *end;
};

/* The user's entries, on the inputs that they are raced on and those that are only for checks. */
static struct lineup lineup_to_check(struct arena *arena, const struct choices *choices,
                                     const struct lineup *raced)
{
    enum { LARGEST_FILE = 1 << 22 };
    const struct listed_problem *const problem = raced->problem;
    struct lineup lineup = {problem, raced->variant};
    for (const struct entry *entry = raced->entries; entry < raced->entries + raced->count; entry++) {
        if (is_shipped(entry->code) || !status_is_timed(entry->status))
            continue;
        *PUSH(arena, lineup.entries, lineup.count) = *entry;
        lineup.has_programs |= entry->code->command != NULL;
    }
    /* A race checks a given input itself, but does not examine it. */
    for (const struct source *source = raced->sources; source < raced->sources + raced->source_count;
         source++)
        if (source->count == 0 ? !source->one_size
                               : problem->problem->every_size_to > 0 && source->size <= LARGEST_FILE)
            *PUSH(arena, lineup.sources, lineup.source_count) = *source;
    for (size_t index = 0;
         choices->workloads.count + choices->inputs.count == 0 && index < problem->workload_count; index++)
        if (problem->workloads[index].workload->verify_only)
            *PUSH(arena, lineup.sources, lineup.source_count) =
                workload_source(problem, &problem->workloads[index]);
    return lineup;
}

static void fail_in_races(struct races races, const struct entry *failed)
{
    bool has_evidence = false;
    for (struct planned_race *planned = races.first; planned < races.end; planned++)
        for (struct entry *entry = planned->race.entries;
             entry < planned->race.entries + planned->race.entry_count; entry++) {
            if (!same_text(entry->implementation, failed->implementation))
                continue;
            entry->status = failed->status;
            entry->reason = failed->reason;
            entry->failed_early = true;
            entry->failure = has_evidence ? entry->failure : failed->failure;
            has_evidence = true;
        }
}

static bool check_races(struct cli *cli, struct races races, struct explanations *explanations)
{
    struct lineup lineup = lineup_to_check(cli->arena, &cli->options.choices, races.first->lineup);
    if (lineup.count == 0 || lineup.source_count == 0)
        return true;
    struct verifying *const verifying = verifying_open(cli, &lineup, SCRUTINY_EXAMINE, explanations);
    verifying->deadline = cli->environment.now() + FIRST_CHECK_SECONDS;
    verifying->batch_limit = 1;
    verifying->smallest_race = SIZE_MAX;
    for (const struct planned_race *planned = races.first; planned < races.end; planned++) {
        verifying->smallest_race = smaller(verifying->smallest_race, planned->race.size);
        verifying->largest_race =
            planned->race.size > verifying->largest_race ? planned->race.size : verifying->largest_race;
    }
    /* A function that does not end on a few bytes is not merely slow. */
    const size_t every_size_to = lineup.problem->problem->every_size_to;
    if (verifying->smallest_race < every_size_to)
        verifying->smallest_race = every_size_to;
    const bool done = lineup.sources->count > 0 ? try_given(verifying) : try_briefly(verifying);
    verifying_close(verifying);
    size_t reached = 0;
    for (size_t index = 0; index < lineup.count; index++) {
        if (verifying->tallies[index].failed)
            fail_in_races(races, &lineup.entries[index]);
        reached = verifying->tallies[index].largest > reached ? verifying->tallies[index].largest : reached;
    }
    if (done && lineup.sources->count == 0 && reached < smaller(every_size_to, verifying->largest_race) &&
        is_out_of_time(verifying))
        say_warning("there was time to check sizes only up to %zu; `cranebench verify` goes "
                    "further",
                    reached);
    /* A generator or a reference need not cope with sizes that the user did not ask for. */
    if (!done && !keepers_interruption())
        say_warning("small inputs were not all checked, because %s", cli->error.message);
    return !keepers_interruption() || refuse(&cli->error, "interrupted");
}

bool check_first(struct cli *cli, const struct plan *plan, size_t first, struct explanations *explanations)
{
    bool going = true;
    struct races races = {.end = plan->races + first};
    while (going && !cli->options.choices.unchecked && races.end < plan->races + plan->count) {
        for (races.first = races.end;
             races.end < plan->races + plan->count && races.end->lineup == races.first->lineup;)
            races.end++;
        going = check_races(cli, races, explanations);
    }
    return going;
}
