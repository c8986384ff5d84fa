/* Shortest plans for every order of a few disks, computed at build time by tools/tabulate.c.
 *
 * A plan sorts a group that lies on top of a peg, largest disk lowest, either onto another peg or back onto its
 * own. It never touches what lies beneath, on any peg, so it serves in the middle of a longer plan.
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

/* Both are indexed by optimal_index, and end with the NUL of a string literal. The plans go to peg 3, from peg
 * 1 or from peg 3. A move uses only OPTIMAL_MOVE_BITS, so byte i holds move i and, two bits higher, move
 * i + OPTIMAL_BYTES. */
extern const uint8_t optimal_lengths[2 * OPTIMAL_ORDERS + 1];
extern const uint8_t optimal_plans[2 * OPTIMAL_ORDERS * OPTIMAL_BYTES + 1];

#define OPTIMAL_TABLE_BYTES (sizeof optimal_lengths + sizeof optimal_plans)

/* Numbers the orders by their Lehmer codes, shorter groups first. Of equal disks the lower counts as larger. */
static inline size_t optimal_index(const uint32_t *radii, size_t disks, bool in_place)
{
    size_t index = in_place ? OPTIMAL_ORDERS : 0;
    size_t factorial = 1;
    for (size_t disk = 0; disk < disks; disk++) {
        size_t smaller_below = 0;
        for (size_t below = 0; below < disk; below++)
            smaller_below += radii[below] < radii[disk];
        index += (smaller_below + 1) * factorial;
        factorial *= disk + 1;
    }
    return index;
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
    const uint32_t start = from != to ? from : to % 3 + 1;
    const uint32_t spare = third_peg(start, to);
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
