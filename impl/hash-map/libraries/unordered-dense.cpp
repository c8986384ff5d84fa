/* Martin Leitner-Ankerl's dense map.
 *
 * library: unordered_dense
 * header: ankerl/unordered_dense.h
 * package: conda-forge::unordered_dense
 */
#include "impl/hash-map/hash-map.h"

#include "impl/core/libraries.h"

#include <ankerl/unordered_dense.h>

struct string_hash : ankerl::unordered_dense::hash<std::string_view> {
    using is_transparent = void;
};

using classes =
    map_classes<ankerl::unordered_dense::map<uint64_t, uint64_t>,
                ankerl::unordered_dense::map<std::string, uint64_t, string_hash, std::equal_to<>>>;

HASH_MAP_CLASSES(classes, .name = "unordered-dense",
                 .idea = "ankerl::unordered_dense::map: entries side by side, and a Robin Hood index of them",
                 .cost = "O(1) expected",
                 .library = {.name = "unordered_dense",
                             .version = LIBRARY_VERSION(ANKERL_UNORDERED_DENSE_VERSION_MAJOR,
                                                        ANKERL_UNORDERED_DENSE_VERSION_MINOR,
                                                        ANKERL_UNORDERED_DENSE_VERSION_PATCH)},
                 .traits = "wyhash");
