#include "bench/cli/publish.h"

#include "bench/model/store.h"

enum { DEFAULT_MAX_SLOWDOWN = 10 };

static bool compare_runs(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    struct run old_run;
    struct run new_run;
    if (!store_load(cli->arena, choices->operands.items[0], &old_run, &cli->error) ||
        !store_load(cli->arena, choices->operands.items[1], &new_run, &cli->error))
        return false;
    if ((old_run.header.version == 1) != (new_run.header.version == 1))
        return refuse(
            &cli->error,
            "the %s run is in format version 1, whose samples looped over a pool of inputs, so its times "
            "cannot be held against later ones; measure that commit again with this cranebench",
            old_run.header.version == 1 ? "old" : "new");
    struct gate gate = choices->gate;
    gate_limit(cli->arena, &gate, METRIC_TIME, DEFAULT_MAX_SLOWDOWN);
    const struct gate_result result = gate_between_runs(cli->arena, &old_run, &new_run, gate);
    print_gate(cli, &result);
    return true;
}

const struct command compare_command = {
    .name = "compare",
    .operands = "OLD NEW",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Compare two stored runs, and exit 1 if anything got slower or broke",
    .example = "cranebench compare results/before results/latest --max-slowdown 10",
    .options = GATE_OPTIONS,
    .run = compare_runs,
};
