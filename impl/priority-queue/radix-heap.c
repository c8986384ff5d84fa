/* A radix heap: each key waits in the bucket of the highest bit in which it differs from the last key popped.
 *
 * A push compares no keys. A pop that finds no key equal to the last takes the least of the lowest bucket,
 * and deals that bucket's keys again. They agree with the new least key in more bits, so each drops to a
 * lower bucket, and none moves more than 64 times. All this holds only while no key is below the last one
 * popped, as in a simulation or Dijkstra's search.
 */
#include "impl/priority-queue/priority-queue.h"

#include <stdlib.h>

enum { BUCKETS = 65, BLOCK_KEYS = 30 };

/* A bucket is a list of blocks, of which only the first may have room. */
struct block {
    struct block *next;
    size_t count;
    uint64_t keys[BLOCK_KEYS];
};

struct key_queue {
    struct block *buckets[BUCKETS]; /* the keys of bucket 0 equal `last` */
    uint64_t last;
    size_t count;
    struct block *spare;
    size_t block_count; /* in buckets or spare */
};

static void put_first(struct block **list, struct block *block)
{
    block->next = *list;
    *list = block;
}

static struct block *take_first(struct block **list)
{
    struct block *const block = *list;
    *list = block->next;
    return block;
}

static void deal(struct key_queue *heap, uint64_t key)
{
    struct block **const bucket =
        &heap->buckets[key == heap->last ? 0 : 64 - __builtin_clzll(key ^ heap->last)];
    if (!*bucket || (*bucket)->count == BLOCK_KEYS) {
        put_first(bucket, take_first(&heap->spare));
        (*bucket)->count = 0;
    }
    (*bucket)->keys[(*bucket)->count++] = key;
}

/* A pop cannot fail, so pushes provide all the blocks that it could need: enough for the keys, one that is
 * partly full for each bucket, and the one that is being dealt. */
static bool push(struct key_queue *heap, uint64_t key)
{
    for (; heap->block_count <= heap->count / BLOCK_KEYS + BUCKETS + 1; heap->block_count++) {
        struct block *const block = malloc(sizeof *block);
        if (!block)
            return false;
        put_first(&heap->spare, block);
    }
    deal(heap, key);
    heap->count++;
    return true;
}

static uint64_t least_in(const struct block *block)
{
    uint64_t least = UINT64_MAX;
    for (; block; block = block->next)
        for (size_t at = 0; at < block->count; at++)
            least = block->keys[at] < least ? block->keys[at] : least;
    return least;
}

/* Makes the least key `last`, which brings it to bucket 0. */
static void deal_lowest_bucket(struct key_queue *heap)
{
    struct block **lowest = heap->buckets;
    while (!*lowest)
        lowest++;
    heap->last = least_in(*lowest);
    while (*lowest) {
        struct block *const block = take_first(lowest);
        for (size_t at = 0; at < block->count; at++)
            deal(heap, block->keys[at]);
        put_first(&heap->spare, block);
    }
}

static uint64_t pop(struct key_queue *heap)
{
    while (!heap->buckets[0])
        deal_lowest_bucket(heap);
    if (--heap->buckets[0]->count == 0)
        put_first(&heap->spare, take_first(&heap->buckets[0]));
    heap->count--;
    return heap->last;
}

static struct key_queue *create(void)
{
    return calloc(1, sizeof(struct key_queue));
}

static void destroy(struct key_queue *heap)
{
    for (size_t index = 0; index < BUCKETS; index++)
        while (heap->buckets[index])
            free(take_first(&heap->buckets[index]));
    while (heap->spare)
        free(take_first(&heap->spare));
    free(heap);
}

PRIORITY_QUEUE_IMPLEMENTATION(
        .name = "radix-heap",
        .idea = "a bucket for each bit in which a key first differs from the last one popped",
        .cost = "O(key bits), amortised", .operations = {create, push, pop, destroy},
        .needs_rising_keys = true);
