/* `run` on the commands that are its operands, with no time limit and all the cores. */
#include "bench/base/machine.h"
#include "bench/cli/cli.h"

#include <math.h>

void take_as_commands(struct cli *cli)
{
    struct choices *const choices = &cli->options.choices;
    choices->at_prompt = true;
    choices->programs = choices->operands;
    choices->operands = (struct names){0};
    if (!options_have(&cli->options, "timeout"))
        choices->timeout = INFINITY;
    if (!options_have(&cli->options, "cores"))
        choices->cores = machine_cores();
}

static bool time_commands(struct cli *cli)
{
    take_as_commands(cli);
    return run_command.run(cli);
}

const struct command time_command = {
    .name = "time",
    .operands = "COMMAND...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "Time shell commands against each other, or sweep a setting in them",
    .example = "cranebench time --vary level=1..9 'gzip -{level} -c corpus'",
    .options =
        PROGRAM_OPTIONS " " REVISION_OPTIONS " " GATE_OPTIONS
                        " vary tolerance unchecked baseline cores timeout memory out replace export-markdown",
    .run = time_commands,
};
