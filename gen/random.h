/* The random source: Philox, whose stream depends on the seed alone, whatever the machine or compiler.
 *
 * C leaves the order of a call's arguments open, so never draw twice in one expression.
 */
#pragma once

#include "impl/core/linkage.h"

#include <stdint.h>

BEGIN_C_LINKAGE

enum { RANDOM_BATCH = 64 };

struct random {
    uint64_t key;
    uint64_t counter;
    uint64_t stream;
    unsigned unused; /* words of `batch` still to hand out */
    uint32_t batch[RANDOM_BATCH];
};

/* Each stream of a seed is independent of the others. */
struct random random_seeded(uint64_t seed, uint64_t stream);
void random_refill(struct random *random);

static inline uint32_t random_word(struct random *random)
{
    if (random->unused == 0)
        random_refill(random);
    return random->batch[--random->unused];
}

/* Uniform in [0, bound), for bound >= 1: scales a word, and rejects the few that would favour some values. */
static inline uint32_t random_below(struct random *random, uint32_t bound)
{
    uint64_t scaled = (uint64_t)random_word(random) * bound;
    while ((uint32_t)scaled < bound && (uint32_t)scaled < -bound % bound)
        scaled = (uint64_t)random_word(random) * bound;
    return (uint32_t)(scaled >> 32);
}

/* Uniform in [least, most], short of the whole 32-bit range. */
static inline uint32_t random_between(struct random *random, uint32_t least, uint32_t most)
{
    return least + random_below(random, most - least + 1);
}

END_C_LINKAGE
