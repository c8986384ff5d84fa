/* The inputs that the puzzle really sets. */
#include "impl/stacks/problem/instance.h"
#include "impl/stacks/problem/rules.h"

const uint32_t stacks_judge_heights[JUDGE_STACKS] = {3, 4, 5, 6, 7, 7, 8, 8, 8};

static size_t occurrences(const uint32_t heights[JUDGE_STACKS], uint32_t height)
{
    size_t count = 0;
    for (size_t stack = 0; stack < JUDGE_STACKS; stack++)
        count += heights[stack] == height;
    return count;
}

bool stacks_in_judge_domain(const struct instance *instance)
{
    const struct stacks stacks = stacks_of(instance);
    if (stacks.count != JUDGE_STACKS || stacks.move_count == 0 || stacks.move_count > JUDGE_MOST_MOVES)
        return false;
    uint32_t heights[JUDGE_STACKS];
    for (size_t stack = 0; stack < JUDGE_STACKS; stack++)
        heights[stack] = stacks_height(&stacks, stack);
    for (size_t stack = 0; stack < JUDGE_STACKS; stack++)
        if (occurrences(heights, heights[stack]) != occurrences(stacks_judge_heights, heights[stack]))
            return false;
    for (size_t crate = 0; crate < stacks.crate_count; crate++)
        if (stacks.crates[crate] > 'Z')
            return false;
    for (const struct move *move = stacks.moves; move < stacks.moves + stacks.move_count; move++) {
        if (move->count == 0 || move->from == move->to)
            return false;
        stacks_track(heights, *move);
    }
    return occurrences(heights, 0) == 0;
}
