/* Google Benchmark behind a C interface. */
#pragma once

#include "impl/core/linkage.h"

BEGIN_C_LINKAGE

/* `before` and `after` run right beside `run`, outside the clock. */
struct timed_work {
    void (*before)(void *context);
    void (*run)(void *context);
    void (*after)(void *context);
    void *context;
};

/* The wall time of `run`, in seconds. Starting and stopping the library's clocks adds about 0.3 µs. */
double shim_time(const struct timed_work *work);

END_C_LINKAGE
