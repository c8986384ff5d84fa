/* A growable array of crates per stack: what `array` and `array-block` have in common. */
#pragma once

#include "impl/stacks/stacks.h"

#include <stdlib.h>
#include <string.h>

struct pile {
    char *crates; /* from the bottom up */
    size_t height;
    size_t capacity;
};

/* Doubles the capacity as needed, so that each crate is copied a constant number of times on average. */
static inline bool pile_make_room(struct pile *pile, size_t extra)
{
    if (pile->height + extra <= pile->capacity)
        return true;
    const size_t capacity = 2 * (pile->height + extra);
    char *const crates = realloc(pile->crates, capacity);
    if (!crates)
        return false;
    pile->crates = crates;
    pile->capacity = capacity;
    return true;
}

/* Carries `count` >= 1 crates between two piles. The target has room for them. */
typedef void pile_mover(struct pile *source, struct pile *target, size_t count, enum crane crane);

static inline bool piles_play(const struct stacks *stacks, enum crane crane, struct pile *piles,
                              pile_mover *carry)
{
    for (size_t stack = 0; stack < stacks->count; stack++) {
        const size_t height = stacks_height(stacks, stack);
        if (!pile_make_room(&piles[stack], height + 1))
            return false;
        memcpy(piles[stack].crates, stacks->crates + stacks->floors[stack], height);
        piles[stack].height = height;
    }
    for (size_t index = 0; index < stacks->move_count; index++) {
        const struct move move = stacks->moves[index];
        if (move.from == move.to || move.count == 0)
            continue;
        if (!pile_make_room(&piles[move.to], move.count))
            return false;
        carry(&piles[move.from], &piles[move.to], move.count, crane);
    }
    return true;
}

static inline enum outcome piles_solve(const struct stacks *stacks, enum crane crane, char *tops,
                                       pile_mover *carry)
{
    struct pile *const piles = calloc(stacks->count, sizeof *piles);
    if (!piles)
        return OUT_OF_MEMORY;
    const bool played = piles_play(stacks, crane, piles, carry);
    for (size_t stack = 0; stack < stacks->count; stack++) {
        const struct pile *const pile = &piles[stack];
        tops[stack] = (char)(pile->height > 0 ? pile->crates[pile->height - 1] : NO_CRATE);
        free(pile->crates);
    }
    free(piles);
    return played ? SOLVED : OUT_OF_MEMORY;
}
