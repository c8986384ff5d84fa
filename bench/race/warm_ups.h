/* The inputs that a new process solves before it is timed. They are never the ones that it is timed on. */
#pragma once

#include "bench/race/race.h"

/* While the batch holds the race's first inputs: draws up to `count`, and finds out from them whether the
 * source repeats itself. If it does, they come from a workload instead. */
bool draw_warm_ups(struct racing *racing, size_t count, struct error *error);
