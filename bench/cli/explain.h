/* Shows a user why an entry failed: the simplest input found, both answers, and how to see it again. */
#pragma once

#include "bench/cli/cli.h"

struct explanations {
    const char *folder; /* NULL until one is needed, which makes a new one */
    struct names told;
};

/* Prints the failure, saves its input and puts both in the seat's entry; once for an entry in a command. */
bool explain_failure(struct cli *cli, const struct batch *batch, const struct seat *seat,
                     struct explanations *explanations);
