/* Moves no crate: follows the final top positions backwards through the moves. */
#include "impl/stacks/stacks.h"

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    for (size_t last = 0; last < stacks->count; last++) {
        size_t stack = last;
        uint32_t depth = 0;
        for (size_t index = stacks->move_count; index-- > 0;) {
            const struct move move = stacks->moves[index];
            if (move.from == move.to)
                continue;
            if (stack == move.from) {
                depth += move.count;
            } else if (stack == move.to && depth >= move.count) {
                depth -= move.count;
            } else if (stack == move.to) {
                stack = move.from;
                depth = crane == CRANE_9000 ? move.count - 1 - depth : depth;
            }
        }
        tops[last] = NO_CRATE;
        if (depth < stacks_height(stacks, stack))
            tops[last] = stacks->crates[stacks->floors[stack + 1] - 1 - depth];
    }
    return SOLVED;
}

STACKS_IMPLEMENTATION(.name = "trace", .idea = "moves no crate: follows the final tops backwards",
                      .cost = "O(moves * stacks)", .solve = solve);
