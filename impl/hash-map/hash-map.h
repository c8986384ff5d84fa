/* Hash map: what an implementation sees. The rules are in docs/problems/hash-map.md, the operations in
 * impl/core/maps/map.h and the keys in impl/core/maps/key.h. */
#pragma once

#include "impl/core/maps/map.h"

#define HASH_MAP_IMPLEMENTATION(...) REGISTER_MAP(__COUNTER__, "hash-map", __VA_ARGS__)

/* For the traits of a map that calls key_hash. */
#define SHARED_HASH "shared hash"

#ifdef __cplusplus
#include "impl/core/maps/classes.h"

/* `classes` names a map_classes<...>; the rest are the fields up to `declines`. */
#define HASH_MAP_CLASSES(classes, ...)                                                                       \
    HASH_MAP_IMPLEMENTATION(__VA_ARGS__, MAP_CLASS_OPERATIONS(classes), .sum = classes::sum)
#endif
