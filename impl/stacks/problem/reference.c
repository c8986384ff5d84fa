/* The rules, carried out to the letter. */
#include "impl/stacks/problem/rules.h"

#include <stdlib.h>

static bool carry(struct buffer *source, struct buffer *target, size_t count, enum crane crane)
{
    char *const landed = buffer_extend(target, count);
    if (!landed)
        return false;
    const char *const crates = source->data;
    for (size_t depth = 0; depth < count; depth++)
        landed[crane == CRANE_9000 ? depth : count - 1 - depth] = crates[source->size - 1 - depth];
    source->size -= count;
    return true;
}

struct buffer *stacks_replay(const struct stacks *stacks, enum crane crane, size_t played)
{
    struct buffer *const piles = calloc(stacks->count, sizeof *piles);
    bool fits = piles != NULL;
    for (size_t stack = 0; fits && stack < stacks->count; stack++)
        fits = buffer_append(&piles[stack], stacks->crates + stacks->floors[stack],
                             stacks_height(stacks, stack));
    for (const struct move *move = stacks->moves; fits && move < stacks->moves + played; move++)
        fits = move->from == move->to || carry(&piles[move->from], &piles[move->to], move->count, crane);
    if (fits)
        return piles;
    stacks_free_replay(stacks, piles);
    return NULL;
}

void stacks_free_replay(const struct stacks *stacks, struct buffer *piles)
{
    for (size_t stack = 0; piles && stack < stacks->count; stack++)
        buffer_free(&piles[stack]);
    free(piles);
}

static enum outcome solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    struct buffer *const piles = stacks_replay(stacks, crane, stacks->move_count);
    if (!piles)
        return OUT_OF_MEMORY;
    for (size_t stack = 0; stack < stacks->count; stack++) {
        const char *const crates = piles[stack].data;
        tops[stack] = (char)(piles[stack].size > 0 ? crates[piles[stack].size - 1] : NO_CRATE);
    }
    stacks_free_replay(stacks, piles);
    return SOLVED;
}

enum outcome stacks_reference(const struct task *task, struct buffer *answer)
{
    return stacks_answer(solve, task, answer);
}
