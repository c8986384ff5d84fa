/* A B+ tree whose nodes are searched, and shifted, by vector.
 *
 * A node's 31 keys lie side by side, padded with the greatest word. A search counts those below the key in a
 * few comparisons and no branch, and all leaves are equally deep; so nothing is mispredicted, and the
 * processor runs several searches at once. A string's word is the 8 bytes after the prefix that all the
 * strings of its node share, and only ties read the rest.
 */
#include "impl/ordered-map/parts/b_plus_nodes.h"

#define VECTOR_KERNEL "impl/ordered-map/parts/b_plus_kernel.h"
#include "impl/core/vector.h"

static bool play(struct container *map, const struct trace *trace, size_t first, size_t end, uint64_t *sum)
{
    return VECTOR_CHOOSE(play)(map, trace, first, end, sum);
}

static size_t count(const struct container *map)
{
    return map->count;
}

ORDERED_MAP_IMPLEMENTATION(.name = "b-plus-tree", .idea = "a B+ tree of 31 keys a node, searched by vector",
                           .cost = "O(log n)", .tuned = true, .create = b_plus_create,
                           .destroy = b_plus_destroy, .count = count, .play = play);
