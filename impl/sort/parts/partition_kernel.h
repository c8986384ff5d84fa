/* Chooses a pivot and partitions in place, a vector at a time, for more than NETWORK_KEYS keys. */
#include "impl/sort/parts/network_kernel.h"

#define BLOCK_ROWS 8
#define BLOCK_KEYS ((ptrdiff_t)BLOCK_ROWS * LANES)

SPECIALISED lanes VECTOR(median)(lanes first, lanes second, lanes third)
{
    return lanes_max(lanes_min(first, second), lanes_min(lanes_max(first, second), third));
}

/* The median of the lanes' medians of nine vectors, which are evenly spaced from a start that `seed` picks.
 */
SPECIALISED uint64_t VECTOR(choose_pivot)(const uint64_t *keys, size_t count, uint64_t *seed)
{
    *seed = *seed * 0x5851F42D4C957F2DU + 1;
    const size_t stride = (count - LANES) / 9;
    const uint64_t *at = keys + ((*seed >> 32) * stride >> 32);
    lanes medians[3];
#pragma GCC unroll 16
    for (size_t third = 0; third < 3; third++, at += 3 * stride)
        medians[third] = VECTOR(median)(lanes_load(at), lanes_load(at + stride), lanes_load(at + 2 * stride));
    lanes sample = VECTOR(median)(medians[0], medians[1], medians[2]);
#if LANES > 1
#pragma GCC unroll 16
    for (int bit = 0; bit < 3; bit++)
        if (1 << bit < LANES)
            VECTOR(merge_columns)(&sample, 0, 1 << bit);
#endif
    uint64_t sorted[LANES];
    lanes_store(sorted, sample);
    return sorted[LANES / 2];
}

/* The keys that are dealt lie before `low` and from `high` on. Both ends get the whole vector, and keep only
 * their own part of it, so each needs a vector's room. */
SPECIALISED void VECTOR(deal)(lanes vector, lanes pivot, uint64_t **low, uint64_t **high)
{
    const unsigned below = lanes_below(vector, pivot);
    const lanes split = lanes_split(vector, below);
    const ptrdiff_t count = LANES == 1 ? (ptrdiff_t)below : __builtin_popcount(below);
    lanes_store(*low, split);
    lanes_store(*high - LANES, split);
    *low += count;
    *high += count - LANES;
}

/* Takes the next `count` unread keys from the end that has less room. */
SPECIALISED const uint64_t *VECTOR(take)(ptrdiff_t count, const uint64_t **unread,
                                         const uint64_t **unread_end, const uint64_t *low)
{
    const ptrdiff_t from_low = -(ptrdiff_t)(*unread - low < BLOCK_KEYS);
    *unread += count & from_low;
    *unread_end -= count & ~from_low;
    return *unread_end + ((*unread - count - *unread_end) & from_low);
}

/* Puts the keys below the pivot first, and returns how many they are. Two blocks are always in hand, to
 * make room. One is dealt only after the next is loaded, so that loads do not wait for the dealing. */
static size_t VECTOR(partition)(uint64_t *keys, size_t count, uint64_t pivot_key)
{
    const lanes pivot = lanes_all(pivot_key);
    const size_t odd = count % LANES;
    uint64_t *low = keys;
    uint64_t *high = keys + count - odd;
    const uint64_t *unread = low + BLOCK_KEYS;
    const uint64_t *unread_end = high - BLOCK_KEYS;
    lanes aside[2 * BLOCK_ROWS];
#pragma GCC unroll 16
    for (ptrdiff_t row = 0; row < BLOCK_ROWS; row++) {
        aside[2 * row] = lanes_load(keys + row * LANES);
        aside[2 * row + 1] = lanes_load(unread_end + row * LANES);
    }
    while ((unread_end - unread) % BLOCK_KEYS)
        VECTOR(deal)(lanes_load(VECTOR(take)(LANES, &unread, &unread_end, low)), pivot, &low, &high);
    while (unread < unread_end) {
        const uint64_t *const next = VECTOR(take)(BLOCK_KEYS, &unread, &unread_end, low);
        lanes block[BLOCK_ROWS];
        const ptrdiff_t ahead = next == unread_end ? -4 * BLOCK_KEYS : 4 * BLOCK_KEYS;
#pragma GCC unroll 16
        for (ptrdiff_t line = 0; line < BLOCK_KEYS; line += 8)
            __builtin_prefetch(next + ahead + line);
#pragma GCC unroll 16
        for (ptrdiff_t row = 0; row < BLOCK_ROWS; row++) {
            block[row] = aside[row];
            aside[row] = lanes_load(next + row * LANES);
        }
#pragma GCC unroll 16
        for (ptrdiff_t row = 0; row < BLOCK_ROWS; row++)
            VECTOR(deal)(block[row], pivot, &low, &high);
    }
#pragma GCC unroll 16
    for (ptrdiff_t row = 0; row < 2 * BLOCK_ROWS; row++)
        VECTOR(deal)(aside[row], pivot, &low, &high);
    for (uint64_t *at = keys + count - odd; at < keys + count; at++) {
        const uint64_t key = *at;
        *at = *low;
        *low = key;
        low += key < pivot_key;
    }
    return (size_t)(low - keys);
}
