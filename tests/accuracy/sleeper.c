/* A solve that works for about a millisecond and sleeps for two. */
#include "kernel.h"
#include "words.h"

#include <unistd.h>

static enum outcome solve(const struct task *task, struct buffer *answer)
{
    usleep(2000);
    return answer_number(answer, kernel(task->instance->words, task->instance->count, 100 * PLAIN_PASSES));
}

PROBLEM(.name = "sleeper", .reference = solve);
WORKLOAD(.problem = "sleeper", .name = "random", .generate = generate);
IMPLEMENTATION(.problem = "sleeper", .name = "sleeps", .solve = solve);
