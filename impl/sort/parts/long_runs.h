/* Finishes items that lie in a few long runs, rising or falling, if the runs seldom interleave. Merging them
 * then moves whole blocks, and compares little. Where it gives up, equal items are still in their order.
 */
#pragma once

#include "impl/sort/parts/items.h"

#include <stdlib.h>

enum { MOST_RUNS = 32, ITEMS_A_MERGE = 256 /* fewer do not repay its searches */ };

/* Returns the length of the first run, which it leaves rising. A falling run has no ties. */
SPECIALISED size_t straighten_run(struct items items)
{
    const bool falling = items.count > 1 && item_less(item_at(items, 1), item_at(items, 0));
    size_t length = 1 + falling;
    while (length < items.count && item_less(item_at(items, length), item_at(items, length - 1)) == falling)
        length++;
    for (size_t low = 0; falling && low < length / 2; low++)
        items_swap(items, low, length - 1 - low);
    return length;
}

/* How many of a run's items are below `bound`, or with `ties` not above it. The step doubles until it goes
 * too far, and then halves. */
SPECIALISED size_t gallop(struct items run, struct item bound, bool ties)
{
    size_t passed = 0;
    bool doubling = true;
    for (size_t step = 1; step > 0; step = doubling ? 2 * step : step / 2) {
        const size_t last = passed + step - 1;
        if (last < run.count &&
            (ties ? !item_less(bound, item_at(run, last)) : item_less(item_at(run, last), bound)))
            passed += step;
        else
            doubling = false;
    }
    return passed;
}

/* Moves the first `count` items of one range to the start of another, and takes them off both. */
SPECIALISED void move_block(struct items *to, struct items *from, size_t count)
{
    memmove(to->bytes, from->bytes, count * item_size(*from));
    *to = items_between(*to, count, to->count);
    *from = items_between(*from, count, from->count);
}

/* Each turn takes a block from each run. False: the turns or the memory ran out. */
SPECIALISED bool merge_by_blocks(struct items items, size_t middle, size_t *turns_left)
{
    struct items right = items_between(items, middle, items.count);
    const size_t settled = gallop(items_between(items, 0, middle), item_at(right, 0), true);
    struct items merged = items_between(items, settled, items.count);
    const size_t bytes = (middle - settled) * item_size(items);
    char *const copy = bytes > 0 ? malloc(bytes) : NULL;
    if (!copy)
        return bytes == 0;
    struct items left = {items.kind, memcpy(copy, merged.bytes, bytes), middle - settled};
    for (; left.count > 0 && right.count > 0 && *turns_left > 0; --*turns_left) {
        move_block(&merged, &right, gallop(right, item_at(left, 0), false));
        move_block(&merged, &left, right.count > 0 ? gallop(left, item_at(right, 0), true) : left.count);
    }
    memcpy(merged.bytes, left.bytes, left.count * item_size(items));
    free(copy);
    return left.count == 0;
}

SPECIALISED bool sort_if_long_runs(struct items items)
{
    size_t starts[MOST_RUNS + 1];
    size_t runs = 0;
    for (size_t at = 0; at < items.count; at += straighten_run(items_between(items, at, items.count))) {
        if (runs == MOST_RUNS || runs > items.count / ITEMS_A_MERGE)
            return false;
        starts[runs++] = at;
    }
    starts[runs] = items.count;
    size_t turns_left = 4 * runs + items.count / 128;
    for (size_t width = 1; width < runs; width *= 2)
        for (size_t run = 0; run + width < runs; run += 2 * width) {
            const size_t end = starts[run + 2 * width < runs ? run + 2 * width : runs];
            if (!merge_by_blocks(items_between(items, starts[run], end), starts[run + width] - starts[run],
                                 &turns_left))
                return false;
        }
    return true;
}
