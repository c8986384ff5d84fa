/* A static B+ tree, with 16 keys a node and no pointers. A node is searched by comparing all its keys at
 * once.
 *
 * The lowest level is the sorted keys themselves, and each level above holds the last key of each node of the
 * one below. So the rank of a key in one level is the number of its node in the next, and the rank in the
 * lowest is the answer. A search waits for a quarter as many loads as a binary one, and has no branch to
 * mispredict.
 */
#include "impl/sorted-search/sorted-search.h"

#include <stdlib.h>
#include <string.h>

/* A root of a few nodes is quicker to search than one more level. */
enum { NODE_KEYS = 16, MOST_ROOT_NODES = 4, MOST_LEVELS = 8 };

/* Every level ends in at least one padding key, which is below no query; so no rank leads past the next
 * level. */
struct layout {
    size_t (*rank)(const struct layout *tree, uint64_t key);
    size_t root_nodes;
    size_t height;                 /* levels below the root */
    uint64_t *levels[MOST_LEVELS]; /* from the lowest */
    _Alignas(128) uint64_t keys[]; /* the root first */
};

#define VECTOR_KERNEL "impl/sorted-search/parts/static_tree_kernel.h"
#include "impl/core/vector.h"

static struct layout *build(const uint64_t *keys, size_t count)
{
    size_t nodes[MOST_LEVELS] = {count / NODE_KEYS + 1};
    size_t all_keys = nodes[0] * NODE_KEYS;
    size_t height = 0;
    for (; nodes[height] > MOST_ROOT_NODES; height++) {
        nodes[height + 1] = (nodes[height] + NODE_KEYS - 1) / NODE_KEYS;
        all_keys += nodes[height + 1] * NODE_KEYS;
    }
    struct layout *const tree =
        aligned_alloc(_Alignof(struct layout), sizeof *tree + all_keys * sizeof *keys);
    if (!tree)
        return NULL;
    *tree = (struct layout){.rank = VECTOR_CHOOSE(rank), .root_nodes = nodes[height], .height = height};

    uint64_t *at = tree->keys + all_keys;
    for (size_t level = 0; level <= height; level++) {
        tree->levels[level] = at -= nodes[level] * NODE_KEYS;
        memset(at + (nodes[level] - 1) * NODE_KEYS, 0xFF, NODE_KEYS * sizeof *keys);
        if (level == 0)
            memcpy(at, keys, count * sizeof *keys);
        for (size_t node = 0; level > 0 && node < nodes[level - 1]; node++)
            at[node] = tree->levels[level - 1][node * NODE_KEYS + NODE_KEYS - 1];
    }
    return tree;
}

static size_t rank(const struct sorted_keys *sorted, uint64_t key)
{
    return sorted->layout->rank(sorted->layout, key);
}

SORTED_SEARCH_IMPLEMENTATION(.name = "static-tree", .idea = "a B+ tree without pointers, searched by vector",
                             .cost = "O(log n)", .tuned = true, .rank = rank, .build = build);
