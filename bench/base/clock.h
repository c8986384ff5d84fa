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

/* The kernel's account of a process's first thread. */
struct schedule_account {
    double running;
    double queued; /* ready to run, while others had its core */
};

/* A descriptor for read_schedule, or -1 where the kernel does not tell. */
int open_schedule(pid_t process);

/* All zeros without a descriptor. */
struct schedule_account read_schedule(int schedule);

double processor_seconds(const struct rusage *usage);

/* A stretch of time for which some code ran, in seconds. */
struct interval {
    double wall;
    double processor; /* of the code and of everything that it started */
    double queued;    /* ready to run, while others had its core */
    bool slept;       /* the code gave its core up of its own accord */
    bool alone; /* one thread of one process; several may queue behind each other, so their wait is unknown */
};

/* The wall time, less the wait for a core where that is known. The code's own sleeping and waiting count. */
double own_seconds(struct interval interval);
