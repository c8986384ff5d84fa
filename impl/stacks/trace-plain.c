/* Moves no crate. Only the final tops matter, so it follows each of those places backwards through the moves,
 * to where its crate began.
 *
 * A move costs the same however many crates it takes, but it is looked at once for every stack: see `wide`.
 * `trace` is this idea, tuned.
 */
#include "impl/stacks/stacks.h"

struct place {
    size_t stack;
    uint32_t depth; /* how many crates lie above it */
};

/* Where the crate that is at `place` after the move was before it. */
static struct place undo(struct place place, struct move move, enum crane crane)
{
    if (move.from == move.to)
        return place;
    if (place.stack == move.from)
        return (struct place){move.from, place.depth + move.count};
    if (place.stack != move.to)
        return place;
    if (place.depth >= move.count)
        return (struct place){move.to, place.depth - move.count};
    return (struct place){move.from, crane == CRANE_9000 ? move.count - 1 - place.depth : place.depth};
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    for (size_t stack = 0; stack < stacks->count; stack++) {
        struct place place = {stack, 0};
        for (size_t index = stacks->move_count; index-- > 0;)
            place = undo(place, stacks->moves[index], crane);
        tops[stack] = crate_at_depth(stacks, place.stack, place.depth);
    }
    return SOLVED;
}

STACKS_IMPLEMENTATION(.name = "trace-plain",
                      .idea = "follows each final top backwards through the moves, one at a time",
                      .cost = "O(stacks) a move", .design = "trace", .solve = solve);
