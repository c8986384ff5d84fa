#include "impl/stacks/problem/instance.h"

#include <stdlib.h>
#include <string.h>

struct instance {
    uint32_t move_count;
    uint32_t stack_count;
    uint32_t floors[]; /* stack_count + 1 of them */
};

static size_t crates_offset(size_t stack_count)
{
    return sizeof(struct instance) + (stack_count + 1) * sizeof(uint32_t);
}

static size_t moves_offset(size_t stack_count, size_t crate_count)
{
    const size_t end = crates_offset(stack_count) + crate_count;
    return (end + sizeof(struct move) - 1) / sizeof(struct move) * sizeof(struct move);
}

struct stacks stacks_of(const struct instance *instance)
{
    const size_t count = instance->stack_count;
    const size_t crate_count = instance->floors[count];
    const char *const bytes = (const char *)instance;
    return (struct stacks){.count = count,
                           .crate_count = crate_count,
                           .move_count = instance->move_count,
                           .crates = bytes + crates_offset(count),
                           .floors = instance->floors,
                           .moves = (const struct move *)(bytes + moves_offset(count, crate_count))};
}

enum outcome stacks_answer(stacks_solver *solve, const struct task *task, struct buffer *answer)
{
    const struct stacks stacks = stacks_of(task->instance);
    char *const tops = buffer_extend(answer, stacks.count);
    return tops ? solve(&stacks, (enum crane)task->variant, tops) : OUT_OF_MEMORY;
}

char *stacks_begin(struct buffer *instance, size_t count, const uint32_t *heights)
{
    size_t crate_count = 0;
    for (size_t stack = 0; stack < count; stack++)
        crate_count += heights[stack];
    instance->size = 0;
    char *const bytes = buffer_extend(instance, moves_offset(count, crate_count));
    if (!bytes)
        return NULL;
    /* The padding after the crates is hashed with the rest. */
    memset(bytes + instance->size - sizeof(struct move), 0, sizeof(struct move));
    struct instance *const header = instance->data;
    *header = (struct instance){.stack_count = (uint32_t)count};
    header->floors[0] = 0;
    for (size_t stack = 0; stack < count; stack++)
        header->floors[stack + 1] = header->floors[stack] + heights[stack];
    return bytes + crates_offset(count);
}

struct move *stacks_add_moves(struct buffer *instance, size_t count)
{
    struct move *const moves = buffer_extend(instance, count * sizeof *moves);
    if (moves)
        ((struct instance *)instance->data)->move_count += (uint32_t)count;
    return moves;
}

void stacks_drop_moves(struct buffer *instance, size_t count)
{
    instance->size -= count * sizeof(struct move);
    ((struct instance *)instance->data)->move_count -= (uint32_t)count;
}

uint32_t *stacks_heights(const struct stacks *stacks)
{
    uint32_t *const heights = malloc(stacks->count * sizeof *heights);
    for (size_t stack = 0; heights && stack < stacks->count; stack++)
        heights[stack] = stacks_height(stacks, stack);
    return heights;
}
