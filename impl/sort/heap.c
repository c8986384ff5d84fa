/* Heapsort: arrange the items as a binary heap with the greatest on top, then move the top to the end until
 * the heap is used up.
 *
 * It needs no memory and has no bad input, but no good one either, and it jumps all over the array. The loops
 * are in parts/heap.h.
 */
#include "impl/sort/parts/heap.h"

SORTS_FROM(heap_sort);

SORT_IMPLEMENTATION(.name = "heap", .idea = "build a heap, then take its top n times", .cost = "O(n log n)",
                    .sorts = {sort_integers, sort_strings, sort_records});
