/* Linked-list stacks: a heap node per crate.
 *
 * A move pops and pushes one crate at a time, so it pays a free, a malloc and a dependent load for each.
 * Loses wherever moves are long: see `tall`.
 */
#include "impl/stacks/stacks.h"

#include <stdlib.h>

struct node {
    struct node *below;
    char crate;
};

static bool push(struct node **top, char crate)
{
    struct node *const node = malloc(sizeof *node);
    if (!node)
        return false;
    *node = (struct node){.below = *top, .crate = crate};
    *top = node;
    return true;
}

static char pop(struct node **top)
{
    struct node *const node = *top;
    const char crate = node->crate;
    *top = node->below;
    free(node);
    return crate;
}

/* The 9001 crane keeps the order by pushing each crate under the one before it. */
static bool carry(struct node **source, struct node **target, size_t count, enum crane crane)
{
    for (size_t moved = 0; moved < count && *source; moved++) {
        if (!push(target, pop(source)))
            return false;
        if (crane == CRANE_9001)
            target = &(*target)->below;
    }
    return true;
}

static bool play(const struct stacks *stacks, enum crane crane, struct node **lists)
{
    for (size_t stack = 0; stack < stacks->count; stack++)
        for (size_t crate = stacks->floors[stack]; crate < stacks->floors[stack + 1]; crate++)
            if (!push(&lists[stack], stacks->crates[crate]))
                return false;
    for (size_t index = 0; index < stacks->move_count; index++) {
        const struct move move = stacks->moves[index];
        if (move.from != move.to && !carry(&lists[move.from], &lists[move.to], move.count, crane))
            return false;
    }
    return true;
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    struct node **const lists = calloc(stacks->count, sizeof(struct node *));
    if (!lists)
        return OUT_OF_MEMORY;
    const bool played = play(stacks, crane, lists);
    for (size_t stack = 0; stack < stacks->count; stack++) {
        tops[stack] = (char)(lists[stack] ? lists[stack]->crate : NO_CRATE);
        while (lists[stack])
            pop(&lists[stack]);
    }
    free(lists);
    return played ? SOLVED : OUT_OF_MEMORY;
}

STACKS_IMPLEMENTATION(.name = "list",
                      .idea = "a linked list per stack; free and malloc a node per crate moved",
                      .cost = "O(crates moved)", .solve = solve);
