/* Moves no crate. Only the final tops matter, so it marks those places and undoes the moves, last first,
 * carrying the marks back to where their crates began.
 *
 * A mark is a height above its stack's final top, so a move changes only the marks that it carries, and costs
 * the same however many crates it takes. A stack that ends empty has its mark just under the floor, where no
 * move reaches it.
 *
 * With few stacks, all the marks fit in a vector, and a move is a compare and a blend. With many, each stack
 * keeps its own marks in order, and a move copies one vector of them; there is one mark to a stack, so that
 * is nearly always enough. Neither way has a branch to mispredict. An input built to carry thousands of marks
 * back and forth is handed to the tree, so nothing is quadratic.
 */
#include "impl/stacks/parts/marks.h"
#include "impl/stacks/parts/treap.h"

#define VECTOR_KERNEL "impl/stacks/parts/trace_kernel.h"
#include "impl/core/vector.h"

static enum outcome trace_few(const struct stacks *stacks, enum crane crane, char *tops)
{
    uint32_t marks[FEW_STACKS];
    uint32_t heights[FEW_STACKS];
    for (uint32_t stack = 0; stack < FEW_STACKS; stack++) {
        heights[stack] = stack * STACK_SPAN + STACK_SPAN / 2;
        marks[stack] = heights[stack] - 1;
    }
    VECTOR_CHOOSE_UP_TO_AVX2(undo_few)(stacks, crane, marks, heights);
    for (size_t last = 0; last < stacks->count; last++) {
        const size_t stack = marks[last] / STACK_SPAN;
        tops[last] = crate_at_depth(stacks, stack, heights[stack] - 1 - marks[last]);
    }
    return SOLVED;
}

static enum outcome trace_many(const struct stacks *stacks, enum crane crane, char *tops)
{
    struct marks marks;
    const bool traced = marks_place(&marks, stacks) && VECTOR_CHOOSE(undo_many)(stacks, crane, &marks);
    if (traced)
        marks_read(&marks, stacks, tops);
    marks_free(&marks);
    return traced ? SOLVED : treap_solve(stacks, crane, tops);
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    const bool few = stacks->count <= FEW_STACKS && stacks->crate_count < STACK_SPAN / 2;
    return few ? trace_few(stacks, crane, tops) : trace_many(stacks, crane, tops);
}

STACKS_IMPLEMENTATION(.name = "trace",
                      .idea = "moves no crate: follows the final tops backwards through the moves",
                      .cost = "O(1) a move; O(log crates) at worst", .tuned = true, .solve = solve);
