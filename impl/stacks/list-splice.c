/* Linked-list stacks that relink their nodes.
 *
 * All nodes come from one allocation and none is freed, so what remains of `list` is the cost of following
 * pointers: a move must still walk its links one dependent load after another. That is cheap while the nodes
 * fit in the cache, and dear once long moves have shuffled them through memory: see `tall`.
 */
#include "impl/stacks/stacks.h"

#include <stdlib.h>

struct node {
    struct node *below;
    char crate;
};

static void splice_reversed(struct node **source, struct node **target, size_t count)
{
    struct node *rest = *source;
    struct node *top = *target;
    for (size_t moved = 0; moved < count; moved++) {
        struct node *const node = rest;
        rest = node->below;
        node->below = top;
        top = node;
    }
    *source = rest;
    *target = top;
}

static void splice(struct node **source, struct node **target, size_t count)
{
    struct node *const highest = *source;
    struct node *lowest = highest;
    for (size_t walked = 1; walked < count; walked++)
        lowest = lowest->below;
    *source = lowest->below;
    lowest->below = *target;
    *target = highest;
}

static void play(const struct stacks *stacks, enum crane crane, struct node *pool, struct node **lists)
{
    for (size_t stack = 0; stack < stacks->count; stack++) {
        for (size_t crate = stacks->floors[stack]; crate < stacks->floors[stack + 1]; crate++) {
            pool[crate] = (struct node){.below = lists[stack], .crate = stacks->crates[crate]};
            lists[stack] = &pool[crate];
        }
    }
    for (size_t index = 0; index < stacks->move_count; index++) {
        const struct move move = stacks->moves[index];
        if (move.from == move.to || move.count == 0)
            continue;
        if (crane == CRANE_9000)
            splice_reversed(&lists[move.from], &lists[move.to], move.count);
        else
            splice(&lists[move.from], &lists[move.to], move.count);
    }
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    struct node *const pool = malloc((stacks->crate_count + 1) * sizeof *pool);
    struct node **const lists = calloc(stacks->count, sizeof(struct node *));
    const bool allocated = pool && lists;
    if (allocated) {
        play(stacks, crane, pool, lists);
        for (size_t stack = 0; stack < stacks->count; stack++)
            tops[stack] = (char)(lists[stack] ? lists[stack]->crate : NO_CRATE);
    }
    free(lists);
    free(pool);
    return allocated ? SOLVED : OUT_OF_MEMORY;
}

STACKS_IMPLEMENTATION(.name = "list-splice", .idea = "pooled nodes; walk the moved links and relink them",
                      .cost = "O(crates moved)", .design = "list", .solve = solve);
