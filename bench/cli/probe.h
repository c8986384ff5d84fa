/* Races two commits against each other, for a bisection. Nothing is stored. */
#pragma once

#include "bench/analyse/steps.h"
#include "bench/cli/cli.h"

/* Builds the commit, and compiles each --with there. If that fails, `*built` is false and the error says why.
 */
bool probe_build(struct cli *cli, struct revision *commit, bool *built);

/* Which races to run, and for how long. */
struct probing {
    const struct step *focus;   /* its race gets the time for a verdict; may be NULL */
    const struct steps *others; /* their races get a quick look; NULL for all races */
    bool thorough; /* each goes on as long as a gate does, and so meets costs that fall on few calls */
};

/* Adds what changed from the one commit to the other. */
bool probe_steps(struct cli *cli, struct revision from, struct revision to, struct probing probing,
                 struct steps *steps);
