/* What came of asking a worker or a program for something. */
#pragma once

#include "bench/model/results.h"
#include "bench/process/environment.h"

/* Times and metrics are for one input. */
struct attempt {
    enum status status;
    const char *reason;
    size_t failed_input;
    bool while_warming; /* failed_input is then among the inputs for warming up */
    double calls;       /* that were timed */
    double seconds;     /* without the wait for a core, if it `knows_wait` */
    double wall_seconds;
    bool knows_wait;
    bool slept;                  /* it gave up its core of its own accord */
    double cost;                 /* seconds, with all that is done around each solve */
    double first_seconds;        /* of a metered job's first solve, or of a program's run */
    const char *library_version; /* of the Google Benchmark that timed it; or NULL */
    double metrics[METRICS];
    size_t slowest_input; /* that took METRIC_SLOWEST */
    size_t counter_count;
    struct counter *counters;
    size_t answer_bytes; /* the longest answer */
    bool parallel;       /* it started threads, or uses OpenMP */
    /* What it printed: after a failure, or when that was asked for. */
    const char *output;
    const char *errors;
};

/* An `ok` attempt with nothing measured. */
struct attempt empty_attempt(void);

PRINTF_LIKE(4)
void attempt_fail(struct arena *arena, struct attempt *attempt, enum status status, const char *format, ...);

/* For the keeper's child, which ended without finishing. */
void attempt_fail_by_ending(struct arena *arena, struct attempt *attempt, const struct keeper *keeper);

/* The standard error of the keeper's last child: its start if a sanitizer wrote it, else its end. */
const char *kept_errors(struct arena *arena, const struct keeper *keeper);

/* The last few lines of such a text, as one line. */
const char *last_lines(struct arena *arena, const char *errors);
