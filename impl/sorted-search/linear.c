/* Linear search: walk from the least key to the first that is not below the query.
 *
 * Only the branch that ends the walk is mispredicted, so it keeps up with binary search on a few dozen keys.
 */
#include "impl/sorted-search/sorted-search.h"

static size_t rank(const struct sorted_keys *sorted, uint64_t key)
{
    size_t below = 0;
    while (below < sorted->count && sorted->keys[below] < key)
        below++;
    return below;
}

SORTED_SEARCH_IMPLEMENTATION(.name = "linear", .idea = "walk from the least key", .cost = "O(n)",
                             .rank = rank);
