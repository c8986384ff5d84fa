#include "bench/cli/deputy.h"
#include "bench/kinds/settings.h"
#include "bench/kinds/sweep.h"
#include "bench/worker/pulse.h"

static bool print_instance(struct cli *cli, const struct listed_problem *listed)
{
    const struct choices *const choices = &cli->options.choices;
    const struct problem *const problem = listed->problem;
    struct error *const error = &cli->error;
    if (choices->workloads.count > 1 || choices->sizes.count > 1 || combination_count(choices->settings) > 1)
        return refuse(error, "gen takes one workload, one size and one value of each setting");
    if (!problem->write || listed->workload_count == 0)
        return refuse(error, "%s has no %s", problem->name,
                      problem->write ? "workload" : "text format to write");
    const struct listed_workload *const chosen =
        choices->workloads.count > 0 ? find_workload(listed, choices->workloads.items[0], error)
                                     : listed->workloads;
    const size_t size = choices->sizes.count > 0 ? choices->sizes.items[0] : typical_size(problem);
    if (!chosen || !check_size(problem, size, error) ||
        !check_settings(cli->arena, &chosen->workload, 1, choices->settings, error))
        return false;
    const struct recipe recipe =
        make_recipe(chosen->workload, size, combination(cli->arena, choices->settings, 0));
    struct buffer instance = {0};
    pulse_enter("generate");
    const bool generated =
        workload_generate(chosen->workload, &recipe, choices->seed, cli->options.index, &instance);
    if (generated)
        HOOK(problem, write)(instance.data, cli->results);
    buffer_free(&instance);
    return generated || refuse_memory(error);
}

static bool gen(struct cli *cli)
{
    const struct listed_problem *const problem = cli_load(cli) ? named_problem(cli) : NULL;
    return problem && (needs_deputy(cli) ? run_deputy(cli, NULL) : print_instance(cli, problem));
}

const struct command gen_command = {
    .name = "gen",
    .operands = "PROBLEM",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print an input for a problem, made from a seed",
    .example = "cranebench gen stacks --size 10k --seed 7 > input.txt",
    .options = "workload size seed index set with timeout load",
    .run = gen,
};
