/* The races of a run, grouped into sweeps over size. */
#pragma once

#include "bench/results/results.h"

/* The races that share a kind, problem, variant and workload. A file and a workload of one name stay apart.
 */
struct series {
    enum race_kind kind;
    const char *problem;
    const char *variant;
    const char *workload;
    bool from_file;
    size_t race_count;               /* at least 1 */
    const struct race *const *races; /* by size, then in the run's order: a size may repeat */
};

/* Points into the run, which must outlive it. */
struct series_list {
    size_t count;
    struct series *series;     /* in the order of their first races in the run */
    const struct race **races; /* what the series point into */
};

/* Takes O(n log n) time. False: out of memory, and there is nothing to free. */
bool series_group(const struct run *run, struct series_list *list);
void series_free(struct series_list *list);

/* Orders races by what makes a series; 0 if they belong to the same one. */
int series_order(const struct race *first, const struct race *second);
/* The same, and then by size. */
int race_order(const struct race *first, const struct race *second);
