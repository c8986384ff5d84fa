#include "impl/sort/parts/bucket_kernel.h"

/* Whether no key is above the next, or with `falling` below it. Most ranges fail at their first vector. An
 * item is `width` of the `count` words. */
SPECIALISED bool VECTOR(in_order)(const uint64_t *words, size_t count, size_t width, bool falling)
{
    const uint64_t *const greater = words + (falling ? 0 : width);
    const uint64_t *const lesser = words + (falling ? width : 0);
    const unsigned keys = width == 1 ? ~0U : RECORD_KEY_LANES;
    const size_t last = count - width - LANES;
    for (size_t first = 0; first < last; first += LANES)
        if (lanes_below(lanes_load(greater + first), lanes_load(lesser + first)) & keys)
            return false;
    return !(lanes_below(lanes_load(greater + last), lanes_load(lesser + last)) & keys);
}

/* No key is below `least`. A pivot that equals it would split nothing off, so then its equals are split off.
 * Heapsort takes over after too many levels, which bounds both the time and the stack. */
// NOLINTNEXTLINE(misc-no-recursion)
static void VECTOR(sort_range)(uint64_t *keys, size_t count, uint64_t least, unsigned levels_left,
                               uint64_t seed, struct room room)
{
    for (; count > NETWORK_KEYS; levels_left--) {
        if (VECTOR(in_order)(keys, count, 1, false))
            return;
        if (count <= room.keys && count >= FEWEST_BUCKETED_KEYS) {
            if (VECTOR(sort_by_buckets)(keys, count, room.words))
                return;
            room.keys = 0; /* the parts of an uneven range are seldom even */
        }
        if (levels_left == 0) {
            heap_sort((struct items){INTEGER_ITEMS, (char *)keys, count});
            return;
        }
        const uint64_t pivot = VECTOR(choose_pivot)(keys, count, &seed);
        const size_t lower = VECTOR(partition)(keys, count, pivot + (pivot == least));
        if (pivot != least)
            VECTOR(sort_range)(keys, lower, least, levels_left - 1, seed, room);
        least = pivot;
        keys += lower;
        count -= lower;
    }
    VECTOR(sort_few)(keys, keys, count);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void VECTOR(sort_without_room)(uint64_t *keys, size_t count)
{
    VECTOR(sort_range)(keys, count, 0, 2 * bits_of(count), count, (struct room){0});
}

/* Finishes keys that rise but for a few strays, which are set aside, sorted, and merged back. Of two keys out
 * of order either may be the stray, so both are taken. False: there are too many, and the keys are unsorted.
 */
static bool VECTOR(sort_if_nearly_sorted)(uint64_t *keys, size_t count, struct room room)
{
    size_t kept = 0;
    size_t strays = 0;
    for (size_t at = 0; at < count; at++) {
        if (kept == 0 || keys[at] >= keys[kept - 1]) {
            keys[kept++] = keys[at];
        } else if (strays < 2 * room.keys && strays < 16 + at / 16) {
            room.words[strays++] = keys[--kept];
            room.words[strays++] = keys[at];
        } else {
            memcpy(keys + kept, room.words, strays * sizeof *keys);
            return false;
        }
    }
    VECTOR(sort_without_room)(room.words, strays);
    while (strays > 0) {
        const uint64_t stray = room.words[strays - 1];
        for (; kept > 0 && keys[kept - 1] > stray; kept--)
            keys[kept + strays - 1] = keys[kept - 1];
        keys[kept + --strays] = stray;
    }
    return true;
}

static void VECTOR(sort_words)(uint64_t *keys, size_t count)
{
    const struct items items = {INTEGER_ITEMS, (char *)keys, count};
    if (count <= NETWORK_KEYS) {
        VECTOR(sort_few)(keys, keys, count);
    } else if (VECTOR(in_order)(keys, count, 1, true)) {
        for (size_t low = 0; low < count / 2; low++)
            items_swap(items, low, count - 1 - low);
    } else if (!VECTOR(in_order)(keys, count, 1, false)) {
        /* Keys that are mostly one look nearly sorted, but partitions finish them sooner. */
        const bool varied = keys[count / 4] != keys[count / 2] || keys[count / 2] != keys[count / 4 * 3];
        if (varied && sort_if_long_runs(items))
            return;
        const struct room room = room_for(count);
        if (!varied || !room.words || !VECTOR(sort_if_nearly_sorted)(keys, count, room))
            VECTOR(sort_range)(keys, count, 0, 2 * bits_of(count), count, room);
        free(room.words);
    }
}
