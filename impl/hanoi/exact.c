/* A shortest plan, by breadth-first search over the layouts of the disks.
 *
 * Every move can be undone, so one search spreads from the start and another from the goal until they meet.
 * Each goes only half as deep, but there are still (N+2)!/2 layouts: every disk multiplies the work by five.
 */
#include "hanoi.h"
#include "impl/hanoi/parts/search.h"

enum { MOST_DISKS = 9 };

static uint64_t goal_of(const struct hanoi *hanoi)
{
    uint32_t sorted[MOST_DISKS];
    size_t height = 0;
    for (uint32_t radius = hanoi->disks; radius > 0; radius--)
        for (size_t disk = 0; disk < hanoi->disks; disk++)
            if (hanoi->radii[disk] == radius)
                sorted[height++] = radius;
    return layout_of_tower(sorted, height, GOAL_PEG);
}

/* Deepens the smaller search until its newest level touches the other. 0: out of memory. */
static uint64_t meet(struct search *forward, struct search *backward)
{
    for (;;) {
        struct search *const smaller = search_size(forward) < search_size(backward) ? forward : backward;
        const struct search *const larger = smaller == forward ? backward : forward;
        if (!search_deepen(smaller))
            return 0;
        const uint64_t *const layouts = smaller->reached.data;
        for (size_t index = smaller->frontier; index < search_size(smaller); index++)
            if (search_has(larger, layouts[index]))
                return layouts[index];
    }
}

static void trace(const struct search *forward, const struct search *backward, uint64_t middle,
                  struct plan *plan)
{
    /* The way back to the start is the first half of the plan, last move first and each move undone. */
    size_t half = 0;
    for (uint64_t layout = middle; search_step_back(forward, &layout) != 0;)
        half++;
    uint8_t *const moves = plan_extend(plan, half);
    if (!moves)
        return;
    for (uint64_t layout = middle; half > 0;) {
        const uint8_t back = search_step_back(forward, &layout);
        moves[--half] = move_of(move_to(back), move_from(back));
    }
    for (uint8_t move; (move = search_step_back(backward, &middle)) != 0;)
        plan_move(plan, move_from(move), move_to(move));
}

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    /* The harness keeps to max_size; no machine could hold the search for a tall tower. */
    if (hanoi->disks > MOST_DISKS)
        return OUT_OF_MEMORY;
    struct search forward = {0};
    struct search backward = {0};
    uint64_t middle = 0;
    if (search_start(&forward, layout_of_tower(hanoi->radii, hanoi->disks, START_PEG)) &&
        search_start(&backward, goal_of(hanoi)))
        middle = meet(&forward, &backward);
    if (middle != 0)
        trace(&forward, &backward, middle, plan);
    search_free(&forward);
    search_free(&backward);
    return middle != 0 ? SOLVED : OUT_OF_MEMORY;
}

HANOI_IMPLEMENTATION(.name = "exact", .idea = "a shortest plan, by breadth-first search from both ends",
                     .cost = "O((N+2)!)", .max_size = MOST_DISKS, .solve = solve);
