/* Pairs the entries of two runs by their labels. */
#pragma once

#include "bench/base/arena.h"
#include "bench/model/results.h"

/* Both are NULL when the run lacks the entry. */
struct placed_entry {
    const struct race *race;
    const struct entry *entry;
};

struct match {
    struct placed_entry old;
    struct placed_entry new;
};

/* Returns `*count` matches, in O(n log n) time. Those of one race are adjacent. Controls are left out. */
struct match *match_runs(struct arena *arena, const struct run *old_run, const struct run *new_run,
                         size_t *count);

/* The side that has the entry; the new one if both do. */
struct placed_entry match_subject(const struct match *match);

/* Whether both runs have the entry, one of them with a time, and their inputs are known to differ. */
bool match_inputs_differ(const struct match *match);
