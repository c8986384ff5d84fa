/* Judy arrays: JudyL for integers and JudySL for strings. Its header gives no version.
 *
 * library: Judy
 * header: Judy.h
 * package: libjudy-dev
 * flags: -lJudy
 */
#include "impl/ordered-map/ordered-map.h"

#include <Judy.h>

// NOLINTBEGIN(performance-no-int-to-ptr): PPJERR

struct container {
    Pvoid_t array;
    size_t count; /* JudySL keeps none */
    bool strings;
    bool has_zeros; /* until a 0 is put, only a new key has that value */
};

static uint64_t *find(struct container *map, struct key key)
{
    return (uint64_t *)(key.string ? JudySLGet(map->array, (const uint8_t *)key.string, NULL)
                                   : JudyLGet(map->array, key.integer, NULL));
}

static uint64_t *value_of(struct container *map, struct key key)
{
    uint64_t *value = map->has_zeros ? find(map, key) : NULL;
    if (value)
        return value;
    value = (uint64_t *)(key.string ? JudySLIns(&map->array, (const uint8_t *)key.string, NULL)
                                    : JudyLIns(&map->array, key.integer, NULL));
    if (value == (uint64_t *)PPJERR)
        return NULL;
    map->count += *value == 0;
    return value;
}

// NOLINTEND(performance-no-int-to-ptr)

static bool put(struct container *map, struct key key, uint64_t value)
{
    uint64_t *const place = value_of(map, key);
    if (place)
        *place = value;
    map->has_zeros |= value == 0;
    return place != NULL;
}

static uint64_t get(struct container *map, struct key key)
{
    const uint64_t *const value = find(map, key);
    return value ? *value : 0;
}

static uint64_t erase(struct container *map, struct key key)
{
    const uint64_t value = get(map, key);
    map->count -= (key.string ? JudySLDel(&map->array, (const uint8_t *)key.string, NULL)
                              : JudyLDel(&map->array, key.integer, NULL)) == 1;
    return value;
}

static uint64_t scan(struct container *map, struct key key, uint64_t limit)
{
    static uint8_t string[MOST_KEY_BYTES + 1]; /* each key that is found is written here */
    Word_t integer = key.integer;
    if (key.string)
        memcpy(string, key.string, key.length + 1);
    uint64_t sum = 0;
    for (PPvoid_t value = key.string ? JudySLFirst(map->array, string, NULL)
                                     : JudyLFirst(map->array, &integer, NULL);
         value;
         value = key.string ? JudySLNext(map->array, string, NULL) : JudyLNext(map->array, &integer, NULL)) {
        sum += *(const uint64_t *)value;
        if (--limit == 0)
            break;
    }
    return sum;
}

static size_t count(const struct container *map)
{
    return map->count;
}

static struct container *create(bool strings)
{
    struct container *const map = calloc(1, sizeof *map);
    if (map)
        map->strings = strings;
    return map;
}

static void destroy(struct container *map)
{
    (map->strings ? JudySLFreeArray : JudyLFreeArray)(&map->array, NULL);
    free(map);
}

ORDERED_MAP_IMPLEMENTATION(.name = "judy", .idea = "JudyL and JudySL: a compressed trie of bytes",
                           .cost = "O(key bytes)",
                           .library = {.name = "Judy", .version = "", .prebuilt = true}, .create = create,
                           .destroy = destroy, .count = count, .value_of = value_of, .put = put, .get = get,
                           .erase = erase, .scan = scan);
