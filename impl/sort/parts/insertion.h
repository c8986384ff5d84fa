/* Insertion sort, which the other sorts also use for short ranges. */
#pragma once

#include "impl/sort/parts/items.h"

/* The items before `next` are in order. Those above it move up, and it takes the place that they leave. */
SPECIALISED bool insertion_sort(struct items items)
{
    for (size_t next = 1; next < items.count; next++) {
        const struct item item = item_at(items, next);
        size_t place = next;
        for (; place > 0 && item_less(item, item_at(items, place - 1)); place--)
            item_put(items, place, item_at(items, place - 1));
        item_put(items, place, item);
    }
    return true;
}
