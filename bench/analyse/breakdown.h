/* From a profiler's samples to each function's time, and to the changes that are more than noise. */
#pragma once

#include "bench/base/arena.h"
#include "bench/model/why.h"

/* Time that one side spent at one place, in all of a round's calls together. */
struct spent {
    size_t side;
    size_t round;
    const char *function;
    const char *file; /* empty if it is not known */
    size_t line;
    double ns;
};

struct profile_samples {
    size_t rounds;       /* at least LEAST_ROUNDS */
    const double *calls; /* in each round, on either side */
    size_t count;
    struct spent *items;
};

/* Fills in the rows, and the lines of the sides that `why` has. `race_ns` are the sides' times without the
 * profiler, and 0 for a second side that is not there. There is at least one sample; they are reordered. */
void break_down(struct arena *arena, const struct profile_samples *samples, const double race_ns[2],
                struct why *why);
