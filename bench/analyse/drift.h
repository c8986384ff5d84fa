/* How much slower the machine may have been in a second run. */
#pragma once

#include "bench/analyse/matching.h"

/* Shares of the time. An entry is allowed the slowdown that the others in its race show, up to
 * MOST_SHARED_DRIFT; and OWN_DRIFT more, for drift that only it feels. */
#define MOST_SHARED_DRIFT 0.20
#define OWN_DRIFT 0.10

struct drift {
    const double *allowances; /* for each match, the factor by which its limit on time is raised */
    double overall;           /* the median of the new times over the old; 1 if there is none */
};

struct drift drift_between(struct arena *arena, const struct match *matches, size_t count);
