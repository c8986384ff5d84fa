/* The kernel, five times as slow on one input in eight where -DSLOW=5. With -DPROGRAM, as a program for
 * `--generator`. */
#include "kernel.h"

#ifndef SLOW
#define SLOW 1
#endif

static uint64_t work(const uint32_t *words, size_t count, unsigned passes)
{
    const volatile unsigned factor = 1 + (SLOW - 1) * (words[0] % 8 == 0);
    return kernel(words, count, passes * factor);
}

#ifdef PROGRAM
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    enum { WORDS = 1000, PASSES = 4000 };
    uint32_t words[WORDS];
    char seed[32] = "";
    if (!fgets(seed, sizeof seed, stdin))
        return 1;
    srand48(strtol(seed, NULL, 10));
    for (size_t at = 0; at < WORDS; at++)
        words[at] = (uint32_t)(lrand48() >> 8);
    printf("%" PRIu64 "\n", work(words, WORDS, PASSES));
}
#else
#include "words.h"

static enum outcome solve(const struct task *task, struct buffer *answer)
{
    return answer_number(answer, work(task->instance->words, task->instance->count, PLAIN_PASSES));
}

static enum outcome reference(const struct task *task, struct buffer *answer)
{
    return answer_number(answer, kernel(task->instance->words, task->instance->count, 1));
}

PROBLEM(.name = "rare", .reference = reference);
WORKLOAD(.problem = "rare", .name = "random", .generate = generate);
IMPLEMENTATION(.problem = "rare", .name = "kernel", .solve = solve);
#endif
