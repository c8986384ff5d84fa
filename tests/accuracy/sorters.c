/* The sorters as a problem, and a solve that does nothing. */
#include "sorters.h"
#include "words.h"

static enum outcome by_branches(const struct task *task, struct buffer *answer)
{
    return answer_number(answer, branchy(task->instance->words, task->instance->count));
}

static enum outcome by_nodes(const struct task *task, struct buffer *answer)
{
    return answer_number(answer, allocating(task->instance->words, task->instance->count));
}

static enum outcome nothing(const struct task *task __attribute__((unused)),
                            struct buffer *answer __attribute__((unused)))
{
    return SOLVED;
}

PROBLEM(.name = "sorters", .max_size = 1 << 20, .reference = by_branches);
WORKLOAD(.problem = "sorters", .name = "random", .generate = generate);
IMPLEMENTATION(.problem = "sorters", .name = "branchy", .solve = by_branches);
IMPLEMENTATION(.problem = "sorters", .name = "allocating", .solve = by_nodes);

PROBLEM(.name = "nothing", .reference = nothing);
WORKLOAD(.problem = "nothing", .name = "random", .generate = generate);
IMPLEMENTATION(.problem = "nothing", .name = "empty", .solve = nothing);
