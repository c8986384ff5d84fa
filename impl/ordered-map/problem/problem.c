#include "impl/core/maps/rules.h"

static bool read_trace(struct text text, struct buffer *instance, struct error *error)
{
    return map_read(true, text, instance, error);
}

MAP_PROBLEM(.name = "ordered-map", .title = "Ordered map",
            .summary = "Put, get and erase values by key, and find the keys that follow one.", .order = 5,
            .baseline = "avl-tree", .recommended = "b-plus-tree", .headlines = {{"avl-tree", "b-tree"}},
            .allowed_item_ns = 2500, .read = read_trace);
