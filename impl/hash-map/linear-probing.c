/* Linear probing: one array of slots, in which a key takes the first free one from where its hash points.
 *
 * A search reads neighbouring slots and follows no pointer. But full slots gather into runs, and a key that
 * is not there is sought to the end of one: see `miss`. Erasing pulls later keys back, and leaves no
 * tombstone.
 */
#include "impl/hash-map/hash-map.h"

enum { FIRST_SLOTS = 8 };

struct slot {
    union held_key key;
    uint64_t value;
};

struct container {
    struct slot *slots;
    bool *full;      /* for each slot, since no key is free to mean "empty"; in the slots' block */
    size_t capacity; /* a power of two, of which at most three quarters are full */
    size_t count;
    bool strings;
};

static size_t home_of(const struct container *map, struct key key)
{
    return key_hash(key) >> (64 - __builtin_ctzll(map->capacity));
}

static size_t wrap(const struct container *map, size_t index)
{
    return index & (map->capacity - 1);
}

/* The key's slot, or the free one that it would take. */
static size_t find(const struct container *map, struct key key)
{
    size_t index = home_of(map, key);
    while (map->full[index] && !key_equals(key, map->slots[index].key))
        index = wrap(map, index + 1);
    return index;
}

static bool rehash(struct container *map, size_t capacity)
{
    const struct container old = *map;
    struct slot *const slots = malloc(capacity * (sizeof *slots + sizeof *map->full));
    if (!slots)
        return false;
    map->slots = slots;
    map->full = memset(slots + capacity, false, capacity);
    map->capacity = capacity;
    for (size_t from = 0; from < old.capacity; from++) {
        if (!old.full[from])
            continue;
        size_t to = home_of(map, key_held(old.slots[from].key, old.strings));
        while (map->full[to])
            to = wrap(map, to + 1);
        slots[to] = old.slots[from];
        map->full[to] = true;
    }
    free(old.slots);
    return true;
}

static uint64_t *value_of(struct container *map, struct key key)
{
    if (map->count == map->capacity / 4 * 3 && !rehash(map, 2 * map->capacity))
        return NULL;
    const size_t index = find(map, key);
    struct slot *const slot = &map->slots[index];
    if (!map->full[index]) {
        if (!key_hold(key, &slot->key))
            return NULL;
        slot->value = 0;
        map->full[index] = true;
        map->count++;
    }
    return &slot->value;
}

static uint64_t get(struct container *map, struct key key)
{
    const size_t index = find(map, key);
    return map->full[index] ? map->slots[index].value : 0;
}

static uint64_t erase(struct container *map, struct key key)
{
    size_t hole = find(map, key);
    if (!map->full[hole])
        return 0;
    const struct slot erased = map->slots[hole];
    /* A later key of the run fills the hole, unless that would put it before its home. */
    for (size_t later = wrap(map, hole + 1); map->full[later]; later = wrap(map, later + 1)) {
        const size_t home = home_of(map, key_held(map->slots[later].key, key.string));
        if (wrap(map, later - home) >= wrap(map, later - hole)) {
            map->slots[hole] = map->slots[later];
            hole = later;
        }
    }
    map->full[hole] = false;
    map->count--;
    key_release(erased.key, key.string);
    return erased.value;
}

static uint64_t sum(struct container *map)
{
    uint64_t total = 0;
    for (size_t index = 0; index < map->capacity; index++)
        if (map->full[index])
            total += map->slots[index].value;
    return total;
}

static size_t count(const struct container *map)
{
    return map->count;
}

static struct container *create(bool strings)
{
    struct container *const map = calloc(1, sizeof *map);
    if (!map || !rehash(map, FIRST_SLOTS)) {
        free(map);
        return NULL;
    }
    map->strings = strings;
    return map;
}

static void destroy(struct container *map)
{
    for (size_t index = 0; index < map->capacity; index++)
        if (map->full[index])
            key_release(map->slots[index].key, map->strings);
    free(map->slots);
    free(map);
}

HASH_MAP_IMPLEMENTATION(.name = "linear-probing",
                        .idea = "one array; a key takes the next free slot after its own",
                        .cost = "O(1) expected", .traits = SHARED_HASH, .create = create, .destroy = destroy,
                        .count = count, .value_of = value_of, .get = get, .erase = erase, .sum = sum);
