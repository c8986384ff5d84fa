#include "bench/cli/culprits.h"
#include "bench/cli/revisions.h"
#include "bench/cli/suggest.h"
#include "bench/kinds/revisions/commits.h"

static void print_answer(struct cli *cli, const struct culprits *culprits)
{
    const struct names lines = culprit_lines(cli->arena, culprits, cli->options.choices.gate);
    for (size_t index = 0; index < lines.count; index++)
        say(stdout, "%s", lines.items[index]);
    for (size_t index = 0; index < culprits->count; index++) {
        const struct suspect *const suspect = &culprits->suspects[index];
        const struct step *const largest = ((const struct steps *)suspect->span.evidence)->items;
        const struct revision *const to = &culprits->commits.items[suspect->span.to];
        struct revision merged;
        if (suspect->cause != CAUSE_COMMIT)
            continue;
        if (find_revision(&cli->project->repository, format(cli->arena, "%s^2", to->commit), &merged,
                          &cli->error))
            say(stdout, "%.10s is a merge. To look inside it, bisect %.10s..%.10s.", to->commit,
                to[-1].commit, merged.commit);
        if (largest->metric == METRIC_TIME && largest->is_worse)
            say(stdout, "To see why %.10s is slower: %s", to->commit,
                explaining_command(cli, largest->race, largest->before, largest->after));
    }
}

static enum exit_status status_of(const struct culprits *culprits)
{
    bool is_unsure = culprits->doubts.count > 0;
    if (any_is_worse(&culprits->ends))
        return EXIT_FOUND_FAULT;
    for (size_t index = 0; index < culprits->count; index++) {
        if (any_is_worse(culprits->suspects[index].span.evidence))
            return EXIT_FOUND_FAULT;
        is_unsure |= culprits->suspects[index].cause == CAUSE_UNSURE;
    }
    return is_unsure ? EXIT_NO_ANSWER : EXIT_DONE;
}

/* Takes the range out of the options, which are then those of a `run`, or with commands those of a `time`. */
static const char *take_range(struct cli *cli)
{
    struct options *const options = &cli->options;
    struct choices *const choices = &options->choices;
    const char *const range = *choices->operands.items;
    size_t kept = 0;
    choices->operands = (struct names){choices->operands.count - 1, choices->operands.items + 1};
    if (choices->with.count + choices->programs.count == 0)
        take_as_commands(cli);
    for (const struct typed *each = options->typed; each < options->typed + options->typed_count; each++)
        if (!same_text(each->option, OPERAND) || (each->value != range && !choices->at_prompt))
            options->typed[kept++] = *each;
    options->typed_count = kept;
    return range;
}

static bool run_bisection(struct cli *cli)
{
    struct choices *const choices = &cli->options.choices;
    struct culprits culprits = {0};
    struct names cautions = {0};
    const char *const range = take_range(cli);
    choices->gate = step_limits(cli->arena, choices->gate);
    /* Built-ins have no history here. */
    if (!choices->at_prompt && choices->implementations.count == 0)
        names_add(cli->arena, &choices->implementations, "none");
    if (!open_project(cli) || !list_range(&cli->project->repository, range, &culprits.commits, &cli->error) ||
        !find_culprits(cli, &culprits))
        return false;
    describe_sides(cli->project, &cautions);
    say_warnings(cautions.items, cautions.count);
    print_answer(cli, &culprits);
    cli->status = status_of(&culprits);
    return true;
}

const struct command bisect_command = {
    .name = "bisect",
    .operands = "OLD..NEW [COMMAND... | PROBLEM...]",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "Find the commits that changed your code's speed or answers",
    .example = "cranebench bisect v1.7..main --with 'speed.c src/*.c -Isrc'",
    .options = RACE_OPTIONS " build max-slowdown max-increase",
    .run = run_bisection,
};
