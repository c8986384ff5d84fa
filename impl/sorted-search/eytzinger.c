/* Eytzinger's layout: the binary search tree stored level by level, with node i's children at 2i and 2i + 1.
 *
 * The levels that every search visits lie together, and so do a node's eight descendants three levels down:
 * they fill one cache line, which can be fetched before the search knows which of them it wants.
 */
#include "impl/sorted-search/sorted-search.h"

#include <stdlib.h>

enum { LINE_KEYS = 8 };

struct layout {
    size_t bottom;                 /* the first node of the last level, which may be only partly filled */
    _Alignas(64) uint64_t nodes[]; /* from 1 */
};

/* An in-order walk meets the nodes in the order of their keys. Returns the keys that are left. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree
static const uint64_t *fill(uint64_t *nodes, size_t count, size_t node, const uint64_t *keys)
{
    if (node > count)
        return keys;
    keys = fill(nodes, count, 2 * node, keys);
    nodes[node] = *keys;
    return fill(nodes, count, 2 * node + 1, keys + 1);
}

static struct layout *build(const uint64_t *keys, size_t count)
{
    struct layout *const tree = aligned_alloc(64, sizeof *tree + (count / LINE_KEYS + 1) * 64);
    if (!tree)
        return NULL;
    for (tree->bottom = 1; 2 * tree->bottom <= count;)
        tree->bottom *= 2;
    fill(tree->nodes, count, 1, keys);
    return tree;
}

static size_t rank(const struct sorted_keys *sorted, uint64_t key)
{
    const struct layout *const tree = sorted->layout;
    size_t node = 1;
    while (node < tree->bottom) {
        /* A fetch past the end is harmless, but a pointer there is not allowed. */
        __builtin_prefetch(
            (const void *)((uintptr_t)tree->nodes + 64 * node)); // NOLINT(performance-no-int-to-ptr)
        node = 2 * node + (tree->nodes[node] < key);
    }
    /* Each place passed on the last level stands for a key of the levels above, and for its own if it has
     * one. */
    const size_t last = node < sorted->count ? node : sorted->count;
    return (node - tree->bottom) + (last - tree->bottom) + (tree->nodes[last] < key);
}

SORTED_SEARCH_IMPLEMENTATION(.name = "eytzinger",
                             .idea = "the search tree stored level by level, and prefetched",
                             .cost = "O(log n)", .rank = rank, .build = build);
