/* The kernel as a problem for --with: `other` makes -DOTHER_PASSES passes, in the same machine code as
 * `plain`. */
#include "kernel.h"
#include "words.h"

#ifndef OTHER_PASSES
#define OTHER_PASSES PLAIN_PASSES
#endif

/* Volatile, so that the compiler makes no copy of the kernel for each number. */
static enum outcome solve(const struct task *task, struct buffer *answer, volatile unsigned passes)
{
    return answer_number(answer, kernel(task->instance->words, task->instance->count, passes));
}

static enum outcome solve_plain(const struct task *task, struct buffer *answer)
{
    return solve(task, answer, PLAIN_PASSES);
}

static enum outcome solve_other(const struct task *task, struct buffer *answer)
{
    return solve(task, answer, OTHER_PASSES);
}

PROBLEM(.name = "kernel", .item = "word", .items = "words", .baseline = "plain", .reference = solve_plain);
WORKLOAD(.problem = "kernel", .name = "random", .generate = generate);
IMPLEMENTATION(.problem = "kernel", .name = "plain", .solve = solve_plain);
IMPLEMENTATION(.problem = "kernel", .name = "other", .solve = solve_other);
