/* Quicksort on three pegs, down to groups that are small enough for some other method. */
#pragma once

#include "impl/hanoi/hanoi.h"

/* The top `disks` of peg `from`, which are to end sorted on top of peg `to`. That may be the same peg. */
struct group {
    const uint32_t
        *radii; /* from the bottom up; OPTIMAL_DISKS of them may be loaded, however few there are */
    uint32_t disks;
    unsigned from;
    unsigned to;
};

/* Adds moves that sort the group and leave alone whatever lies under it. */
typedef void group_sorter(const struct group *group, struct plan *plan);

/* Halves the tower until each group is in order one way up or the other, or has at most `small` disks and
 * goes to `sort_small`. */
enum outcome sort_by_halves(const struct hanoi *hanoi, size_t small, group_sorter *sort_small,
                            struct plan *plan);

/* The group_sorter for up to OPTIMAL_DISKS disks. */
void sort_from_table(const struct group *group, struct plan *plan);

/* Carrying a group to another peg turns it over. This is how many carries sort it, or -1 if none do. */
int carries_to_sort(const struct group *group);
void carry(const struct group *group, int carries, struct plan *plan);
