/* Branchless binary search: the range's length shrinks alike for every query, and only its start depends on
 * the keys, through a conditional move.
 *
 * Nothing is mispredicted, so the processor runs ahead into the next queries. It never guesses a load either,
 * so a lone query waits out every cache miss: compare `independent` with `chained`.
 */
#include "impl/sorted-search/sorted-search.h"

static size_t rank(const struct sorted_keys *sorted, uint64_t key)
{
    const uint64_t *const keys = sorted->keys;
    size_t first = 0;
    for (size_t length = sorted->count; length > 1; length -= length / 2) {
        const size_t middle = first + length / 2;
        first = keys[middle] < key ? middle : first;
    }
    return first + (keys[first] < key);
}

SORTED_SEARCH_IMPLEMENTATION(.name = "branchless", .idea = "binary search by conditional moves",
                             .cost = "O(log n)", .rank = rank);
