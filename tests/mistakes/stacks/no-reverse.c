/* Wrong on purpose: its 9000 crane keeps the crates' order, as the 9001 does. */
#include "impl/stacks/parts/piles.h"

static void carry(struct pile *source, struct pile *target, size_t count, enum crane crane)
{
    (void)crane;
    source->height -= count;
    memcpy(target->crates + target->height, source->crates + source->height, count);
    target->height += count;
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    return piles_solve(stacks, crane, tops, carry);
}

STACKS_IMPLEMENTATION(.name = "no-reverse", .idea = "a crane that never reverses", .solve = solve);
