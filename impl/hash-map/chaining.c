/* Separate chaining: an array of buckets, each a linked list with a heap node per key.
 *
 * Nothing ever moves, so a value's address stays good. The price is a malloc for each new key and a dependent
 * load for each node visited. Loses most on `iterate`, which meets the nodes in no useful order.
 */
#include "impl/hash-map/hash-map.h"

enum { FIRST_BUCKETS = 8 };

struct node {
    struct node *next;
    union held_key key;
    uint64_t value;
};

struct container {
    struct node **buckets;
    size_t bucket_count; /* a power of two, and never below `count` */
    size_t count;
    bool strings;
};

static struct node **bucket_of(const struct container *map, uint64_t hash)
{
    return &map->buckets[hash >> (64 - __builtin_ctzll(map->bucket_count))];
}

/* The link to the key's node, or the NULL that ends its chain. */
static struct node **find(const struct container *map, struct key key, uint64_t hash)
{
    struct node **link = bucket_of(map, hash);
    while (*link && !key_equals(key, (*link)->key))
        link = &(*link)->next;
    return link;
}

static void push(struct node **bucket, struct node *node)
{
    node->next = *bucket;
    *bucket = node;
}

static bool rehash(struct container *map, size_t bucket_count)
{
    const struct container old = *map;
    struct node **const buckets = calloc(bucket_count, sizeof(struct node *));
    if (!buckets)
        return false;
    map->buckets = buckets;
    map->bucket_count = bucket_count;
    for (size_t bucket = 0; bucket < old.bucket_count; bucket++)
        for (struct node *node = old.buckets[bucket], *next; node; node = next) {
            next = node->next;
            push(bucket_of(map, key_hash(key_held(node->key, old.strings))), node);
        }
    free(old.buckets);
    return true;
}

static uint64_t *value_of(struct container *map, struct key key)
{
    const uint64_t hash = key_hash(key);
    struct node *node = *find(map, key, hash);
    if (node)
        return &node->value;
    if (map->count == map->bucket_count && !rehash(map, 2 * map->bucket_count))
        return NULL;
    node = malloc(sizeof *node);
    if (!node || !key_hold(key, &node->key)) {
        free(node);
        return NULL;
    }
    node->value = 0;
    push(bucket_of(map, hash), node);
    map->count++;
    return &node->value;
}

static uint64_t get(struct container *map, struct key key)
{
    const struct node *const node = *find(map, key, key_hash(key));
    return node ? node->value : 0;
}

static uint64_t pop(struct container *map, struct node **link)
{
    struct node *const node = *link;
    const uint64_t value = node->value;
    *link = node->next;
    key_release(node->key, map->strings);
    free(node);
    map->count--;
    return value;
}

static uint64_t erase(struct container *map, struct key key)
{
    struct node **const link = find(map, key, key_hash(key));
    return *link ? pop(map, link) : 0;
}

static uint64_t sum(struct container *map)
{
    uint64_t total = 0;
    for (size_t bucket = 0; bucket < map->bucket_count; bucket++)
        for (const struct node *node = map->buckets[bucket]; node; node = node->next)
            total += node->value;
    return total;
}

static size_t count(const struct container *map)
{
    return map->count;
}

static struct container *create(bool strings)
{
    struct container *const map = calloc(1, sizeof *map);
    if (!map || !rehash(map, FIRST_BUCKETS)) {
        free(map);
        return NULL;
    }
    map->strings = strings;
    return map;
}

static void destroy(struct container *map)
{
    for (size_t bucket = 0; bucket < map->bucket_count; bucket++)
        while (map->buckets[bucket])
            pop(map, &map->buckets[bucket]);
    free(map->buckets);
    free(map);
}

HASH_MAP_IMPLEMENTATION(.name = "chaining",
                        .idea = "a linked list for each bucket, and a heap node for each key",
                        .cost = "O(1) expected", .traits = "stable addresses; " SHARED_HASH, .create = create,
                        .destroy = destroy, .count = count, .value_of = value_of, .get = get, .erase = erase,
                        .sum = sum);
