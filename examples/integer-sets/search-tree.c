/* A binary search tree. Random keys keep it shallow without balancing; each level is a dependent load. */
#include "sets.h"

struct node {
    struct node *left;
    struct node *right;
    uint32_t key;
};

struct set {
    struct node *root;
};

static bool contains(const struct set *set, uint32_t key)
{
    const struct node *node = set->root;
    while (node && node->key != key)
        node = key < node->key ? node->left : node->right;
    return node != NULL;
}

static bool insert(struct set *set, uint32_t key)
{
    struct node **link = &set->root;
    while (*link && (*link)->key != key)
        link = key < (*link)->key ? &(*link)->left : &(*link)->right;
    if (*link)
        return true;
    *link = malloc(sizeof **link);
    if (*link)
        **link = (struct node){.key = key};
    return *link != NULL;
}

/* Rotates left children up until the root has none and can go, which needs no stack. */
static void clear(struct set *set)
{
    for (struct node *root = set->root, *next; root; root = next) {
        next = root->left ? root->left : root->right;
        if (root->left) {
            root->left = next->right;
            next->right = root;
        } else {
            free(root);
        }
    }
}

#include "replay.h"
SET(.name = "search-tree", .idea = "a binary search tree, unbalanced",
    .cost = "O(log n) an operation on random keys");
