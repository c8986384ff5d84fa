#include "bench/cli/publish.h"

#include "bench/model/store.h"

enum { DEFAULT_MAX_SLOWDOWN = 10 };

static enum exit_status compare_runs(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    struct run old_run;
    struct run new_run;
    if (!store_load(cli->arena, choices->operands.items[0], &old_run, &cli->error) ||
        !store_load(cli->arena, choices->operands.items[1], &new_run, &cli->error))
        return EXIT_REFUSED;
    if ((old_run.header.version == 1) != (new_run.header.version == 1))
        return done_if(refuse(
            &cli->error,
            "the %s run is in format version 1, whose samples looped over a pool of inputs, so its times "
            "cannot be held against later ones; measure that commit again with this cranebench",
            old_run.header.version == 1 ? "old" : "new"));
    struct gate gate = choices->gate;
    gate_limit(cli->arena, &gate, METRIC_TIME, DEFAULT_MAX_SLOWDOWN);
    const struct gate_result result = gate_between_runs(cli->arena, &old_run, &new_run, gate);
    *cli->error.message = '\0';
    return print_gate(cli->arena, &result);
}

const struct command compare_command = {
    .name = "compare",
    .operands = "OLD NEW",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Hold one stored run against another, and exit 1 if anything got slower or broke",
    .example = "cranebench compare results/before results/latest --max-slowdown 10",
    .options = "max-slowdown max-increase allow-unsure",
    .run = compare_runs,
};
