/* What the heaps in an array share. With `arity` children each, node i's first child is arity * i + 1, and no
 * child is below its parent. */
#pragma once

#include "impl/priority-queue/priority-queue.h"

#include <stdlib.h>

struct key_queue {
    uint64_t *keys;
    size_t count;
    size_t capacity;
};

static inline struct key_queue *heap_create(void)
{
    return calloc(1, sizeof(struct key_queue));
}

static inline void heap_destroy(struct key_queue *heap)
{
    free(heap->keys);
    free(heap);
}

/* Fills the hole at `at` with `key`, moving down each ancestor that is above the key. */
static inline void heap_sift_up(uint64_t *keys, size_t at, uint64_t key, size_t arity)
{
    for (; at > 0 && key < keys[(at - 1) / arity]; at = (at - 1) / arity)
        keys[at] = keys[(at - 1) / arity];
    keys[at] = key;
}

static inline bool heap_push(struct key_queue *heap, uint64_t key, size_t arity)
{
    if (heap->count == heap->capacity) {
        const size_t capacity = heap->capacity ? 2 * heap->capacity : 16;
        uint64_t *const keys = realloc(heap->keys, capacity * sizeof *keys);
        if (!keys)
            return false;
        heap->keys = keys;
        heap->capacity = capacity;
    }
    heap_sift_up(heap->keys, heap->count++, key, arity);
    return true;
}
