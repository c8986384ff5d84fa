/* The C library's bsearch. It finds only a match, so a key "matches" if it is the first not below the query.
 */
#include <stdlib.h>

#include "impl/core/libraries.h"
#include "impl/sorted-search/sorted-search.h"

/* The query is above the first key, so one that is not below it has another before it. */
static int compare(const void *query, const void *element)
{
    const uint64_t key = *(const uint64_t *)query;
    const uint64_t *const at = element;
    return at[0] < key ? 1 : at[-1] < key ? 0 : -1;
}

static size_t rank(const struct sorted_keys *sorted, uint64_t key)
{
    if (key <= sorted->keys[0])
        return 0;
    const uint64_t *const found = bsearch(&key, sorted->keys, sorted->count, sizeof key, compare);
    return found ? (size_t)(found - sorted->keys) : sorted->count;
}

SORTED_SEARCH_IMPLEMENTATION(.name = "bsearch", .idea = "the C library's binary search", .cost = "O(log n)",
                             .library = {C_LIBRARY}, .rank = rank);
