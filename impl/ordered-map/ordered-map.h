/* Ordered map: what an implementation sees. The rules are in docs/problems/ordered-map.md, the operations in
 * impl/core/maps/map.h and the keys in impl/core/maps/key.h. */
#pragma once

#include "impl/core/maps/map.h"

#define ORDERED_MAP_IMPLEMENTATION(...) REGISTER_MAP(__COUNTER__, "ordered-map", __VA_ARGS__)

#ifdef __cplusplus
#include "impl/core/maps/classes.h"

/* `classes` names a map_classes<...>; the rest are the fields up to `declines`. */
#define ORDERED_MAP_CLASSES(classes, ...)                                                                    \
    ORDERED_MAP_IMPLEMENTATION(__VA_ARGS__, MAP_CLASS_OPERATIONS(classes), .scan = classes::scan)
#endif
