/* How entries changed between two runs, whose machine may have drifted. */
#pragma once

#include "bench/analyse/limit.h"
#include "bench/analyse/matching.h"

/* In percent. */
#define DEFAULT_MAX_SLOWDOWN 10.0

/* Shares of the time. An entry is allowed the slowdown that the others in its race show, up to the first; and
 * then the second, for drift that only it feels. */
#define MOST_SHARED_DRIFT 0.20
#define OWN_DRIFT 0.10

struct drift {
    struct trial *trials; /* one for each match: its limit and, if it is timed, the new time over the old */
    double overall;       /* the median of those ratios; 1 if there is none */
};

/* `pooled`: every round of these runs had the same inputs, as in format version 1. */
struct drift drift_between(struct arena *arena, const struct match *matches, size_t count,
                           double max_slowdown, bool pooled);
