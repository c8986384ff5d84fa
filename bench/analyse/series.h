/* The races of a run, grouped into sweeps over size. */
#pragma once

#include "bench/base/arena.h"
#include "bench/model/results.h"

/* The races that share every label but the size. A file and a workload of one name stay apart, and so do
 * controls, and races between allocators. */
struct series {
    const char *kind;
    const char *problem;
    size_t race_count;               /* at least 1 */
    const struct race *const *races; /* by size, then in the run's order: a size may repeat */
};

/* Points into the run, which must outlive it. */
struct series_list {
    size_t count;
    struct series *series; /* in the order of their first races in the run */
};

/* Takes O(n log n) time. */
struct series_list series_of_run(struct arena *arena, const struct run *run);

/* Orders races by what makes a series; 0 if they belong to the same one. */
int series_order(const struct race *first, const struct race *second);
/* The same, and then by size. */
int race_order(const struct race *first, const struct race *second);
