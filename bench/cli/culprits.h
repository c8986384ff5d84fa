/* Which commits changed the speed or the answers?
 *
 * The two ends meet in every race. The history is then bisected in the one race where they differ most, and
 * what that finds is raced wherever they differ. A difference that is still not accounted for gets a
 * bisection too.
 */
#pragma once

#include "bench/cli/cli.h"
#include "bench/report/history_text.h"

/* Set the commits, and leave the rest zero. */
bool find_culprits(struct cli *cli, struct culprits *culprits);
