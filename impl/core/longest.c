#include "impl/core/longest.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { REPLAYS = 3, CLOCK_READINGS = 16 };

struct laps {
    float *least_ns;
    size_t capacity;
    size_t count;
    int64_t started_ns;
};

static int64_t now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

void laps_start(struct laps *laps)
{
    laps->count = 0;
    laps->started_ns = now_ns();
}

void laps_mark(struct laps *laps)
{
    const int64_t ended_ns = now_ns();
    const float lap_ns = (float)(ended_ns - laps->started_ns);
    if (laps->count < laps->capacity) {
        float *const least_ns = &laps->least_ns[laps->count++];
        *least_ns = lap_ns < *least_ns ? lap_ns : *least_ns;
    }
    laps->started_ns = ended_ns;
}

static double clock_cost_ns(void)
{
    float least_ns = INFINITY;
    struct laps empty = {.least_ns = &least_ns, .capacity = 1};
    for (int reading = 0; reading < CLOCK_READINGS; reading++) {
        laps_start(&empty);
        laps_mark(&empty);
    }
    return least_ns;
}

enum outcome longest_operation(lap_replay *replay, const void *context, size_t operations, double *longest_ns)
{
    struct laps laps = {.least_ns = malloc((operations + 1) * sizeof(float)), .capacity = operations};
    if (!laps.least_ns)
        return OUT_OF_MEMORY;
    for (size_t lap = 0; lap < operations; lap++)
        laps.least_ns[lap] = INFINITY;
    enum outcome outcome = SOLVED;
    for (int round = 0; outcome == SOLVED && round < REPLAYS; round++)
        outcome = replay(context, &laps);
    if (outcome == SOLVED && laps.count > 0) {
        float longest = 0;
        for (size_t lap = 0; lap < laps.count; lap++)
            longest = laps.least_ns[lap] > longest ? laps.least_ns[lap] : longest;
        *longest_ns = fmax(longest - clock_cost_ns(), 0);
    }
    free(laps.least_ns);
    return outcome;
}
