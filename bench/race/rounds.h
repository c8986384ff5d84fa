/* Takes a race's samples in shuffled rounds, until its comparisons are settled or its time is spent. */
#pragma once

#include "bench/race/race.h"

bool run_rounds(struct racing *racing, struct error *error);
