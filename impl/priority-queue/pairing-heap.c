/* A pairing heap: a tree of linked nodes, each with any number of children that are not below it.
 *
 * A push is one comparison. A pop pays for that, by joining the root's children in pairs and then the pairs
 * into one. Nodes never move, so a caller could keep a handle to one; every link followed may miss the cache.
 */
#include "impl/priority-queue/priority-queue.h"

#include <stdlib.h>

struct node {
    uint64_t key;
    struct node *child;
    struct node *sibling;
};

struct key_queue {
    struct node *root;
};

static struct key_queue *create(void)
{
    return calloc(1, sizeof(struct key_queue));
}

/* Makes the tree with the greater root the other's first child. The result's sibling is left as it was. */
static struct node *join(struct node *first, struct node *second)
{
    if (!first || !second)
        return first ? first : second;
    struct node *const parent = second->key < first->key ? second : first;
    struct node *const child = second->key < first->key ? first : second;
    child->sibling = parent->child;
    parent->child = child;
    return parent;
}

static bool push(struct key_queue *heap, uint64_t key)
{
    struct node *const node = malloc(sizeof *node);
    if (!node)
        return false;
    *node = (struct node){.key = key};
    heap->root = join(heap->root, node);
    return true;
}

static struct node *join_siblings(struct node *next)
{
    struct node *pairs = NULL; /* last first */
    while (next) {
        struct node *const first = next;
        struct node *const second = first->sibling;
        next = second ? second->sibling : NULL;
        struct node *const pair = join(first, second);
        pair->sibling = pairs;
        pairs = pair;
    }
    struct node *root = NULL;
    for (; pairs; pairs = next) {
        next = pairs->sibling;
        root = join(root, pairs);
    }
    return root;
}

static uint64_t pop(struct key_queue *heap)
{
    struct node *const root = heap->root;
    const uint64_t least = root->key;
    heap->root = join_siblings(root->child);
    free(root);
    return least;
}

/* Rotates each child up into the list of siblings, so that a deep tree needs no deep recursion. */
static void destroy(struct key_queue *heap)
{
    struct node *node = heap->root;
    if (node)
        node->sibling = NULL;
    while (node) {
        struct node *const next = node->child ? node->child : node->sibling;
        if (node->child) {
            node->child = next->sibling;
            next->sibling = node;
        } else {
            free(node);
        }
        node = next;
    }
    free(heap);
}

PRIORITY_QUEUE_IMPLEMENTATION(.name = "pairing-heap", .idea = "linked nodes; a pop joins the root's children",
                              .cost = "O(1) a push, O(log n) amortised a pop", .traits = "stable addresses",
                              .operations = {create, push, pop, destroy});
