/* Robin Hood hashing: linear probing in which a key far from its home takes the slot of one that is nearer.
 *
 * Every run of slots is then in the order of its keys' homes. So a search compares only keys of its own home,
 * and stops where the key would be; the table can be fuller. The price is shuffling keys along: see `insert`.
 */
#include "impl/hash-map/hash-map.h"

enum { FIRST_SLOTS = 8, EMPTY = 0 };

struct slot {
    union held_key key;
    uint64_t value;
};

struct container {
    struct slot *slots;
    uint32_t *probes; /* for each slot, 1 + its key's distance from home, or EMPTY; in the slots' block */
    size_t capacity;  /* a power of two, of which at most seven eighths are full */
    size_t count;
    bool strings;
};

struct place {
    size_t index;
    uint32_t probes;
};

static struct place home_of(const struct container *map, struct key key)
{
    return (struct place){key_hash(key) >> (64 - __builtin_ctzll(map->capacity)), 1};
}

static struct place after(const struct container *map, struct place place)
{
    return (struct place){(place.index + 1) & (map->capacity - 1), place.probes + 1};
}

/* Gives the key's place, or the one that it would take. */
static bool find(const struct container *map, struct key key, struct place *place)
{
    for (*place = home_of(map, key); map->probes[place->index] >= place->probes; *place = after(map, *place))
        if (map->probes[place->index] == place->probes && key_equals(key, map->slots[place->index].key))
            return true;
    return false;
}

/* Whichever key is turned out of its slot goes on looking. */
static void settle(struct container *map, struct slot homeless, struct place place)
{
    for (; map->probes[place.index] != EMPTY; place = after(map, place)) {
        const uint32_t its_probes = map->probes[place.index];
        if (its_probes < place.probes) {
            const struct slot richer = map->slots[place.index];
            map->slots[place.index] = homeless;
            map->probes[place.index] = place.probes;
            homeless = richer;
            place.probes = its_probes;
        }
    }
    map->slots[place.index] = homeless;
    map->probes[place.index] = place.probes;
}

static bool rehash(struct container *map, size_t capacity)
{
    const struct container old = *map;
    struct slot *const slots = malloc(capacity * (sizeof *slots + sizeof *map->probes));
    if (!slots)
        return false;
    map->slots = slots;
    map->probes = memset(slots + capacity, EMPTY, capacity * sizeof *map->probes);
    map->capacity = capacity;
    for (size_t index = 0; index < old.capacity; index++)
        if (old.probes[index] != EMPTY)
            settle(map, old.slots[index], home_of(map, key_held(old.slots[index].key, old.strings)));
    free(old.slots);
    return true;
}

static uint64_t *value_of(struct container *map, struct key key)
{
    if (map->count == map->capacity / 8 * 7 && !rehash(map, 2 * map->capacity))
        return NULL;
    struct place place;
    if (!find(map, key, &place)) {
        struct slot slot = {.value = 0};
        if (!key_hold(key, &slot.key))
            return NULL;
        settle(map, slot, place);
        map->count++;
    }
    return &map->slots[place.index].value;
}

static uint64_t get(struct container *map, struct key key)
{
    struct place place;
    return find(map, key, &place) ? map->slots[place.index].value : 0;
}

static uint64_t erase(struct container *map, struct key key)
{
    struct place hole;
    if (!find(map, key, &hole))
        return 0;
    const struct slot erased = map->slots[hole.index];
    for (struct place next = after(map, hole); map->probes[next.index] > 1; next = after(map, next)) {
        map->slots[hole.index] = map->slots[next.index];
        map->probes[hole.index] = map->probes[next.index] - 1;
        hole = next;
    }
    map->probes[hole.index] = EMPTY;
    map->count--;
    key_release(erased.key, key.string);
    return erased.value;
}

static uint64_t sum(struct container *map)
{
    uint64_t total = 0;
    for (size_t index = 0; index < map->capacity; index++)
        if (map->probes[index] != EMPTY)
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
        if (map->probes[index] != EMPTY)
            key_release(map->slots[index].key, map->strings);
    free(map->slots);
    free(map);
}

HASH_MAP_IMPLEMENTATION(.name = "robin-hood",
                        .idea = "linear probing; a key far from home displaces one that is nearer",
                        .cost = "O(1) expected", .traits = SHARED_HASH, .create = create, .destroy = destroy,
                        .count = count, .value_of = value_of, .get = get, .erase = erase, .sum = sum);
