/* A skip list: a sorted linked list with express lanes, each of which links a random quarter of the nodes in
 * the lane below.
 *
 * Chance keeps it balanced, so a change only relinks its neighbours. But a search visits about twice as many
 * nodes as it would in a binary tree, each with a branch that cannot be predicted: see `find`.
 */
#include "impl/ordered-map/ordered-map.h"

enum { MOST_LANES = 16 };

struct node {
    union held_key key;
    uint64_t value;
    struct node *next[]; /* for each lane that it is in */
};

struct container {
    struct node *first[MOST_LANES];
    size_t lanes; /* in use; at least 1 */
    size_t count;
    uint64_t random_state;
    bool strings;
};

/* The least node that is not below the key, or NULL. `links` gets the link that passes the key in each lane.
 */
static struct node *seek(struct container *map, struct key key, struct node **links[MOST_LANES])
{
    struct node **next = map->first;
    const struct node *stop = NULL; /* already compared, in the lane above */
    for (size_t lane = map->lanes; lane-- > 0;) {
        while (next[lane] != stop && key_above(key, next[lane]->key))
            next = next[lane]->next;
        stop = next[lane];
        links[lane] = &next[lane];
    }
    return next[0];
}

static bool holds(const struct node *node, struct key key)
{
    return node && key_compare(key, node->key) == 0;
}

/* The top bits of a linear congruential generator; each pair of zeros is one more lane. */
static size_t draw_lanes(struct container *map)
{
    map->random_state = map->random_state * UINT64_C(6364136223846793005) + 1;
    const size_t lanes = 1 + (size_t)__builtin_clzll(map->random_state | 1) / 2;
    return lanes < MOST_LANES ? lanes : MOST_LANES;
}

static uint64_t *value_of(struct container *map, struct key key)
{
    struct node **links[MOST_LANES];
    struct node *node = seek(map, key, links);
    if (holds(node, key))
        return &node->value;
    const size_t lanes = draw_lanes(map);
    node = malloc(sizeof *node + lanes * sizeof(struct node *));
    if (!node || !key_hold(key, &node->key)) {
        free(node);
        return NULL;
    }
    node->value = 0;
    for (; map->lanes < lanes; map->lanes++)
        links[map->lanes] = &map->first[map->lanes];
    for (size_t lane = 0; lane < lanes; lane++) {
        node->next[lane] = *links[lane];
        *links[lane] = node;
    }
    map->count++;
    return &node->value;
}

static uint64_t get(struct container *map, struct key key)
{
    struct node **links[MOST_LANES];
    const struct node *const node = seek(map, key, links);
    return holds(node, key) ? node->value : 0;
}

static uint64_t erase(struct container *map, struct key key)
{
    struct node **links[MOST_LANES];
    struct node *const node = seek(map, key, links);
    if (!holds(node, key))
        return 0;
    for (size_t lane = 0; lane < map->lanes && *links[lane] == node; lane++)
        *links[lane] = node->next[lane];
    const uint64_t value = node->value;
    key_release(node->key, key.string);
    free(node);
    map->count--;
    return value;
}

static uint64_t scan(struct container *map, struct key key, uint64_t limit)
{
    struct node **links[MOST_LANES];
    uint64_t sum = 0;
    for (const struct node *node = seek(map, key, links); node && limit > 0; node = node->next[0], limit--)
        sum += node->value;
    return sum;
}

static size_t count(const struct container *map)
{
    return map->count;
}

static struct container *create(bool strings)
{
    struct container *const map = malloc(sizeof *map);
    if (map)
        *map = (struct container){.lanes = 1, .random_state = 1, .strings = strings};
    return map;
}

static void destroy(struct container *map)
{
    for (struct node *node = map->first[0], *next; node; node = next) {
        next = node->next[0];
        key_release(node->key, map->strings);
        free(node);
    }
    free(map);
}

ORDERED_MAP_IMPLEMENTATION(.name = "skip-list", .idea = "a sorted linked list with random express lanes",
                           .cost = "O(log n) expected", .traits = "stable addresses", .create = create,
                           .destroy = destroy, .count = count, .value_of = value_of, .get = get,
                           .erase = erase, .scan = scan);
