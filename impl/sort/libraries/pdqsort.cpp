/* Orson Peters's pattern-defeating quicksort. It has no version number.
 *
 * library: pdqsort
 * header: pdqsort.h
 * package: pdqsort-dev
 */
#include <pdqsort.h>

#include "impl/sort/sort.h"

/* It partitions integers without branches by itself, and advises asking for that on other cheap comparisons.
 */
static constexpr auto sort = [](auto *first, auto *last) {
    if constexpr (std::is_same_v<decltype(first), record *>)
        pdqsort_branchless(first, last);
    else
        pdqsort(first, last);
};

SORT_IMPLEMENTATION(.name = "pdqsort", .idea = "quicksort that partitions in blocks and notices patterns",
                    .cost = "O(n log n)", .library = {.name = "pdqsort", .version = ""},
                    .sorts = sort_functions_of(sort));
