/* The C++ standard library's ordered map. */
#include "impl/ordered-map/ordered-map.h"

#include "impl/core/libraries.h"

#include <map>

using classes = map_classes<std::map<uint64_t, uint64_t>, std::map<std::string, uint64_t, map_string_less>>;

ORDERED_MAP_CLASSES(classes, .name = "std-map", .idea = "std::map: a red-black tree", .cost = "O(log n)",
                    .library = {CXX_LIBRARY}, .traits = "stable addresses");
