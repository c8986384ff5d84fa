/* A sorted array: binary search to find a key, and one block move to make or close a gap.
 *
 * Nothing is smaller or quicker to scan. But a change moves half of the keys on average, so filling it in
 * random order takes quadratic time: compare `insert` with `ascending`.
 */
#include "impl/ordered-map/ordered-map.h"

struct entry {
    union held_key key;
    uint64_t value;
};

struct container {
    struct entry *entries;
    size_t count;
    size_t capacity;
    bool strings;
};

/* How many keys are below this one. */
static size_t rank_of(const struct container *map, struct key key)
{
    size_t low = 0;
    for (size_t high = map->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (key_above(key, map->entries[middle].key))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const struct container *map, size_t rank, struct key key)
{
    return rank < map->count && key_compare(key, map->entries[rank].key) == 0;
}

static bool grow(struct container *map)
{
    const size_t capacity = map->capacity > 0 ? 2 * map->capacity : 4;
    struct entry *const entries = realloc(map->entries, capacity * sizeof *entries);
    if (!entries)
        return false;
    map->entries = entries;
    map->capacity = capacity;
    return true;
}

static uint64_t *value_of(struct container *map, struct key key)
{
    const size_t rank = rank_of(map, key);
    if (!is_at(map, rank, key)) {
        struct entry entry = {.value = 0};
        if ((map->count == map->capacity && !grow(map)) || !key_hold(key, &entry.key))
            return NULL;
        memmove(&map->entries[rank + 1], &map->entries[rank], (map->count++ - rank) * sizeof entry);
        map->entries[rank] = entry;
    }
    return &map->entries[rank].value;
}

static uint64_t get(struct container *map, struct key key)
{
    const size_t rank = rank_of(map, key);
    return is_at(map, rank, key) ? map->entries[rank].value : 0;
}

static uint64_t erase(struct container *map, struct key key)
{
    const size_t rank = rank_of(map, key);
    if (!is_at(map, rank, key))
        return 0;
    const struct entry entry = map->entries[rank];
    memmove(&map->entries[rank], &map->entries[rank + 1], (--map->count - rank) * sizeof entry);
    key_release(entry.key, key.string);
    return entry.value;
}

static uint64_t scan(struct container *map, struct key key, uint64_t limit)
{
    uint64_t sum = 0;
    for (size_t rank = rank_of(map, key); rank < map->count && limit > 0; rank++, limit--)
        sum += map->entries[rank].value;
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
    for (size_t rank = 0; rank < map->count; rank++)
        key_release(map->entries[rank].key, map->strings);
    free(map->entries);
    free(map);
}

ORDERED_MAP_IMPLEMENTATION(.name = "sorted-array", .idea = "binary search; a change moves all the later keys",
                           .cost = "O(log n) to find, O(n) to change", .create = create, .destroy = destroy,
                           .count = count, .value_of = value_of, .get = get, .erase = erase, .scan = scan);
