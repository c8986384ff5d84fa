/* Stacks as treaps: binary trees in the order of the crates, kept shallow by heap-ordered random priorities.
 *
 * Each node knows the size of its subtree, so a tree can be split at any height; and a flag stands for "this
 * subtree is upside down", so reversing costs nothing until someone walks into it. Every operation is one
 * walk down from the root, O(log n) steps on average.
 */
#pragma once

#include "impl/stacks/stacks.h"

#include <stdlib.h>

enum { BELOW, ABOVE };

/* Node i + 1 holds crate i. Node 0 is the empty tree, of size 0. */
struct treap_node {
    uint32_t child[2];
    uint32_t size;
    bool reversed;
};

/* A hash of the node's number serves as its random priority. */
static inline uint32_t treap_priority(uint32_t node)
{
    const uint64_t mixed = node * UINT64_C(0x9E3779B97F4A7C15);
    return (uint32_t)((mixed ^ mixed >> 32) * UINT64_C(0xD6E8FEB86659FD93) >> 32);
}

/* Hands a pending reversal down to the children, so that they can be told apart. */
static inline struct treap_node *treap_open(struct treap_node *nodes, uint32_t tree)
{
    struct treap_node *const node = &nodes[tree];
    if (node->reversed) {
        *node = (struct treap_node){.child = {node->child[ABOVE], node->child[BELOW]}, .size = node->size};
        nodes[node->child[BELOW]].reversed ^= true;
        nodes[node->child[ABOVE]].reversed ^= true;
    }
    return node;
}

/* Takes the top `count` crates off the tree at `rest` and returns them as a tree. */
static inline uint32_t treap_lift(struct treap_node *nodes, uint32_t *rest, uint32_t count)
{
    uint32_t lifted = 0;
    uint32_t *lifted_end = &lifted;
    uint32_t tree = *rest;
    while (count > 0) {
        struct treap_node *const node = treap_open(nodes, tree);
        const uint32_t above = nodes[node->child[ABOVE]].size;
        if (count > above) {
            node->size = count;
            count -= above + 1;
            *lifted_end = tree;
            lifted_end = &node->child[BELOW];
            tree = node->child[BELOW];
        } else {
            node->size -= count;
            *rest = tree;
            rest = &node->child[ABOVE];
            tree = node->child[ABOVE];
        }
    }
    *lifted_end = 0;
    *rest = tree;
    return lifted;
}

/* Puts the tree `upper` on top of the one at `root`. */
static inline void treap_place(struct treap_node *nodes, uint32_t *root, uint32_t upper)
{
    uint32_t lower = *root;
    while (lower && upper) {
        const uint32_t size = nodes[lower].size + nodes[upper].size;
        const bool lower_is_root = treap_priority(lower) > treap_priority(upper);
        *root = lower_is_root ? lower : upper;
        struct treap_node *const node = treap_open(nodes, *root);
        node->size = size;
        if (lower_is_root) {
            root = &node->child[ABOVE];
            lower = *root;
        } else {
            root = &node->child[BELOW];
            upper = *root;
        }
    }
    *root = lower ? lower : upper;
}

static inline uint32_t treap_top(struct treap_node *nodes, uint32_t tree)
{
    while (treap_open(nodes, tree)->child[ABOVE])
        tree = nodes[tree].child[ABOVE];
    return tree;
}

/* A move is a lift, a flag and a place. */
static inline void treap_play(const struct stacks *stacks, enum crane crane, struct treap_node *nodes,
                              uint32_t *roots)
{
    for (size_t stack = 0; stack < stacks->count; stack++) {
        for (uint32_t crate = stacks->floors[stack]; crate < stacks->floors[stack + 1]; crate++) {
            nodes[crate + 1].size = 1;
            treap_place(nodes, &roots[stack], crate + 1);
        }
    }
    for (size_t index = 0; index < stacks->move_count; index++) {
        const struct move move = stacks->moves[index];
        if (move.from == move.to)
            continue;
        const uint32_t lifted = treap_lift(nodes, &roots[move.from], move.count);
        nodes[lifted].reversed ^= crane == CRANE_9000;
        treap_place(nodes, &roots[move.to], lifted);
    }
}

static inline enum outcome treap_solve(const struct stacks *stacks, enum crane crane, char *tops)
{
    struct treap_node *const nodes = calloc(stacks->crate_count + 1, sizeof *nodes);
    uint32_t *const roots = calloc(stacks->count, sizeof *roots);
    const bool allocated = nodes && roots;
    if (allocated) {
        treap_play(stacks, crane, nodes, roots);
        for (size_t stack = 0; stack < stacks->count; stack++)
            tops[stack] =
                (char)(roots[stack] ? stacks->crates[treap_top(nodes, roots[stack]) - 1] : NO_CRATE);
    }
    free(roots);
    free(nodes);
    return allocated ? SOLVED : OUT_OF_MEMORY;
}
