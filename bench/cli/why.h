/* The parts of `why` that `run` calls. */
#pragma once

#include "bench/cli/cli.h"
#include "bench/race/race.h"

/* Leaves one race of one or two entries in the plan. If there is a choice, it races them all briefly to make
 * it. */
bool keep_widest_race(struct cli *cli, struct plan *plan);

/* Sets the race's inquiry: in `why`, and for a problem's leading pair in a run that leaves the problem whole.
 */
void plan_inquiry(const struct choices *choices, const struct plan *plan, struct racing *racing);
