/* Google Benchmark behind a C interface. */
#pragma once

#include "impl/core/linkage.h"

#include <stdbool.h>

BEGIN_C_LINKAGE

/* A sample is timed in sections. `before` and `after` run right beside each, outside the clock. */
struct timed_loop {
    bool (*before)(void *context); /* false when there are no more sections */
    void (*run)(void *context);
    double (*after)(void *context, double wall_seconds); /* returns the seconds that count */
    void *context;
};

/* The sum of those seconds; negative if the library reported none. */
double shim_time(const struct timed_loop *loop);

END_C_LINKAGE
