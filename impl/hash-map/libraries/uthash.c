/* uthash, whose links lie in the user's own structs.
 *
 * library: uthash
 * header: uthash.h
 * package: uthash-dev
 */
#include "impl/hash-map/hash-map.h"

#include "impl/core/libraries.h"

#define HASH_NONFATAL_OOM 1
#include <uthash.h>

struct entry {
    UT_hash_handle hh;
    uint64_t value;
    char key[];
};

struct container {
    struct entry *entries;
};

static unsigned size_of(struct key key)
{
    return (unsigned)(key.string ? key.length : sizeof key.integer);
}

static struct entry *find(struct container *map, struct key key, unsigned *hash)
{
    struct entry *entry = NULL;
    const uint64_t integer = key.integer;
    const void *const bytes = key.string ? (const void *)key.string : &integer;
    HASH_VALUE(bytes, size_of(key), *hash);
    HASH_FIND_BYHASHVALUE(hh, map->entries, bytes, size_of(key), *hash, entry);
    return entry;
}

static uint64_t *value_of(struct container *map, struct key key)
{
    unsigned hash = 0;
    struct entry *entry = find(map, key, &hash);
    if (entry)
        return &entry->value;
    entry = malloc(sizeof *entry + size_of(key));
    if (!entry)
        return NULL;
    entry->value = 0;
    memcpy(entry->key, key.string ? key.string : (const char *)&(uint64_t){key.integer}, size_of(key));
    HASH_ADD_KEYPTR_BYHASHVALUE(hh, map->entries, entry->key, size_of(key), hash, entry);
    if (entry->hh.tbl)
        return &entry->value;
    free(entry);
    return NULL;
}

static uint64_t get(struct container *map, struct key key)
{
    const struct entry *const entry = find(map, key, &(unsigned){0});
    return entry ? entry->value : 0;
}

static uint64_t erase(struct container *map, struct key key)
{
    struct entry *const entry = find(map, key, &(unsigned){0});
    if (!entry)
        return 0;
    const uint64_t value = entry->value;
    HASH_DEL(map->entries, entry);
    free(entry);
    return value;
}

static uint64_t sum(struct container *map)
{
    uint64_t total = 0;
    for (const struct entry *entry = map->entries; entry; entry = entry->hh.next)
        total += entry->value;
    return total;
}

static size_t count(const struct container *map)
{
    return HASH_COUNT(map->entries);
}

static struct container *create(bool strings)
{
    (void)strings;
    return calloc(1, sizeof(struct container));
}

static void destroy(struct container *map)
{
    struct entry *entry = map->entries;
    HASH_CLEAR(hh, map->entries);
    for (struct entry *next; entry; entry = next) {
        next = entry->hh.next;
        free(entry);
    }
    free(map);
}

HASH_MAP_IMPLEMENTATION(.name = "uthash",
                        .idea = "uthash: chained nodes, also linked in the order of their arrival",
                        .cost = "O(1) expected",
                        .library = {.name = "uthash", .version = LIBRARY_TEXT(UTHASH_VERSION)},
                        .traits = "stable addresses; Jenkins's hash", .create = create, .destroy = destroy,
                        .count = count, .value_of = value_of, .get = get, .erase = erase, .sum = sum);
