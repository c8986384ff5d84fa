#include "bench/base/clock.h"

#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static volatile sig_atomic_t continued;

static void note_continuation(int signal __attribute__((unused)))
{
    continued = true;
}

double awake_seconds(void)
{
    /* A frozen container gets no signal when it thaws, so a long silence counts as suspension too. */
    static const double longest_silence = 5;
    static double last;
    static double awake;
    const double now = clock_seconds();
    if (last == 0)
        sigaction(SIGCONT, &(struct sigaction){.sa_handler = note_continuation, .sa_flags = SA_RESTART},
                  NULL);
    else if (!continued && now - last < longest_silence)
        awake += now - last;
    continued = false;
    last = now;
    return awake;
}

int open_schedule(pid_t process)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/schedstat", (long)process);
    return open(path, O_RDONLY | O_CLOEXEC);
}

struct schedule_account read_schedule(int schedule)
{
    char text[96];
    const ssize_t length = pread(schedule, text, sizeof text - 1, 0);
    text[length > 0 ? length : 0] = '\0';
    return (struct schedule_account){(double)strtoull(text, NULL, 10) * 1e-9,
                                     (double)strtoull(text + strcspn(text, " "), NULL, 10) * 1e-9};
}

double processor_seconds(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * 1e-6;
}

double own_seconds(struct interval interval)
{
    if (!interval.alone)
        return interval.wall;
    /* Without a sleep, processor time is all of the code's own time. It is coarser, so wall time caps it. */
    return fmin(interval.wall, interval.slept ? fmax(interval.wall - interval.queued, interval.processor)
                                              : interval.processor);
}
