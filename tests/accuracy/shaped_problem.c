/* The shapes through a problem in C. */
#include "shapes.h"
#include "words.h"

static enum outcome solve(const struct task *task, struct buffer *answer)
{
    return answer_number(answer, shaped_call(task->instance->words[0]));
}

static enum outcome reference(const struct task *task, struct buffer *answer)
{
    return answer_number(answer, task->instance->words[0]);
}

PROBLEM(.name = "shapes", .reference = reference);
WORKLOAD(.problem = "shapes", .name = "random", .generate = generate);
IMPLEMENTATION(.problem = "shapes", .name = "shaped", .solve = solve);
