/* A static B+ tree, with 16 keys a node and no pointers. A node is searched by comparing all its keys at
 * once.
 *
 * The lowest level is the sorted keys themselves, and each level above holds the last key of each node of the
 * one below. So the rank of a key in one level is the number of its node in the next, and the rank in the
 * lowest is the answer. A search has no branch to mispredict, and waits for one load a level.
 *
 * A table stands in for the upper levels. It cuts the keys' range into equal buckets, and says where each
 * starts in the lowest level that has no more than a node's worth in any. Evenly spread keys then need one
 * level, and the more they cluster, the more of the tree is left.
 */
#include "impl/sorted-search/sorted-search.h"

#include <stdlib.h>
#include <string.h>

enum { NODE_KEYS = 16, MOST_LEVELS = 8 };

/* Every level is followed by a node's worth of padding keys, which are below no query. */
struct layout {
    size_t (*rank)(const struct layout *tree, uint64_t key);
    uint64_t least; /* where the first bucket starts */
    unsigned shift; /* a bucket's width, as a power of two */
    size_t last_bucket;
    uint32_t *starts; /* each bucket's, in the top level */
    size_t top;
    uint64_t *levels[MOST_LEVELS]; /* from the lowest */
    _Alignas(128) uint64_t keys[];
};

static inline size_t bucket_of(const struct layout *tree, uint64_t key)
{
    const uint64_t bucket = ((key > tree->least ? key : tree->least) - tree->least) >> tree->shift;
    return bucket < tree->last_bucket ? bucket : tree->last_bucket;
}

#define VECTOR_KERNEL "impl/sorted-search/parts/static_tree_kernel.h"
#include "impl/core/vector.h"

/* With at least half as many, random keys almost never overfill a bucket. */
static size_t most_buckets(size_t count)
{
    return count * 2 / 3 + 2;
}

/* Makes the table for a top level of `count` keys. False if some bucket would have more than a node. */
static bool fill_table(struct layout *tree, size_t count)
{
    const uint64_t *const keys = tree->levels[tree->top];
    const uint64_t range = keys[count - 1] - keys[0];
    tree->least = keys[0];
    for (tree->shift = 0; range >> tree->shift >= most_buckets(count);)
        tree->shift++;
    tree->last_bucket = range >> tree->shift;
    memset(tree->starts, 0, (tree->last_bucket + 1) * sizeof *tree->starts);
    for (size_t index = 0; index < count; index++)
        if (++tree->starts[bucket_of(tree, keys[index])] > NODE_KEYS)
            return false;
    for (uint32_t bucket = 0, start = 0; bucket <= tree->last_bucket; bucket++) {
        const uint32_t held = tree->starts[bucket];
        tree->starts[bucket] = start;
        start += held;
    }
    return true;
}

/* With its padding, in whole nodes. */
static size_t level_length(size_t count)
{
    return (count / NODE_KEYS + 2) * NODE_KEYS;
}

static struct layout *build(const uint64_t *keys, size_t count)
{
    size_t all_keys = 0;
    for (size_t held = count; held > 0; held /= NODE_KEYS)
        all_keys += level_length(held);
    const size_t table_keys = level_length(most_buckets(count) * sizeof(uint32_t) / sizeof *keys);
    struct layout *const tree =
        aligned_alloc(_Alignof(struct layout), sizeof *tree + (all_keys + table_keys) * sizeof *keys);
    if (!tree)
        return NULL;
    *tree = (struct layout){.rank = VECTOR_CHOOSE(rank), .starts = (uint32_t *)(tree->keys + all_keys)};

    uint64_t *level = memcpy(tree->keys, keys, count * sizeof *keys);
    for (;; tree->top++) {
        tree->levels[tree->top] = level;
        memset(level + count, 0xFF, NODE_KEYS * sizeof *keys);
        if (fill_table(tree, count))
            return tree;
        const uint64_t *const below = level;
        level += level_length(count);
        count /= NODE_KEYS;
        for (size_t node = 0; node < count; node++)
            level[node] = below[node * NODE_KEYS + NODE_KEYS - 1];
    }
}

static size_t rank(const struct sorted_keys *sorted, uint64_t key)
{
    return sorted->layout->rank(sorted->layout, key);
}

SORTED_SEARCH_IMPLEMENTATION(.name = "static-tree",
                             .idea = "a B+ tree without pointers, entered by a table and searched by vector",
                             .cost = "O(log n)", .tuned = true, .rank = rank, .build = build);
