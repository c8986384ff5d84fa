/* Random keys and counts that the workloads of several problems share. */
#pragma once

#include "gen/workload.h"

static inline uint64_t draw_key(struct random *random)
{
    const uint64_t high = random_word(random);
    return high << 32 | random_word(random);
}

enum { AWKWARD_STYLES = 6 };

/* The `place`-th key of an awkward input, whose style is below AWKWARD_STYLES. */
static inline uint64_t draw_awkward_key(struct random *random, unsigned style, uint64_t place)
{
    static const uint64_t borders[] = {0, UINT64_C(1) << 31, UINT64_C(1) << 32, UINT64_C(1) << 63};
    const uint64_t key = draw_key(random);
    const uint64_t keys[AWKWARD_STYLES] = {
        key >> key % 64, borders[key % 4] + key / 4 % 3 - 1, key % 2 - 1, key << 58, place / 2, ~place};
    return keys[style];
}

static inline size_t clamped(size_t count, size_t least, size_t most)
{
    return count < least ? least : count > most ? most : count;
}

/* Enough operations for a small container to be warm, and not so many that a large one holds up the race. */
static inline size_t operations_for(size_t size)
{
    return clamped(size, 4096, 100000);
}
