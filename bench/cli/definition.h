/* Problems that the command line defines: programs on tests, a generator, files or nothing; and benchmarks.
 */
#pragma once

#include "bench/cli/cli.h"

/* Where the options define one, it becomes all of the catalogue. Refuses options that do not go together. */
bool define_own_problem(struct cli *cli);
