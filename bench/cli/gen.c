#include "bench/cli/cli.h"

#include "bench/run/plan.h"
#include "bench/run/pool.h"

static bool print_instance(const struct listed_problem *listed, const struct choices *choices,
                           struct error *error)
{
    const struct problem *const problem = listed->problem;
    if (choices->workloads.count > 1 || choices->sizes.count > 1)
        return refuse(error, "gen takes one workload and one size");
    if (!problem->write || listed->workload_count == 0)
        return refuse(error, "%s has no %s", problem->name,
                      problem->write ? "workload" : "text format to write");
    const struct listed_workload *const workload =
        choices->workloads.count > 0 ? find_workload(listed, choices->workloads.items[0], error)
                                     : &listed->workloads[0];
    const size_t size = choices->sizes.count > 0 ? choices->sizes.items[0] : typical_size(problem);
    struct recipe recipe;
    if (!workload || !check_size(problem, size, error) ||
        !check_settings(&workload, 1, &choices->settings, error) ||
        !make_recipe(workload->workload, size, &choices->settings, &recipe, error))
        return false;
    struct buffer instance = {0};
    const bool generated = workload_generate(workload->workload, &recipe, choices->seed, 0, &instance);
    if (generated)
        problem->write(instance.data, stdout);
    buffer_free(&instance);
    return generated || refuse_memory(error);
}

static enum exit_status gen(struct cli *cli)
{
    const struct listed_problem *const problem = cli_problem(cli);
    return done_if(problem && print_instance(problem, &cli->options.choices, &cli->error));
}

const struct command gen_command = {
    .name = "gen",
    .operands = "PROBLEM",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print a seeded input",
    .example = "cranebench gen PROBLEM --size 10k --seed 7 > input.txt",
    .options = "workload size seed set with",
    .run = gen,
};
