#include "impl/sort/parts/partition_kernel.h"

/* Whether no key is above the next, or with `falling` below it. Most ranges fail at their first vector. */
SPECIALISED bool VECTOR(in_order)(const uint64_t *keys, size_t count, bool falling)
{
    const size_t last = count - 1 - LANES;
    for (size_t first = 0; first < last; first += LANES)
        if (lanes_below(lanes_load(keys + first + !falling), lanes_load(keys + first + falling)))
            return false;
    return !lanes_below(lanes_load(keys + last + !falling), lanes_load(keys + last + falling));
}

/* No key is below `least`. A pivot that equals it would split nothing off, so then its equals are split off.
 * Heapsort takes over after too many levels, which bounds both the time and the stack. */
// NOLINTNEXTLINE(misc-no-recursion)
static void VECTOR(sort_range)(uint64_t *keys, size_t count, uint64_t least, unsigned levels_left,
                               uint64_t seed)
{
    for (; count > NETWORK_KEYS; levels_left--) {
        if (VECTOR(in_order)(keys, count, false))
            return;
        if (levels_left == 0) {
            fall_back(keys, count);
            return;
        }
        const uint64_t pivot = VECTOR(choose_pivot)(keys, count, &seed);
        const size_t lower = VECTOR(partition)(keys, count, pivot + (pivot == least));
        if (pivot != least)
            VECTOR(sort_range)(keys, lower, least, levels_left - 1, seed);
        least = pivot;
        keys += lower;
        count -= lower;
    }
    VECTOR(sort_few)(keys, keys, count);
}

static void VECTOR(sort_words)(uint64_t *keys, size_t count)
{
    if (count > NETWORK_KEYS && VECTOR(in_order)(keys, count, true)) {
        for (size_t low = 0; low < count / 2; low++)
            items_swap((struct items){INTEGER_ITEMS, (char *)keys, count}, low, count - 1 - low);
        return;
    }
    VECTOR(sort_range)(keys, count, 0, 2 * bits_of(count), count);
}
