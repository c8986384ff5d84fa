/* Breadth-first search over the layouts of a few disks, a level at a time. */
#pragma once

#include "impl/hanoi/hanoi.h"

enum { SEARCH_MOST_DISKS = 10 };

/* A layout is where every disk lies, packed into one word that is never 0. This is the layout with all of
 * `radii` (each from 1 to 15, from the bottom up) on one peg. */
uint64_t layout_of_tower(const uint32_t *radii, size_t disks, unsigned peg);

struct search {
    struct buffer reached; /* uint64_t layouts, nearest first */
    size_t frontier;       /* the index of the first that has not been expanded */
    uint64_t *table;       /* a hash set of the same layouts, each with the move that leads back */
    unsigned table_bits;
};

static inline size_t search_size(const struct search *search)
{
    return search->reached.size / sizeof(uint64_t);
}

/* False: out of memory. Free the search either way. */
bool search_start(struct search *search, uint64_t origin);
/* Reaches every layout that is one move further from the origin. False: out of memory. */
bool search_deepen(struct search *search);
bool search_has(const struct search *search, uint64_t layout);
/* Takes a layout that has been reached one move nearer to the origin, and returns the move; 0 at the origin.
 */
uint8_t search_step_back(const struct search *search, uint64_t *layout);
void search_free(struct search *search);
