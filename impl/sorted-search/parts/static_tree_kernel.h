#include "impl/core/key_lanes.h"

static size_t VECTOR(rank)(const struct layout *tree, uint64_t wanted)
{
    const lanes key = lanes_all(wanted);
    size_t first = tree->starts[bucket_of(tree, wanted)];
    for (size_t level = tree->top; level > 0; level--)
        first = (first + lanes_rank_in_16(tree->levels[level] + first, key)) * NODE_KEYS;
    return first + lanes_rank_in_16(tree->keys + first, key);
}
