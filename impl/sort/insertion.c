/* Insertion sort: each item in turn walks back to its place among those before it.
 *
 * It takes a step for each pair that is out of order, so it is hard to beat on a short or a sorted list, and
 * quadratic on any other. The loop is in parts/insertion.h.
 */
#include "impl/sort/parts/insertion.h"

SORTS_FROM(insertion_sort);

SORT_IMPLEMENTATION(.name = "insertion", .idea = "each item walks back to its place",
                    .cost = "O(n + pairs out of order)", .traits = SORT_STABLE,
                    .sorts = {sort_integers, sort_strings, sort_records});
