#include "impl/core/maps/rules.h"

static bool read_trace(struct text text, struct buffer *instance, struct error *error)
{
    return map_read(false, text, instance, error);
}

MAP_PROBLEM(.name = "hash-map", .title = "Hash map",
            .summary =
                "Put, get and erase values by key, in no particular order. A map \"at 100k keys\" holds from "
                "50k to 100k, so that no one load factor decides.",
            .order = 4, .baseline = "chaining", .recommended = "tag-groups",
            .headlines = {{"chaining", "linear-probing"}}, .allowed_item_ns = 1500, .read = read_trace);
