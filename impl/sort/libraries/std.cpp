/* The C++ library's two sorts. */
#include <algorithm>

#include "impl/core/libraries.h"
#include "impl/sort/sort.h"

SORT_IMPLEMENTATION(.name = "std-sort", .idea = "std::sort: quicksort that falls back on heapsort",
                    .cost = "O(n log n)", .library = {CXX_LIBRARY},
                    .sorts = sort_functions_of([](auto *first, auto *last) { std::sort(first, last); }));

SORT_IMPLEMENTATION(.name = "std-stable-sort", .idea = "std::stable_sort: merge sort", .cost = "O(n log n)",
                    .library = {CXX_LIBRARY}, .traits = SORT_STABLE,
                    .sorts = sort_functions_of([](auto *first, auto *last) {
                        std::stable_sort(first, last);
                    }));
