/* A balanced tree per stack, with lazy reversal.
 *
 * A move splits one tree and joins two, in O(log n) steps however many crates it carries. Each step is a
 * dependent load and a branch that cannot be predicted, so it pays only when moves are thousands of crates
 * long: see `tall`. The tree itself is in parts/treap.h, since `trace` falls back on it.
 */
#include "impl/stacks/parts/treap.h"

STACKS_IMPLEMENTATION(.name = "tree", .idea = "a balanced sequence tree per stack, with lazy reversal",
                      .cost = "O(log crates) a move", .solve = treap_solve);
