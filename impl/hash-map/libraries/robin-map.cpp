/* Tessil's Robin Hood map.
 *
 * library: robin-map
 * header: tsl/robin_map.h
 * package: robin-map-dev
 */
#include "impl/hash-map/hash-map.h"

#include "impl/core/libraries.h"

#include <tsl/robin_map.h>

#ifdef TSL_RH_VERSION_MAJOR
#define VERSION LIBRARY_VERSION(TSL_RH_VERSION_MAJOR, TSL_RH_VERSION_MINOR, TSL_RH_VERSION_PATCH)
#else
#define VERSION "before 1.3"
#endif

using classes = map_classes<tsl::robin_map<uint64_t, uint64_t>,
                            tsl::robin_map<std::string, uint64_t, map_string_hash, std::equal_to<>>>;

HASH_MAP_CLASSES(classes, .name = "robin-map",
                 .idea = "tsl::robin_map: Robin Hood probing, at most half full", .cost = "O(1) expected",
                 .library = {.name = "robin-map", .version = VERSION}, .traits = "std::hash");
