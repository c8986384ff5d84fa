/* Abseil's B-tree.
 *
 * library: Abseil
 * header: absl/container/btree_map.h
 * package: libabsl-dev
 * pkg-config: absl_btree
 */
#include "impl/ordered-map/ordered-map.h"

#include "impl/core/libraries.h"

#include <absl/container/btree_map.h>

/* Three-way, like the comparison that it gives strings by default. */
struct string_order {
    using is_transparent = void;
    absl::weak_ordering operator()(std::string_view first, std::string_view second) const
    {
        map_count_comparison();
        const int order = first.compare(second);
        return order < 0    ? absl::weak_ordering::less
               : order == 0 ? absl::weak_ordering::equivalent
                            : absl::weak_ordering::greater;
    }
};

using classes =
    map_classes<absl::btree_map<uint64_t, uint64_t>, absl::btree_map<std::string, uint64_t, string_order>>;

ORDERED_MAP_CLASSES(classes, .name = "abseil", .idea = "absl::btree_map: a B-tree with nodes of 256 bytes",
                    .cost = "O(log n)",
                    .library = {.name = "Abseil", .version = LIBRARY_TEXT(ABSL_LTS_RELEASE_VERSION)});
