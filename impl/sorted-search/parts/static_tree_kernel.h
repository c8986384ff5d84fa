#include "impl/core/key_lanes.h"

static size_t VECTOR(rank)(const struct layout *tree, uint64_t wanted)
{
    const lanes key = lanes_all(wanted);
    size_t below = lanes_rank_in_16(tree->keys, key);
    for (size_t node = 1; node < tree->root_nodes; node++)
        below += lanes_rank_in_16(tree->keys + node * NODE_KEYS, key);
    for (size_t level = tree->height; level-- > 0;) {
        const size_t first = below * NODE_KEYS;
        below = first + lanes_rank_in_16(tree->levels[level] + first, key);
    }
    return below;
}
