/* Binary search: compare with the middle key, and keep the half that holds the answer.
 *
 * On random queries half of the branches are mispredicted. A guess that is right has already begun the next
 * load, though, which helps once the keys outgrow the cache.
 */
#include "impl/sorted-search/sorted-search.h"

static size_t rank(const struct sorted_keys *sorted, uint64_t key)
{
    size_t low = 0;
    size_t high = sorted->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (sorted->keys[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

SORTED_SEARCH_IMPLEMENTATION(.name = "binary", .idea = "halve the range until it is empty",
                             .cost = "O(log n)", .rank = rank);
