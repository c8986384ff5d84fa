/* The in-place super scalar samplesort, on one thread. It has no version number.
 *
 * library: ips4o
 * header: ips4o.hpp
 * package: libips4o-dev
 */
#include "impl/sort/sort.h"

#include <ips4o.hpp>

static constexpr auto sort = [](auto *first, auto *last) { ips4o::sort(first, last); };

SORT_IMPLEMENTATION(.name = "ips4o", .idea = "samplesort in place: up to 256 piles at a time, with no branch",
                    .cost = "O(n log n)", .library = {.name = "ips4o", .version = ""},
                    .sorts = sort_functions_of(sort));
