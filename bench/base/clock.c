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

double queued_seconds(int schedule)
{
    char text[96];
    const ssize_t length = pread(schedule, text, sizeof text - 1, 0);
    text[length > 0 ? length : 0] = '\0';
    return (double)strtoull(text + strcspn(text, " "), NULL, 10) * 1e-9;
}

double processor_seconds(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * 1e-6;
}

double own_seconds(struct interval interval, size_t cores)
{
    if (!interval.slept)
        return fmin(interval.wall, interval.processor);
    /* Some of the queueing may have been behind the code's own threads, whose work must still count. */
    return fmin(interval.wall, fmax(interval.wall - interval.queued, interval.processor / (double)cores));
}
