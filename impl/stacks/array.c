/* Array stacks: a growable array per stack.
 *
 * A move pops and pushes one crate at a time, and each is a load and a store next to the last ones. The 9001
 * crane pushes the same crates starting from the lowest. Loses wherever moves are long: see `tall`.
 */
#include "impl/stacks/parts/piles.h"

static void push(struct pile *pile, char crate)
{
    pile->crates[pile->height++] = crate;
}

static char pop(struct pile *pile)
{
    return pile->crates[--pile->height];
}

static void carry(struct pile *source, struct pile *target, size_t count, enum crane crane)
{
    if (crane == CRANE_9000) {
        for (size_t moved = 0; moved < count; moved++)
            push(target, pop(source));
    } else {
        source->height -= count;
        for (size_t moved = 0; moved < count; moved++)
            push(target, source->crates[source->height + moved]);
    }
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    return piles_solve(stacks, crane, tops, carry);
}

STACKS_IMPLEMENTATION(.name = "array", .idea = "a growable array per stack; pop and push a crate at a time",
                      .cost = "O(crates moved)", .solve = solve);
