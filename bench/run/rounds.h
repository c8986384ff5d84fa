/* Takes a race's samples in shuffled rounds, until its comparisons are settled or its time is spent. */
#pragma once

#include "bench/run/plan.h"

enum { MOST_ENTRIES = MOST_CONTESTANTS * MOST_ALLOCATORS };

struct rounds {
    /* Adds a sample to the entry, or gives it a status that has no time. */
    bool (*sample)(void *context, size_t entry, struct error *error);
    double (*now)(void *context);
    void *context;
    struct random shuffle;
    const struct problem_note *problem;
    double max_slowdown;
    double extra_seconds; /* for rounds after the first look; infinite to take every round, needed or not */
};

/* Samples the entries that have a timed status. `extra_spent` is the time taken after the first look. */
bool run_rounds(struct race *race, struct rounds *rounds, double *extra_spent, struct error *error);
