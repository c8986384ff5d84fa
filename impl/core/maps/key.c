#include "impl/core/maps/key.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t *map_comparisons;

uint64_t map_hash_string(const char *bytes, size_t length)
{
    return XXH3_64bits(bytes, length);
}
