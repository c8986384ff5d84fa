/* Clocks, and the share of an interval that is the code's own. */
#pragma once

#include <stdbool.h>
#include <sys/resource.h>
#include <sys/types.h>
#include <time.h>

static inline double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Stands still while the process is suspended. Whoever waits must read it at least once a second. */
double awake_seconds(void);

/* A descriptor for queued_seconds, or -1 where the kernel does not tell. */
int open_schedule(pid_t process);

/* How long the process's first thread has stood ready while others had its core; 0 without a descriptor. */
double queued_seconds(int schedule);

double processor_seconds(const struct rusage *usage);

struct interval {
    double wall;
    double processor;
    double queued;
    bool slept; /* the code gave its core up of its own accord */
};

/* The time that the code would have taken with its `cores` to itself. Its own sleeping and waiting count. */
double own_seconds(struct interval interval, size_t cores);
