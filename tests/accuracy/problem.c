/* The kernel as a problem for --with: `other` makes -DOTHER_PASSES passes, in the same machine code as
 * `plain`. */
#include "gen/workload.h"
#include "kernel.h"

#ifndef OTHER_PASSES
#define OTHER_PASSES PLAIN_PASSES
#endif

struct instance {
    size_t count;
    uint32_t words[];
};

static bool generate(const struct recipe *recipe, struct random *random, struct buffer *buffer)
{
    struct instance *const instance =
        buffer_extend(buffer, sizeof *instance + recipe->size * sizeof(uint32_t));
    if (!instance)
        return false;
    instance->count = recipe->size;
    for (size_t at = 0; at < instance->count; at++)
        instance->words[at] = random_word(random);
    return true;
}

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
