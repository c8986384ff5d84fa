/* Quicksort: put the items below a pivot before it and those above after it, then sort each side.
 *
 * The pivot is the median of three items, and short ranges are left to insertion sort. On random items half
 * of the comparisons are mispredicted, which is most of its time.
 */
#include "impl/sort/parts/insertion.h"

enum { SHORT_RANGE = 24 };

SPECIALISED void order(struct items items, size_t first, size_t second)
{
    if (item_less(item_at(items, second), item_at(items, first)))
        items_swap(items, first, second);
}

/* Returns where the upper side starts. Both scans stop at an item equal to the pivot, so that equal items are
 * shared between the sides; the sample's outer two keep them from running off the ends. */
SPECIALISED size_t partition(struct items items)
{
    const size_t quarter = items.count / 4;
    order(items, quarter, 2 * quarter);
    order(items, 2 * quarter, 3 * quarter);
    order(items, quarter, 2 * quarter);
    const struct item pivot = item_at(items, 2 * quarter);
    for (size_t low = 0, high = items.count - 1;; low++, high--) {
        while (item_less(item_at(items, low), pivot))
            low++;
        while (item_less(pivot, item_at(items, high)))
            high--;
        if (low >= high)
            return low;
        items_swap(items, low, high);
    }
}

/* The longer side waits while the shorter one is sorted, so at most log n ranges wait at once. */
SPECIALISED bool quick_sort(struct items items)
{
    struct {
        size_t first;
        size_t end;
    } waiting[64] = {{0, items.count}};
    for (size_t count = 1; count > 0;) {
        size_t first = waiting[--count].first;
        size_t end = waiting[count].end;
        for (; end - first > SHORT_RANGE; count++) {
            const size_t middle = first + partition(items_between(items, first, end));
            if (middle - first < end - middle) {
                waiting[count].end = end;
                waiting[count].first = end = middle;
            } else {
                waiting[count].first = first;
                waiting[count].end = first = middle;
            }
        }
        insertion_sort(items_between(items, first, end));
    }
    return true;
}

SORTS_FROM(quick_sort);

SORT_IMPLEMENTATION(.name = "quick", .idea = "partition round the median of three, then sort each side",
                    .cost = "O(n log n); O(n^2) at worst",
                    .sorts = {sort_integers, sort_strings, sort_records});
