/* How entries changed between two runs, whose rounds cannot be paired and whose machine may have drifted. */
#pragma once

#include "bench/stats/limit.h"
#include "bench/stats/matching.h"

/* In percent. */
#define DEFAULT_MAX_SLOWDOWN 10.0

/* Shares of the time. An entry is allowed the slowdown that the others in its race show, up to the first; and
 * then the second, for drift that only it feels. */
#define MOST_SHARED_DRIFT 0.20
#define OWN_DRIFT 0.10

/* Sets trials[i], new time over old, for each match that is timed, and `overall` to the median of their
 * ratios (1 if there is none). False: out of memory. */
bool drift_trials(const struct match *matches, size_t count, double max_slowdown, struct trial *trials,
                  double *overall);
