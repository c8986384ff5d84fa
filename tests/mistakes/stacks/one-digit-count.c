/* Wrong on purpose: it acts as if it had read only the first digit of each count. */
#include "impl/stacks/parts/piles.h"

static void carry(struct pile *source, struct pile *target, size_t count, enum crane crane)
{
    while (count >= 10)
        count /= 10;
    if (count > source->height)
        count = source->height;
    source->height -= count;
    for (size_t crate = 0; crate < count; crate++)
        target->crates[target->height++] =
            source->crates[source->height + (crane == CRANE_9000 ? count - 1 - crate : crate)];
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    return piles_solve(stacks, crane, tops, carry);
}

STACKS_IMPLEMENTATION(.name = "one-digit-count", .idea = "reads one digit of a count", .solve = solve);
