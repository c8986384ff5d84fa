/* Abseil's flat hash map. The flags matter only under the sanitizers: there a recent Abseil would lay its
 * tables out otherwise than its prebuilt part does, and GCC's null checks would break one of its constant
 * expressions.
 *
 * library: Abseil
 * header: absl/container/flat_hash_map.h
 * package: libabsl-dev
 * pkg-config: absl_flat_hash_map absl_hash
 * flags: -DNDEBUG_SANITIZER -fno-sanitize=null,nonnull-attribute,returns-nonnull-attribute
 */
#include "impl/hash-map/hash-map.h"

#include "impl/core/libraries.h"

#include <absl/container/flat_hash_map.h>

using classes = map_classes<absl::flat_hash_map<uint64_t, uint64_t>,
                            absl::flat_hash_map<std::string, uint64_t>, absl::string_view>;

HASH_MAP_CLASSES(classes, .name = "abseil",
                 .idea = "absl::flat_hash_map: open addressing, tags matched by vector",
                 .cost = "O(1) expected",
                 .library = {.name = "Abseil", .version = LIBRARY_TEXT(ABSL_LTS_RELEASE_VERSION)},
                 .traits = "absl::Hash");
