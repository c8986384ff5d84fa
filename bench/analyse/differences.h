/* What differs between two runs, besides the code. */
#pragma once

#include "bench/base/text.h"
#include "bench/model/results.h"

/* A sentence for each difference in machine or build, and for each warning that either run gave. */
struct names run_differences(struct arena *arena, const struct run_header *old, const struct run_header *new);
