#include "bench/cli/answers.h"
#include "bench/cli/cli.h"

/* The one named; else the user's own, if there is just one; else the recommended one. */
static const struct listed_implementation *choose(const struct listed_problem *problem,
                                                  const struct names *named, struct error *error)
{
    if (named->count > 1 || problem->implementation_count == 0) {
        error_set(error, ERROR_INVALID, 0, "solve needs exactly one implementation");
        return NULL;
    }
    if (named->count == 1)
        return find_implementation(problem, named->items[0], error);
    const struct listed_implementation *const last =
        &problem->implementations[problem->implementation_count - 1];
    const bool only_own = last->origin && (problem->implementation_count == 1 || !last[-1].origin);
    return only_own ? last : recommended_implementation(problem);
}

/* Nothing is printed until every variant is solved, so that a failure leaves no half of an answer. */
static bool solve_and_print(const struct listed_implementation *listed, struct answers *answers,
                            struct error *error)
{
    const struct problem *const problem = answers->problem;
    const size_t size = problem->size_of ? problem->size_of(answers->instance.data) : 0;
    if (!accepts_size(listed->implementation, size))
        return refuse(error, "%s accepts up to %zu %s, and this input has %zu", listed->name,
                      listed->implementation->max_size, problem_items(problem), size);
    const int output = listed->origin ? divert_output() : NOT_DIVERTED;
    bool solved = true;
    for (unsigned variant = answers->variants.first; solved && variant <= answers->variants.last; variant++)
        solved = solve_here(listed->implementation, answers, variant, &answers->of_variant[variant], error);
    restore_output(output);
    for (unsigned variant = answers->variants.first; solved && variant <= answers->variants.last; variant++)
        print_answer(problem, &answers->of_variant[variant], stdout);
    return solved;
}

static enum exit_status solve(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    const struct listed_problem *const problem = cli_problem(cli);
    const struct listed_implementation *const listed =
        problem ? choose(problem, &choices->implementations, &cli->error) : NULL;
    if (!listed)
        return EXIT_REFUSED;
    struct answers answers;
    const char *const path = choices->operands.count > 1 ? choices->operands.items[1] : "-";
    const bool done = answers_open(&answers, problem->problem, choices->variant, path, &cli->error) &&
                      solve_and_print(listed, &answers, &cli->error);
    answers_free(&answers);
    return done_if(done);
}

const struct command solve_command = {
    .name = "solve",
    .operands = "PROBLEM [FILE]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Print the answer to an input, by the recommended implementation or the one named",
    .example = "cranebench solve PROBLEM input.txt > answer.txt",
    .options = "one-impl variant with load",
    .run = solve,
};
