#include "bench/cli/culprits.h"
#include "bench/cli/revisions.h"
#include "bench/cli/why.h"

/* As if the commit and its parent had been raced by `run` or `time`. */
static void suggest_why_for(struct cli *cli, const struct revision *commit, const struct step *step)
{
    const struct choices *const choices = &cli->options.choices;
    const struct names operands = choices->at_prompt ? choices->programs : choices->operands;
    struct names words = options_without(cli->arena, &cli->options, "operand");
    names_add(cli->arena, &words, format(cli->arena, "--revisions=%s,%s", commit[-1].name, commit->name));
    for (size_t index = 0; index < operands.count; index++)
        names_add(cli->arena, &words, operands.items[index]);
    const struct run_header header = {.command = choices->at_prompt ? "cranebench time" : "cranebench run",
                                      .argument_count = words.count,
                                      .arguments = words.items};
    suggest_why(cli->arena, &header, step->race, step->after, step->before);
}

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
            suggest_why_for(cli, to, largest);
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
    return done_if(!is_unsure);
}

/* Leaves the rest as `run` or `time` would have it. --input reads the typed operands again. */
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
        if (each->option || (each->value != range && !choices->at_prompt))
            options->typed[kept++] = *each;
    options->typed_count = kept;
    return range;
}

static enum exit_status run_bisection(struct cli *cli)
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
        return EXIT_REFUSED;
    describe_sides(cli->project, &cautions);
    for (size_t index = 0; index < cautions.count; index++)
        say(stderr, "cranebench: warning: %s", cautions.items[index]);
    print_answer(cli, &culprits);
    /* The answer says what could not be told. */
    *cli->error.message = '\0';
    return status_of(&culprits);
}

const struct command bisect_command = {
    .name = "bisect",
    .operands = "OLD..NEW [COMMAND... | PROBLEM...]",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "Find the commits that changed the speed or the answers of your code",
    .example = "cranebench bisect v1.7..main --with 'speed.c src/*.c -Isrc'",
    .options = "with program gbench filter build impl variant workload sizes set input vary tolerance "
               "unchecked tests "
               "generator reference checker checker-protocol allocator cores bisect-slowdown max-increase "
               "profile seed "
               "timeout memory " PROGRAM_OPTIONS,
    .run = run_bisection,
};
