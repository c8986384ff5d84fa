/* The nodes of b-plus-tree.c, and the rare changes to its shape. */
#pragma once

#include "impl/ordered-map/ordered-map.h"

enum { NODE_ENTRIES = 31, FEW_ENTRIES = 8, MOST_DEPTH = 16, CACHE_LINE = 64 };

union item {
    uint64_t value;     /* in a leaf */
    struct node *child; /* above */
};

/* Above the leaves, an entry's key is the greatest that its child may hold, and the tree's last entries have
 * INT64_MAX and no string. So both kinds of node are lists of pairs, which split and join alike. */
struct node {
    int64_t words[NODE_ENTRIES]; /* in the keys' order, and INT64_MAX from `count` on */
    uint32_t count;
    uint32_t shared; /* the bytes that all its strings begin with, and that its words leave out */
    union item items[NODE_ENTRIES];
    struct node *next;        /* at the same depth */
    union held_key strings[]; /* NODE_ENTRIES of them in a map of strings, each owned by its entry */
};

struct container {
    struct node *root;
    size_t depth; /* of the leaves */
    struct node *last_leaf;
    size_t count;
    bool strings;
};

/* The way from the root to a leaf. */
struct path {
    struct node *nodes[MOST_DEPTH];
    size_t ranks[MOST_DEPTH];
};

/* Words are compared as signed, which is all that AVX2 can do. */
SPECIALISED int64_t word_after(size_t shared, struct key key)
{
    const uint64_t word =
        key.string ? string_sorting_word((struct string_key){key.string, key.length}, shared) : key.integer;
    return (int64_t)(word ^ UINT64_C(1) << 63);
}

/* Which of them is wanted is known only when the words have arrived, so all are fetched alongside. */
SPECIALISED void prefetch_items(const struct node *node)
{
    for (size_t rank = 0; rank < NODE_ENTRIES; rank += CACHE_LINE / sizeof(union item))
        __builtin_prefetch(&node->items[rank]);
}

struct container *b_plus_create(bool strings);
void b_plus_destroy(struct container *map);

/* For a node of strings whose first or last has changed: finds what they share, and mends the words. */
void b_plus_find_prefix(struct node *node);

/* The path ends at a full leaf. Splits that, or else the highest of the full nodes just above it; the path is
 * then stale. If keys are arriving in order, the left part stays nearly full. False: out of memory. */
bool b_plus_split(struct container *map, const struct path *path, bool ascending);

/* Joins each node of the path that has few entries to a neighbour, if they fit in one. */
void b_plus_join(struct container *map, const struct path *path);
