/* The C++ standard library's hash map. */
#include "impl/hash-map/hash-map.h"

#include "impl/core/libraries.h"

#include <unordered_map>

using classes = map_classes<std::unordered_map<uint64_t, uint64_t>,
                            std::unordered_map<std::string, uint64_t, map_string_hash, std::equal_to<>>>;

HASH_MAP_CLASSES(classes, .name = "std-unordered-map", .idea = "std::unordered_map: chained nodes",
                 .cost = "O(1) expected", .library = {CXX_LIBRARY}, .traits = "stable addresses; std::hash");
