/* Integer sets: a list of inserts and look-ups. The answer is the sum of the positions, from 1, of the
 * look-ups that find their key. */
#pragma once

#include "gen/workload.h"

#include <stdlib.h>

enum action { INSERT, LOOK_UP };

struct operation {
    enum action action;
    uint32_t key; /* never 0 */
};

struct instance {
    size_t loaded; /* if not 0, so many inserts come first, untimed, and only look-ups follow */
    size_t count;
    struct operation operations[];
};

/* Fibonacci hashing: one of 2^bits slots, for bits from 1 to 64. */
static inline size_t hash(uint32_t key, unsigned bits)
{
    return (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - bits));
}
