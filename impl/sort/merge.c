/* Merge sort, from the bottom up: sort short runs, then merge neighbours into runs of twice the length.
 *
 * It makes close to the fewest comparisons possible, which pays when they are dear, as on strings. Runs that
 * are in order already cost one comparison. The price is a second array.
 */
#include "impl/sort/parts/insertion.h"

#include <stdlib.h>

enum { FIRST_RUN = 8 };

/* The left run moves out of the way. On a tie it goes first, which keeps the sort stable. */
SPECIALISED void merge(struct items items, size_t middle, struct items spare)
{
    if (!item_less(item_at(items, middle), item_at(items, middle - 1)))
        return;
    memcpy(spare.bytes, items.bytes, middle * item_size(items));
    size_t left = 0;
    size_t merged = 0;
    for (size_t right = middle; left < middle && right < items.count; merged++) {
        const size_t right_first = item_less_as_step(item_at(items, right), item_at(spare, left));
        char *const heads[] = {spare.bytes + left * item_size(items), items.bytes + right * item_size(items)};
        item_put(items, merged, item_at((struct items){items.kind, heads[right_first], 1}, 0));
        right += right_first;
        left += 1 - right_first;
    }
    while (left < middle)
        item_put(items, merged++, item_at(spare, left++));
}

SPECIALISED struct items up_to(struct items items, size_t first, size_t length)
{
    return items_between(items, first, length < items.count - first ? first + length : items.count);
}

SPECIALISED bool merge_sort(struct items items)
{
    const struct items spare = {items.kind, malloc(items.count * item_size(items)), items.count};
    if (!spare.bytes)
        return false;
    for (size_t first = 0; first < items.count; first += FIRST_RUN)
        insertion_sort(up_to(items, first, FIRST_RUN));
    for (size_t run = FIRST_RUN; run < items.count; run *= 2)
        for (size_t first = 0; first + run < items.count; first += 2 * run)
            merge(up_to(items, first, 2 * run), run, spare);
    free(spare.bytes);
    return true;
}

SORTS_FROM(merge_sort);

SORT_IMPLEMENTATION(.name = "merge", .idea = "merge sorted runs into ever longer ones", .cost = "O(n log n)",
                    .traits = SORT_STABLE, .sorts = {sort_integers, sort_strings, sort_records});
