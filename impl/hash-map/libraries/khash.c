/* klib's hash map, as HTSlib ships it.
 *
 * library: khash
 * header: htslib/khash.h
 * package: libhts-dev
 */
#include "impl/hash-map/hash-map.h"

#include <htslib/khash.h>

// NOLINTBEGIN: the library's own code
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
KHASH_MAP_INIT_INT64(integers, uint64_t)
KHASH_MAP_INIT_STR(strings, uint64_t)
#pragma GCC diagnostic pop
// NOLINTEND

/* One of the two is NULL. */
struct container {
    kh_integers_t *integers;
    kh_strings_t *strings;
};

static uint64_t *value_of(struct container *map, struct key key)
{
    int added = 0;
    const khint_t at = key.string ? kh_put(strings, map->strings, key.string, &added)
                                  : kh_put(integers, map->integers, key.integer, &added);
    if (added < 0)
        return NULL;
    if (added && key.string && !(kh_key(map->strings, at) = strndup(key.string, key.length)))
        return NULL;
    uint64_t *const value = key.string ? &kh_value(map->strings, at) : &kh_value(map->integers, at);
    if (added)
        *value = 0;
    return value;
}

static uint64_t get(struct container *map, struct key key)
{
    if (key.string) {
        const khint_t at = kh_get(strings, map->strings, key.string);
        return at == kh_end(map->strings) ? 0 : kh_value(map->strings, at);
    }
    const khint_t at = kh_get(integers, map->integers, key.integer);
    return at == kh_end(map->integers) ? 0 : kh_value(map->integers, at);
}

static uint64_t erase(struct container *map, struct key key)
{
    if (key.string) {
        const khint_t at = kh_get(strings, map->strings, key.string);
        if (at == kh_end(map->strings))
            return 0;
        free((char *)kh_key(map->strings, at));
        kh_del(strings, map->strings, at);
        return kh_value(map->strings, at);
    }
    const khint_t at = kh_get(integers, map->integers, key.integer);
    kh_del(integers, map->integers, at);
    return at == kh_end(map->integers) ? 0 : kh_value(map->integers, at);
}

static uint64_t sum(struct container *map)
{
    uint64_t total = 0;
    uint64_t value = 0;
    if (map->strings) {
        kh_foreach_value(map->strings, value, total += value);
    } else {
        kh_foreach_value(map->integers, value, total += value);
    }
    return total;
}

static size_t count(const struct container *map)
{
    return map->strings ? kh_size(map->strings) : kh_size(map->integers);
}

static struct container *create(bool strings)
{
    struct container *const map = calloc(1, sizeof *map);
    if (map &&
        (strings ? (map->strings = kh_init(strings)) != NULL : (map->integers = kh_init(integers)) != NULL))
        return map;
    free(map);
    return NULL;
}

static void destroy(struct container *map)
{
    for (khint_t at = 0; map->strings && at < kh_end(map->strings); at++)
        if (kh_exist(map->strings, at))
            free((char *)kh_key(map->strings, at));
    kh_destroy(strings, map->strings);
    kh_destroy(integers, map->integers);
    free(map);
}

HASH_MAP_IMPLEMENTATION(.name = "khash", .idea = "khash: quadratic probing, with keys and values apart",
                        .cost = "O(1) expected", .library = {.name = "khash", .version = AC_VERSION_KHASH_H},
                        .traits = "khash's hash", .create = create, .destroy = destroy, .count = count,
                        .value_of = value_of, .get = get, .erase = erase, .sum = sum);
