/* Three tight loops, each a problem. -DPADDING=N moves them by N no-ops; -DBRANCH adds one that is never
 * taken. */
#include "words.h"

#include <unistd.h>

#ifndef PADDING
#define PADDING 0
#endif
#ifndef BRANCH
#define BRANCH 0
#endif

#define LOOP(title, step)                                                                                    \
    __attribute__((patchable_function_entry(PADDING, PADDING))) static enum outcome title(                   \
        const struct task *task, struct buffer *answer)                                                      \
    {                                                                                                        \
        const uint32_t *const words = task->instance->words;                                                 \
        uint64_t result = 0;                                                                                 \
        if (BRANCH && task->instance->count > 1000000)                                                       \
            usleep(1);                                                                                       \
        for (size_t at = 0; at < task->instance->count; at++)                                                \
            (step);                                                                                          \
        return answer_number(answer, result);                                                                \
    }                                                                                                        \
    PROBLEM(.name = #title, .reference = (title));                                                           \
    WORKLOAD(.problem = #title, .name = "random", .generate = generate);                                     \
    IMPLEMENTATION(.problem = #title, .name = "loop", .solve = (title))

LOOP(sum, result += words[at]);
LOOP(hash, result = result * 31 + words[at]);
LOOP(chase, result = words[(result + at) % 512] >> 7);
