/* Heapsort, which the tuned sort also falls back on. */
#pragma once

#include "impl/sort/parts/items.h"

/* Fills the hole at `top` with `item`. The hole sinks to a leaf, at one comparison a level, and the item
 * climbs from there: it seldom has far to go. */
SPECIALISED void sift(struct items heap, size_t top, struct item item)
{
    size_t hole = top;
    for (size_t child = 2 * hole + 1; child < heap.count; child = 2 * hole + 1) {
        if (child + 1 < heap.count)
            child += item_less_as_step(item_at(heap, child), item_at(heap, child + 1));
        item_put(heap, hole, item_at(heap, child));
        hole = child;
    }
    for (; hole > top && item_less(item_at(heap, (hole - 1) / 2), item); hole = (hole - 1) / 2)
        item_put(heap, hole, item_at(heap, (hole - 1) / 2));
    item_put(heap, hole, item);
}

SPECIALISED bool heap_sort(struct items heap)
{
    for (size_t top = heap.count / 2; top-- > 0;)
        sift(heap, top, item_at(heap, top));
    while (heap.count > 1) {
        const struct item last = item_at(heap, --heap.count);
        item_put(heap, heap.count, item_at(heap, 0));
        sift(heap, 0, last);
    }
    return true;
}
