/* Reading the JSON that a Google Benchmark program writes. */
#pragma once

#include "bench/process/attempt.h"

/* Fills the attempt with the times or the failure of one case: that which follows `earlier_cases` others. The
 * text is cut up. */
void read_benchmark(struct arena *arena, char *text, size_t earlier_cases, struct attempt *attempt);
