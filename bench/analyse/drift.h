/* What may have changed between two runs, besides the code. */
#pragma once

#include "bench/analyse/matching.h"
#include "bench/base/text.h"

/* Shares of the time. An entry is allowed the slowdown that the others in its race show, up to the first; and
 * then the second, for drift that only it feels. */
#define MOST_SHARED_DRIFT 0.20
#define OWN_DRIFT 0.10

struct drift {
    const double *allowances; /* for each match, the factor by which its limit on time is raised */
    double overall;           /* the median of the new times over the old; 1 if there is none */
};

struct drift drift_between(struct arena *arena, const struct match *matches, size_t count);

/* A sentence for each difference in machine or build, and for each warning that either run gave. */
struct names run_differences(struct arena *arena, const struct run_header *old, const struct run_header *new);
