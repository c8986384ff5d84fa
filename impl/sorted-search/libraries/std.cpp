/* The C++ library's binary search. */
#include <algorithm>

#include "impl/core/libraries.h"
#include "impl/sorted-search/sorted-search.h"

static size_t rank(const sorted_keys *sorted, uint64_t key)
{
    return static_cast<size_t>(std::lower_bound(sorted->keys, sorted->keys + sorted->count, key) -
                               sorted->keys);
}

SORTED_SEARCH_IMPLEMENTATION(.name = "std-lower-bound", .idea = "std::lower_bound: binary search",
                             .cost = "O(log n)", .library = {CXX_LIBRARY}, .rank = rank);
