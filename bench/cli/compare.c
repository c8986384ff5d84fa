#include "bench/cli/publish.h"

#include "bench/model/store.h"

static enum exit_status compare(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    struct run old_run;
    struct run new_run;
    if (!store_load(cli->arena, choices->operands.items[0], &old_run, &cli->error) ||
        !store_load(cli->arena, choices->operands.items[1], &new_run, &cli->error))
        return EXIT_REFUSED;
    return status_of_gate(report_comparison(&old_run, &new_run, choices->max_slowdown, stdout, &cli->error));
}

const struct command compare_command = {
    .name = "compare",
    .operands = "OLD NEW",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Hold one stored run against another, and exit 1 if anything got slower or broke",
    .example = "cranebench compare results/before results/latest --max-slowdown 10",
    .options = "max-slowdown",
    .run = compare,
};
