/* A short piece of `verify` before a run. Races keep to a few round sizes, where many mistakes do not show.
 */
#include "bench/cli/verifying.h"

static size_t larger(size_t first, size_t second)
{
    return first > second ? first : second;
}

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
    /* A race checks the answer to a user's file, but only this check moves the file about in memory. */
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

/* Only its first race keeps the evidence. */
static void fail_in_races(const struct plan *races, const struct entry *failed)
{
    bool has_evidence = false;
    for (const struct planned_race *planned = races->races; planned < races->races + races->count; planned++)
        for (size_t index = 0; index < planned->race.entry_count; index++) {
            struct entry *const entry = &planned->race.entries[index];
            if (!same_text(entry->implementation, failed->implementation))
                continue;
            entry->status = failed->status;
            entry->reason = failed->reason;
            entry->failed_early = true;
            entry->failure = has_evidence ? entry->failure : failed->failure;
            has_evidence = true;
        }
}

/* `races` are all of one lineup. */
static void check_lineup(struct cli *cli, const struct plan *races, struct explanations *explanations)
{
    struct lineup lineup = lineup_to_check(cli->arena, &cli->options.choices, races->races->lineup);
    if (lineup.count == 0 || lineup.source_count == 0)
        return;
    const size_t every_size_to = lineup.problem->problem->every_size_to;
    size_t smallest = SIZE_MAX;
    size_t largest = 0;
    for (size_t index = 0; index < races->count; index++) {
        smallest = smaller(smallest, races->races[index].race.size);
        largest = larger(largest, races->races[index].race.size);
    }
    struct verifying *const verifying = verifying_open(cli, &lineup, SCRUTINY_EXAMINE, explanations);
    verifying->deadline = cli->environment.now() + FIRST_CHECK_SECONDS;
    verifying->batch_limit = 1;
    /* A function that does not end on a few bytes is not merely slow. */
    verifying->must_finish_to = larger(smallest, every_size_to);
    const bool is_given = lineup.sources->count > 0;
    const bool done = is_given ? try_given(verifying) : try_briefly(verifying, largest);
    verifying_close(verifying);
    size_t reached = 0;
    for (size_t index = 0; index < lineup.count; index++) {
        if (verifying->tallies[index].failed)
            fail_in_races(races, &lineup.entries[index]);
        reached = larger(reached, verifying->tallies[index].largest);
    }
    if (done && !is_given && reached < smaller(every_size_to, largest) && is_out_of_time(verifying))
        say_warning("there was time to check sizes only up to %zu; `cranebench verify` goes further",
                    reached);
    /* A generator or a reference need not cope with sizes that the user did not ask for. */
    if (!done && !keepers_interruption())
        say_warning("small inputs were not all checked, because %s", cli->error.message);
}

bool check_first(struct cli *cli, const struct plan *plan, size_t first, struct explanations *explanations)
{
    for (size_t end = first; !cli->options.choices.unchecked && first < plan->count; first = end) {
        while (end < plan->count && plan->races[end].lineup == plan->races[first].lineup)
            end++;
        check_lineup(cli, &(struct plan){plan->profile, end - first, plan->races + first}, explanations);
        if (keepers_interruption())
            return refuse(&cli->error, "interrupted");
    }
    return true;
}
