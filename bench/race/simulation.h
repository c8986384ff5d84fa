/* Counts that few virtual machines give: instructions, mispredicted branches and cache misses. */
#pragma once

#include "bench/race/race.h"

/* Has a seat that is sampled solve the batch in hand once more, on Valgrind's simulated processor. */
bool simulate(struct racing *racing, struct seat *seat, struct why_side *counts, struct error *error);
