/* The shapes on top of a copy of the built-in `array`, to be held against the built-in itself. */
#include "impl/stacks/array.c" // NOLINT(bugprone-suspicious-include): the very same code
#include "shapes.h"

static enum outcome shaped(const struct stacks *stacks, enum crane crane, char *tops)
{
    uint64_t key = 0;
    for (size_t at = 0; at < stacks->move_count && at < 16; at++)
        key = key * 31 + stacks->moves[at].from + 11 * (uint64_t)stacks->moves[at].to;
    slow_down(key);
    return solve(stacks, crane, tops);
}

STACKS_IMPLEMENTATION(.name = "shaped", .solve = shaped);
