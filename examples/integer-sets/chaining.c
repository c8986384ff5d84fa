/* Chaining: a list of heap nodes per bucket. Keys never move, but each costs a malloc and a dependent load.
 */
#include "sets.h"

struct node {
    struct node *next;
    uint32_t key;
};

struct set {
    struct node **buckets; /* 2^bits of them, and no fewer than there are keys */
    unsigned bits;
    size_t count;
};

static size_t bucket_count(const struct set *set)
{
    return set->buckets ? (size_t)1 << set->bits : 0;
}

static bool contains(const struct set *set, uint32_t key)
{
    const struct node *node = set->buckets ? set->buckets[hash(key, set->bits)] : NULL;
    while (node && node->key != key)
        node = node->next;
    return node != NULL;
}

static void attach(struct set *set, struct node *node)
{
    struct node **bucket = &set->buckets[hash(node->key, set->bits)];
    node->next = *bucket;
    *bucket = node;
    set->count++;
}

static bool grow(struct set *set)
{
    struct set larger = {.bits = set->buckets ? set->bits + 1 : 4};
    larger.buckets = calloc((size_t)1 << larger.bits, sizeof(struct node *));
    if (!larger.buckets)
        return false;
    for (size_t bucket = 0; bucket < bucket_count(set); bucket++)
        for (struct node *node = set->buckets[bucket], *next; node; node = next) {
            next = node->next;
            attach(&larger, node);
        }
    free(set->buckets);
    *set = larger;
    return true;
}

static bool insert(struct set *set, uint32_t key)
{
    if (contains(set, key))
        return true;
    if (set->count >= bucket_count(set) && !grow(set))
        return false;
    struct node *node = malloc(sizeof *node);
    if (!node)
        return false;
    node->key = key;
    attach(set, node);
    return true;
}

static void clear(struct set *set)
{
    for (size_t bucket = 0; bucket < bucket_count(set); bucket++)
        for (struct node *node = set->buckets[bucket], *next; node; node = next) {
            next = node->next;
            free(node);
        }
    free(set->buckets);
}

#include "replay.h"
SET(.name = "chaining", .idea = "a hash table with a list per bucket", .cost = "O(1) an operation");
