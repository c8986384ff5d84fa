/* Commands for the user to run next, made from the one that was typed. */
#pragma once

#include "bench/cli/cli.h"

/* `verify` for that code on a saved input. Without an input, it is the command that was typed. */
const char *repeating_command(const struct cli *cli, const struct batch *batch, const struct code *code,
                              const char *input);

/* Such a command, once its input has been copied to another path. */
const char *with_moved_input(struct arena *arena, const char *command, const char *input);

/* The `why` command that explains the gap between two entries of a race. */
const char *explaining_command(const struct cli *cli, const struct race *race, const struct entry *before,
                               const struct entry *after);
