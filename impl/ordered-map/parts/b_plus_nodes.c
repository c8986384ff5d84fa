#include "impl/ordered-map/parts/b_plus_nodes.h"

enum { SHORTEST_PREFIX = 4 };

static void cut_to(struct node *node, size_t count)
{
    node->count = (uint32_t)count;
    for (size_t rank = count; rank < NODE_ENTRIES; rank++)
        node->words[rank] = INT64_MAX;
}

static struct node *new_node(bool strings)
{
    const size_t string_bytes = strings ? (NODE_ENTRIES + 1) * sizeof(union held_key) : 0;
    struct node *const node = aligned_alloc(CACHE_LINE, sizeof *node + string_bytes);
    if (node) {
        cut_to(node, 0);
        node->shared = 0;
        node->next = NULL;
    }
    return node;
}

/* Copies the entries of `from` from `first` on, to `rank` and after. */
static void copy_tail(struct node *to, size_t rank, const struct node *from, size_t first, bool strings)
{
    const size_t count = from->count - first;
    memmove(&to->words[rank], &from->words[first], count * sizeof *to->words);
    memmove(&to->items[rank], &from->items[first], count * sizeof *to->items);
    if (strings)
        memmove(&to->strings[rank], &from->strings[first], count * sizeof *to->strings);
    to->count = (uint32_t)(rank + count);
}

static struct string_key string_at(const struct node *node, size_t rank)
{
    const struct key key = key_held(node->strings[rank], true);
    return (struct string_key){key.string, key.length};
}

static void set_prefix(struct node *node, size_t shared)
{
    node->shared = (uint32_t)shared;
    for (size_t rank = 0; rank < node->count && node->strings[rank].string; rank++)
        node->words[rank] = word_after(node->shared, key_held(node->strings[rank], true));
}

/* Every search must check the prefix, so a short one is not worth leaving out. */
void b_plus_find_prefix(struct node *node)
{
    const size_t count = node->count - (node->count > 0 && !node->strings[node->count - 1].string);
    const size_t common = count < 2 ? 0
                                    : string_shared_bytes(string_at(node, 0), string_at(node, count - 1), 0,
                                                          string_at(node, 0).length);
    const size_t shared = common < SHORTEST_PREFIX ? 0 : common;
    if (shared != node->shared)
        set_prefix(node, shared);
}

static bool split_child(struct container *map, struct node *parent, size_t rank, size_t kept)
{
    struct node *const left = parent->items[rank].child;
    struct node *const right = new_node(map->strings);
    union held_key bound = {0};
    if (!right || (map->strings && !key_hold(key_held(left->strings[kept - 1], true), &bound))) {
        free(right);
        return false;
    }
    copy_tail(right, 0, left, kept, map->strings);
    cut_to(left, kept);
    right->shared = left->shared;
    right->next = left->next;
    left->next = right;
    if (map->last_leaf == left)
        map->last_leaf = right;
    copy_tail(parent, rank + 1, parent, rank, map->strings);
    parent->words[rank] = left->words[kept - 1];
    parent->items[rank + 1].child = right;
    if (map->strings) {
        parent->strings[rank] = bound;
        parent->words[rank] = word_after(parent->shared, key_held(bound, true));
        b_plus_find_prefix(parent);
        b_plus_find_prefix(left);
        b_plus_find_prefix(right);
    }
    return true;
}

static bool add_root(struct container *map)
{
    struct node *const root = new_node(map->strings);
    if (!root)
        return false;
    root->count = 1;
    root->items[0].child = map->root;
    if (map->strings)
        root->strings[0].string = NULL;
    map->root = root;
    map->depth++;
    return true;
}

bool b_plus_split(struct container *map, const struct path *path, bool ascending)
{
    const size_t kept = ascending ? NODE_ENTRIES - 1 : (NODE_ENTRIES + 1) / 2;
    for (size_t depth = map->depth; depth-- > 0;)
        if (path->nodes[depth]->count < NODE_ENTRIES)
            return split_child(map, path->nodes[depth], path->ranks[depth], kept);
    return add_root(map) && split_child(map, map->root, 0, kept);
}

static size_t pair_count(const struct node *parent, size_t rank)
{
    return rank + 1 < parent->count ? parent->items[rank].child->count + parent->items[rank + 1].child->count
                                    : SIZE_MAX;
}

static bool join_child(struct container *map, struct node *parent, size_t rank)
{
    if (rank > 0 && pair_count(parent, rank - 1) < pair_count(parent, rank))
        rank--;
    if (pair_count(parent, rank) > NODE_ENTRIES)
        return false;
    struct node *const left = parent->items[rank].child;
    struct node *const right = parent->items[rank + 1].child;
    copy_tail(left, left->count, right, 0, map->strings);
    if (map->strings) {
        if (left->shared != right->shared)
            set_prefix(left, left->shared);
        b_plus_find_prefix(left);
    }
    left->next = right->next;
    if (map->last_leaf == right)
        map->last_leaf = left;
    free(right);
    if (map->strings)
        key_release(parent->strings[rank], true);
    copy_tail(parent, rank, parent, rank + 1, map->strings);
    parent->words[parent->count] = INT64_MAX;
    parent->items[rank].child = left;
    return true;
}

void b_plus_join(struct container *map, const struct path *path)
{
    for (size_t depth = map->depth; depth > 0 && path->nodes[depth]->count < FEW_ENTRIES; depth--)
        if (!join_child(map, path->nodes[depth - 1], path->ranks[depth - 1]))
            break;
    for (; map->depth > 0 && map->root->count == 1; map->depth--) {
        struct node *const root = map->root;
        map->root = root->items[0].child;
        free(root);
    }
}

struct container *b_plus_create(bool strings)
{
    struct container *const map = malloc(sizeof *map);
    struct node *const root = map ? new_node(strings) : NULL;
    if (!root) {
        free(map);
        return NULL;
    }
    *map = (struct container){.root = root, .last_leaf = root, .strings = strings};
    return map;
}

void b_plus_destroy(struct container *map)
{
    for (size_t depth = 0; depth <= map->depth; depth++) {
        struct node *node = map->root;
        if (depth < map->depth)
            map->root = node->items[0].child;
        for (struct node *next; node; node = next) {
            next = node->next;
            for (size_t rank = 0; map->strings && rank < node->count; rank++)
                key_release(node->strings[rank], true);
            free(node);
        }
    }
    free(map);
}
