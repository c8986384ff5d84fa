/* Array stacks: a growable array per stack.
 *
 * A move pops and pushes one crate at a time, and each is a load and a store next to the last ones. The 9001
 * crane pushes the same crates starting from the lowest, a loop that compilers turn into a block copy. The
 * time still grows with the length of a move: see `tall`.
 */
#include "impl/stacks/parts/piles.h"

/* The two tops are in local variables. A store of a char may change any memory for all the compiler knows, so
 * a height kept in its pile would be stored and loaded again for every crate. */
static void carry(struct pile *source, struct pile *target, size_t count, enum crane crane)
{
    const char *from = source->crates + source->height;
    char *to = target->crates + target->height;
    source->height -= count;
    target->height += count;
    if (crane == CRANE_9000) {
        while (count-- > 0)
            *to++ = *--from;
    } else {
        for (from -= count; count > 0; count--)
            *to++ = *from++;
    }
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    return piles_solve(stacks, crane, tops, carry);
}

STACKS_IMPLEMENTATION(.name = "array", .idea = "a growable array per stack; pop and push a crate at a time",
                      .cost = "O(crates moved)", .solve = solve);
