/* Building a Supply Stacks instance: a header, the floors, the crates and, to the buffer's end, the moves. */
#pragma once

#include "impl/stacks/stacks.h"

/* Empties the buffer and lays out stacks of these heights, with no moves. Returns the crates, for the caller
 * to fill before it adds a move, or NULL when out of memory. */
char *stacks_begin(struct buffer *instance, size_t count, const uint32_t *heights);

/* Adds `count` moves for the caller to fill, or returns NULL when out of memory. */
struct move *stacks_add_moves(struct buffer *instance, size_t count);

/* Takes back the last `count` moves. */
void stacks_drop_moves(struct buffer *instance, size_t count);

/* The heights before the first move, which the caller frees, or NULL when out of memory. */
uint32_t *stacks_heights(const struct stacks *stacks);

/* The source must hold the crates. */
static inline void stacks_track(uint32_t *heights, struct move move)
{
    heights[move.from] -= move.count;
    heights[move.to] += move.count;
}

static inline bool stacks_is_crate(char letter)
{
    return (unsigned)(letter | 0x20) - 'a' < 26;
}

static inline bool stacks_is_top(char letter)
{
    return stacks_is_crate(letter) || letter == NO_CRATE;
}
