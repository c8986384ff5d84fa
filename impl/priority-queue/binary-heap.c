/* A binary heap: a complete tree in an array, with the least key at its root.
 *
 * A pop refills the root with the last key, which nearly always belongs near the bottom. So the hole goes all
 * the way down first, at one comparison a level, and the key climbs from there. Each level's load waits for
 * the one before, which hurts once the heap outgrows the cache.
 */
#include "impl/priority-queue/parts/array_heap.h"

static bool push(struct key_queue *heap, uint64_t key)
{
    return heap_push(heap, key, 2);
}

static uint64_t pop(struct key_queue *heap)
{
    uint64_t *const keys = heap->keys;
    const uint64_t least = keys[0];
    const size_t last = --heap->count;
    size_t hole = 0;
    for (size_t child = 1; child < last; child = 2 * hole + 1) {
        child += keys[child + 1] < keys[child];
        keys[hole] = keys[child];
        hole = child;
    }
    heap_sift_up(keys, hole, keys[last], 2);
    return least;
}

PRIORITY_QUEUE_IMPLEMENTATION(.name = "binary-heap", .idea = "a complete binary tree in an array",
                              .cost = "O(log n)", .operations = {heap_create, push, pop, heap_destroy});
