/* A 4-ary heap: half as deep as a binary one, with a node's four children side by side in memory.
 *
 * A pop compares more keys, but the comparisons of one level overlap, and it waits for half as many loads.
 */
#include "impl/priority-queue/parts/array_heap.h"

static bool push(struct key_queue *heap, uint64_t key)
{
    return heap_push(heap, key, 4);
}

static size_t least_of_four(const uint64_t *keys, size_t first)
{
    const size_t left = first + (keys[first + 1] < keys[first]);
    const size_t right = first + 2 + (keys[first + 3] < keys[first + 2]);
    return keys[right] < keys[left] ? right : left;
}

static size_t least_between(const uint64_t *keys, size_t first, size_t end)
{
    size_t least = first;
    for (size_t at = first + 1; at < end; at++)
        least = keys[at] < keys[least] ? at : least;
    return least;
}

static uint64_t pop(struct key_queue *heap)
{
    uint64_t *const keys = heap->keys;
    const uint64_t least = keys[0];
    const size_t last = --heap->count;
    size_t hole = 0;
    for (size_t first = 1; first < last; first = 4 * hole + 1) {
        const size_t child =
            first + 4 <= last ? least_of_four(keys, first) : least_between(keys, first, last);
        keys[hole] = keys[child];
        hole = child;
    }
    heap_sift_up(keys, hole, keys[last], 4);
    return least;
}

PRIORITY_QUEUE_IMPLEMENTATION(.name = "4-ary-heap", .idea = "a heap in an array, with four children a node",
                              .cost = "O(log n)", .operations = {heap_create, push, pop, heap_destroy});
