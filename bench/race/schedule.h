/* Takes a race's rounds, with a look every few, until its comparisons are settled or its time is spent. */
#pragma once

#include "bench/race/race.h"

bool run_rounds(struct racing *racing, struct error *error);
