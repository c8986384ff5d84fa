/* Google Benchmark behind a C interface. */
#pragma once

#include "impl/core/linkage.h"

#include <stdbool.h>
#include <stdint.h>

BEGIN_C_LINKAGE

/* `before` and `after` run right beside the timed part, with none of the library's own work in between. */
struct timed_loop {
    uint64_t (*before)(void *context); /* returns the number of iterations */
    void (*run)(void *context, uint64_t iterations);
    void (*after)(void *context);
    void *context;
};

struct loop_time {
    uint64_t iterations;
    double real_seconds;
    double cpu_seconds;
};

/* Times the loop once. Call it once in a process. */
bool shim_time(const struct timed_loop *loop, struct loop_time *time);

END_C_LINKAGE
