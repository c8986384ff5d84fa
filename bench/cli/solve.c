#include "bench/cli/deputy.h"
#include "bench/cli/solving.h"
#include "bench/worker/descriptors.h"
#include "bench/worker/pulse.h"

/* The one named; else the user's own, if there is just one; else the recommended one. */
static const struct code *choose(const struct listed_problem *problem, const struct names *named,
                                 struct error *error)
{
    if (named->count > 1 || problem->implementation_count == 0) {
        error_set(error, ERROR_INVALID, 0, "solve needs exactly one implementation");
        return NULL;
    }
    if (named->count == 1)
        return find_implementation(problem, named->items[0], error);
    const struct code *const last = &problem->implementations[problem->implementation_count - 1];
    const bool only_own = !is_shipped(last) && (problem->implementation_count == 1 || is_shipped(last - 1));
    return only_own ? last : recommended_implementation(problem);
}

/* Nothing is printed until every variant is solved, so that a failure leaves no half of an answer. */
static bool solve_and_print(const struct code *code, struct answers *answers, FILE *stream,
                            struct error *error)
{
    const struct problem *const problem = answers->problem;
    const size_t size = problem->size_of ? HOOK(problem, size_of)(answers->instance.data) : 0;
    if (!accepts_size(code, size))
        return refuse(error, "%s accepts up to %zu %s, and this input has %zu", code->name,
                      code->implementation->max_size, problem_items(problem), size);
    bool solved = true;
    for (unsigned index = 0; solved && index < answers->variants.count; index++)
        solved = solve_here(code->implementation, answers, index, &answers->items[index], error);
    for (unsigned index = 0; solved && index < answers->variants.count; index++)
        print_answer(problem, &answers->items[index], stream);
    return solved;
}

static bool solve(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    /* A deputy is given the libraries that it needs. */
    const bool may_name_library = choices->implementations.count > 0 && cli->options.loads.count == 0;
    if (!cli_load(cli) || !named_problem(cli) || (may_name_library && !cli_load_libraries(cli)))
        return false;
    const struct listed_problem *const problem = named_problem(cli);
    const struct code *const code = choose(problem, &choices->implementations, &cli->error);
    if (!code)
        return false;
    if (needs_deputy(cli))
        return run_deputy(cli, code->origin);
    struct answers answers;
    const char *const path = choices->operands.count > 1 ? choices->operands.items[1] : "-";
    const bool done = answers_open(&answers, problem->problem, choices->variant, path, &cli->error) &&
                      solve_and_print(code, &answers, cli->results, &cli->error);
    answers_free(&answers);
    return done;
}

const struct command solve_command = {
    .name = "solve",
    .operands = "PROBLEM [FILE]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Print the answer to an input",
    .example = "cranebench solve stacks input.txt > answer.txt",
    .options = "impl variant with timeout load",
    .run = solve,
};
