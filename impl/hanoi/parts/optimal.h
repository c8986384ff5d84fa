/* Shortest plans for every order of a few disks, computed at build time by parts/tools/tabulate.c.
 *
 * A plan sorts a group that lies on top of a peg, largest disk lowest, either onto another peg or back onto
 * its own. It never touches what lies beneath, on any peg, so it serves in the middle of a longer plan.
 */
#pragma once

#include "impl/hanoi/hanoi.h"

#include <string.h>

enum {
    OPTIMAL_DISKS = 8,
    OPTIMAL_ORDERS = 1 + 1 + 2 + 6 + 24 + 120 + 720 + 5040 + 40320, /* 0! + 1! + ... + 8! */
    OPTIMAL_BYTES = 12,
    OPTIMAL_MOST_MOVES = 2 * OPTIMAL_BYTES,
    OPTIMAL_MOVE_BITS = 0x33,
};

/* Both are indexed by optimal_index, and end with the NUL of a string literal. The plans go to peg 3, from
 * peg 1 or from peg 3. A move uses only OPTIMAL_MOVE_BITS, so byte i holds move i and, two bits higher, move
 * i + OPTIMAL_BYTES. */
extern const uint8_t optimal_lengths[2 * OPTIMAL_ORDERS + 1];
extern const uint8_t optimal_plans[2 * OPTIMAL_ORDERS * OPTIMAL_BYTES + 1];

#define OPTIMAL_TABLE_BYTES (sizeof optimal_lengths + sizeof optimal_plans)

/* Radii are compared as signed numbers, which is what every processor's vector instructions can do. */
typedef int32_t four_radii __attribute__((vector_size(16)));
typedef uint32_t unsigned_four __attribute__((vector_size(16)));

static inline four_radii load_four(const uint32_t *radii)
{
    four_radii four;
    memcpy(&four, radii, sizeof four);
    return four;
}

/* Numbers the orders by their Lehmer codes, shorter groups first: the disk at height h adds h! for itself and
 * h! for each smaller disk below it. Equal disks count as already in order: for a group that changes pegs,
 * which turns it over, that makes the upper one the larger.
 *
 * To need no branch it loads OPTIMAL_DISKS radii, and ignores those past the group's. */
static inline size_t optimal_index(const uint32_t *radii, size_t disks, bool in_place)
{
    const four_radii heights[] = {{0, 1, 2, 3}, {4, 5, 6, 7}};
    const four_radii factorials[] = {{1, 1, 2, 6}, {24, 120, 720, 5040}};
    four_radii sum = {0};
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        const four_radii four =
            (four_radii)((unsigned_four)load_four(radii + 4 * half) + (uint32_t)!in_place);
        four_radii code = factorials[half];
#pragma GCC unroll 7
        for (int below = 0; below < 4 * half + 3; below++)
            code += (four > (int32_t)radii[below]) & (heights[half] > below) & factorials[half];
        sum += code & (heights[half] < (int32_t)disks);
    }
    return (size_t)(sum[0] + sum[1] + sum[2] + sum[3]) + (in_place ? OPTIMAL_ORDERS : 0);
}

static inline uint8_t optimal_move(size_t index, size_t move)
{
    const unsigned pair = optimal_plans[index * OPTIMAL_BYTES + move % OPTIMAL_BYTES];
    return (uint8_t)(pair >> (move < OPTIMAL_BYTES ? 0 : 2) & OPTIMAL_MOVE_BITS);
}

/* Adds the plan of that index for a group on `from`. False: the plan cannot grow.
 *
 * Pegs 1, 2 and 3 are the non-zero pairs of bits, and any renaming of them is linear over those bits. So two
 * multiplications rename all the pegs in a word. */
static inline bool plan_optimal(struct plan *plan, size_t index, unsigned from, unsigned to)
{
    uint8_t *const moves = plan_extend(plan, optimal_lengths[index]);
    if (!moves)
        return false;
    const uint32_t spare = spare_peg(from, to);
    const uint32_t start = third_peg(spare, to);
    const uint32_t bytes = 0x01010101;
    for (size_t at = 0; at < OPTIMAL_BYTES; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, &optimal_plans[index * OPTIMAL_BYTES + at], sizeof word);
        word = ((word & 0x55 * bytes) * start) ^ ((word >> 1 & 0x55 * bytes) * spare);
        const uint32_t early = word & OPTIMAL_MOVE_BITS * bytes;
        const uint32_t late = word >> 2 & OPTIMAL_MOVE_BITS * bytes;
        memcpy(moves + at, &early, sizeof early);
        memcpy(moves + at + OPTIMAL_BYTES, &late, sizeof late);
    }
    return true;
}
