/* A B-tree: each node is a short sorted array, with a child between every two keys and at both ends.
 *
 * A search reads a few neighbouring cache lines in each of a few nodes, where a binary tree reads one line in
 * each of many. Nodes are split or topped up on the way down, so no change has to climb back. Keys that
 * arrive in order leave every node half empty: see the bytes of `ascending`.
 */
#include "impl/ordered-map/ordered-map.h"

enum { LEAST_ENTRIES = 15, MOST_ENTRIES = 2 * LEAST_ENTRIES + 1 };

struct entry {
    union held_key key;
    uint64_t value;
};

struct node {
    size_t count; /* only the root may have fewer than LEAST_ENTRIES */
    bool is_leaf;
    struct entry entries[MOST_ENTRIES];
    struct node *children[]; /* none in a leaf; child i holds the keys between entries i - 1 and i */
};

struct container {
    struct node *root;
    size_t count;
    bool strings;
};

static struct node *new_node(bool is_leaf)
{
    struct node *const node =
        malloc(sizeof *node + (is_leaf ? 0 : (MOST_ENTRIES + 1) * sizeof(struct node *)));
    if (node) {
        node->count = 0;
        node->is_leaf = is_leaf;
    }
    return node;
}

/* How many of the node's keys are below this one. Integers are so cheap to compare that halving loses. */
static size_t rank_in(const struct node *node, struct key key)
{
    size_t low = 0;
    for (size_t high = node->count; low < high;) {
        const size_t tried = key.string ? (low + high) / 2 : low;
        if (key_above(key, node->entries[tried].key))
            low = tried + 1;
        else
            high = tried;
    }
    return low;
}

static bool is_at(const struct node *node, size_t rank, struct key key)
{
    return rank < node->count && key_compare(key, node->entries[rank].key) == 0;
}

/* Adds an entry, and unless the node is a leaf, a child beside it. */
static void insert_at(struct node *node, size_t rank, struct entry entry, size_t branch, struct node *child)
{
    memmove(&node->entries[rank + 1], &node->entries[rank], (node->count - rank) * sizeof entry);
    node->entries[rank] = entry;
    node->count++;
    if (node->is_leaf)
        return;
    memmove(&node->children[branch + 1], &node->children[branch],
            (node->count - branch) * sizeof(struct node *));
    node->children[branch] = child;
}

static struct entry remove_at(struct node *node, size_t rank, size_t branch)
{
    const struct entry entry = node->entries[rank];
    memmove(&node->entries[rank], &node->entries[rank + 1], (node->count - rank - 1) * sizeof entry);
    if (!node->is_leaf)
        memmove(&node->children[branch], &node->children[branch + 1],
                (node->count - branch) * sizeof(struct node *));
    node->count--;
    return entry;
}

/* Moves the entries of `from` from `first` on, and the children around them, to the end of `to`. */
static void move_tail(struct node *to, struct node *from, size_t first)
{
    const size_t moved = from->count - first;
    memcpy(&to->entries[to->count], &from->entries[first], moved * sizeof(struct entry));
    if (!from->is_leaf)
        memcpy(&to->children[to->count], &from->children[first], (moved + 1) * sizeof(struct node *));
    to->count += moved;
    from->count = first;
}

/* Halves a full child, whose middle entry moves up. */
static bool split(struct node *parent, size_t branch)
{
    struct node *const left = parent->children[branch];
    struct node *const right = new_node(left->is_leaf);
    if (!right)
        return false;
    move_tail(right, left, LEAST_ENTRIES + 1);
    insert_at(parent, branch, left->entries[--left->count], branch + 1, right);
    return true;
}

static bool split_root(struct container *map)
{
    struct node *const root = new_node(false);
    if (root)
        root->children[0] = map->root;
    if (!root || !split(root, 0)) {
        free(root);
        return false;
    }
    map->root = root;
    return true;
}

static uint64_t *value_of(struct container *map, struct key key)
{
    if (map->root->count == MOST_ENTRIES && !split_root(map))
        return NULL;
    for (struct node *node = map->root;;) {
        const size_t rank = rank_in(node, key);
        if (is_at(node, rank, key))
            return &node->entries[rank].value;
        if (node->is_leaf) {
            struct entry entry = {.value = 0};
            if (!key_hold(key, &entry.key))
                return NULL;
            insert_at(node, rank, entry, 0, NULL);
            map->count++;
            return &node->entries[rank].value;
        }
        if (node->children[rank]->count < MOST_ENTRIES)
            node = node->children[rank];
        else if (!split(node, rank))
            return NULL;
    }
}

