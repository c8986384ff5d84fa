/* An AVL tree: a binary search tree in which the heights of a node's two subtrees differ by at most one.
 *
 * A heap node per key, so a value's address stays good. Each of the log2(n) steps down waits for the one
 * before it, and in a large tree most of them miss the cache: see `find`.
 */
#include "impl/ordered-map/ordered-map.h"

enum { LEFT, RIGHT };
enum { MOST_LEVELS = 64 }; /* a tree so tall has over 10^13 nodes */

struct node {
    struct node *children[2];
    union held_key key;
    uint64_t value;
    int height;
};

struct container {
    struct node *root;
    size_t count;
    bool strings;
};

/* The links followed on the way down, which may need rebalancing. */
struct path {
    struct node **links[MOST_LEVELS];
    size_t length;
};

static int height(const struct node *node)
{
    return node ? node->height : 0;
}

static void measure(struct node *node)
{
    const int left = height(node->children[LEFT]);
    const int right = height(node->children[RIGHT]);
    node->height = 1 + (left > right ? left : right);
}

/* Lifts the child on one side into its parent's place. */
static void rotate(struct node **link, int side)
{
    struct node *const parent = *link;
    struct node *const child = parent->children[side];
    parent->children[side] = child->children[!side];
    child->children[!side] = parent;
    measure(parent);
    measure(child);
    *link = child;
}

static void balance(struct node **link)
{
    struct node *const node = *link;
    const int lean = height(node->children[RIGHT]) - height(node->children[LEFT]);
    if (abs(lean) < 2) {
        measure(node);
        return;
    }
    const int tall = lean > 0 ? RIGHT : LEFT;
    const struct node *const child = node->children[tall];
    if (height(child->children[!tall]) > height(child->children[tall]))
        rotate(&node->children[tall], !tall);
    rotate(link, tall);
}

/* Once a subtree keeps its height, nothing above it has changed. */
static void balance_upwards(struct path *path)
{
    while (path->length > 0) {
        struct node **const link = path->links[--path->length];
        const int before = (*link)->height;
        balance(link);
        if ((*link)->height == before)
            return;
    }
}

/* The link to the key's node, or the NULL where it would hang. */
static struct node **descend(struct container *map, struct key key, struct path *path)
{
    struct node **link = &map->root;
    path->length = 0;
    for (int order; *link && (order = key_compare(key, (*link)->key)) != 0;) {
        path->links[path->length++] = link;
        link = &(*link)->children[order > 0];
    }
    return link;
}

static uint64_t *value_of(struct container *map, struct key key)
{
    struct path path;
    struct node **const link = descend(map, key, &path);
    if (*link)
        return &(*link)->value;
    struct node *const node = malloc(sizeof *node);
    union held_key held;
    if (!node || !key_hold(key, &held)) {
        free(node);
        return NULL;
    }
    *node = (struct node){.key = held, .height = 1};
    *link = node;
    map->count++;
    balance_upwards(&path);
    return &node->value;
}

static uint64_t get(struct container *map, struct key key)
{
    const struct node *node = map->root;
    for (int order; node && (order = key_compare(key, node->key)) != 0;)
        node = node->children[order > 0];
    return node ? node->value : 0;
}

/* Moves the node that follows `*link` in order, which is in its right subtree, into its place. */
static void replace_by_successor(struct node **link, struct path *path)
{
    struct node *const node = *link;
    path->links[path->length++] = link;
    const size_t below = path->length;
    struct node **least = &node->children[RIGHT];
    for (; (*least)->children[LEFT]; least = &(*least)->children[LEFT])
        path->links[path->length++] = least;
    struct node *const successor = *least;
    *least = successor->children[RIGHT];
    successor->children[LEFT] = node->children[LEFT];
    successor->children[RIGHT] = node->children[RIGHT];
    successor->height = node->height;
    path->links[below] = &successor->children[RIGHT];
    *link = successor;
}

static uint64_t erase(struct container *map, struct key key)
{
    struct path path;
    struct node **const link = descend(map, key, &path);
    struct node *const node = *link;
    if (!node)
        return 0;
    if (node->children[RIGHT])
        replace_by_successor(link, &path);
    else
        *link = node->children[LEFT];
    balance_upwards(&path);
    const uint64_t value = node->value;
    key_release(node->key, key.string);
    free(node);
    map->count--;
    return value;
}

static uint64_t scan(struct container *map, struct key key, uint64_t limit)
{
    const struct node *waiting[MOST_LEVELS]; /* nodes still to visit, the least on top */
    size_t depth = 0;
    for (const struct node *node = map->root; node;) {
        const bool above = key_above(key, node->key);
        waiting[depth] = node;
        depth += !above;
        node = node->children[above];
    }
    uint64_t sum = 0;
    while (depth > 0) {
        const struct node *node = waiting[--depth];
        sum += node->value;
        if (--limit == 0)
            break;
        for (node = node->children[RIGHT]; node; node = node->children[LEFT])
            waiting[depth++] = node;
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

static void free_tree(struct node *node, bool strings) // NOLINT(misc-no-recursion)
{
    if (!node)
        return;
    free_tree(node->children[LEFT], strings);
    free_tree(node->children[RIGHT], strings);
    key_release(node->key, strings);
    free(node);
}

static void destroy(struct container *map)
{
    free_tree(map->root, map->strings);
    free(map);
}

ORDERED_MAP_IMPLEMENTATION(.name = "avl-tree",
                           .idea = "a balanced binary tree, with a heap node for each key",
                           .cost = "O(log n)", .traits = "stable addresses", .create = create,
                           .destroy = destroy, .count = count, .value_of = value_of, .get = get,
                           .erase = erase, .scan = scan);