static uint64_t get(struct container *map, struct key key)
{
    for (const struct node *node = map->root;;) {
        const size_t rank = rank_in(node, key);
        if (is_at(node, rank, key))
            return node->entries[rank].value;
        if (node->is_leaf)
            return 0;
        node = node->children[rank];
    }
}

/* Gives a child with the least entries more: one from a neighbour, by way of the parent, or all of them. */
static void top_up(struct node *parent, size_t branch)
{
    const size_t between = branch > 0 ? branch - 1 : 0;
    struct node *const left = parent->children[between];
    struct node *const right = parent->children[between + 1];
    struct entry *const separator = &parent->entries[between];
    if (left->count > LEAST_ENTRIES) {
        insert_at(right, 0, *separator, 0, right->is_leaf ? NULL : left->children[left->count]);
        *separator = left->entries[--left->count];
    } else if (right->count > LEAST_ENTRIES) {
        insert_at(left, left->count, *separator, left->count + 1, left->is_leaf ? NULL : right->children[0]);
        *separator = remove_at(right, 0, 0);
    } else {
        left->entries[left->count++] = remove_at(parent, between, between + 1);
        move_tail(left, right, 0);
        free(right);
    }
}

/* The node can spare an entry. */
static struct entry remove_greatest(struct node *node)
{
    while (!node->is_leaf)
        if (node->children[node->count]->count == LEAST_ENTRIES)
            top_up(node, node->count);
        else
            node = node->children[node->count];
    return node->entries[--node->count];
}

static bool remove_key(struct node *node, struct key key, struct entry *removed)
{
    for (;;) {
        const size_t rank = rank_in(node, key);
        if (!node->is_leaf && node->children[rank]->count == LEAST_ENTRIES) {
            top_up(node, rank);
        } else if (is_at(node, rank, key)) {
            *removed = node->entries[rank];
            if (node->is_leaf)
                remove_at(node, rank, 0);
            else
                node->entries[rank] = remove_greatest(node->children[rank]);
            return true;
        } else if (node->is_leaf) {
            return false;
        } else {
            node = node->children[rank];
        }
    }
}

static uint64_t erase(struct container *map, struct key key)
{
    struct node *const root = map->root;
    struct entry removed = {.value = 0};
    if (remove_key(root, key, &removed)) {
        key_release(removed.key, key.string);
        map->count--;
    }
    if (root->count == 0 && !root->is_leaf) {
        map->root = root->children[0];
        free(root);
    }
    return removed.value;
}

/* Starts at `*from`, or at the subtree's least key if that is NULL. */
// NOLINTNEXTLINE(misc-no-recursion)
static uint64_t scan_tree(const struct node *node, const struct key *from, uint64_t *limit)
{
    size_t rank = from ? rank_in(node, *from) : 0;
    uint64_t sum = node->is_leaf ? 0 : scan_tree(node->children[rank], from, limit);
    for (; rank<node->count && * limit> 0; rank++) {
        sum += node->entries[rank].value;
        if (--*limit > 0 && !node->is_leaf)
            sum += scan_tree(node->children[rank + 1], NULL, limit);
    }
    return sum;
}

static uint64_t scan(struct container *map, struct key key, uint64_t limit)
{
    return scan_tree(map->root, &key, &limit);
}

static size_t count(const struct container *map)
{
    return map->count;
}

static struct container *create(bool strings)
{
    struct container *const map = malloc(sizeof *map);
    struct node *const root = map ? new_node(true) : NULL;
    if (!root) {
        free(map);
        return NULL;
    }
    *map = (struct container){.root = root, .strings = strings};
    return map;
}

static void free_tree(struct node *node, bool strings) // NOLINT(misc-no-recursion)
{
    for (size_t branch = 0; !node->is_leaf && branch <= node->count; branch++)
        free_tree(node->children[branch], strings);
    for (size_t rank = 0; rank < node->count; rank++)
        key_release(node->entries[rank].key, strings);
    free(node);
}

static void destroy(struct container *map)
{
    free_tree(map->root, map->strings);
    free(map);
}

ORDERED_MAP_IMPLEMENTATION(.name = "b-tree", .idea = "a shallow tree of sorted arrays, of 15 to 31 keys each",
                           .cost = "O(log n)", .create = create, .destroy = destroy, .count = count,
                           .value_of = value_of, .get = get, .erase = erase, .scan = scan);
