/* Disjoint sets of empty cells: each cell that is emptied merges with its empty neighbours and with the
 * outside.
 *
 * No hole is ever searched. Each keeps its cells on a ring, and two rings join in one step; when a hole
 * merges with the outside, one walk round its ring exposes its walls. That is nearly linear on any input, at
 * the price of eight more bytes a cell, and of merging holes that may never be opened.
 */
#include "forklift.h"
#include "impl/forklift/parts/cell_list.h"
#include "impl/forklift/parts/grid.h"

#include <string.h>

/* A container is its kind, plus EXPOSED once it is listed. The outside is the one set that needs no tree. */
enum { EXPOSED = 32, HOLE = 64, OUTSIDE };

/* Only the cells of holes have one that is filled in. */
struct node {
    int32_t parent; /* at a root, minus the size of the set */
    uint32_t next;  /* on the ring */
};

struct state {
    struct grid grid;
    struct node *nodes;
    struct cell_list exposed[KINDS];
    struct cell_list taken;
    bool craned[KINDS];
    size_t remaining;
};

/* Halves the path on the way up. */
static uint32_t find(struct node *nodes, uint32_t cell)
{
    while (nodes[cell].parent >= 0) {
        const int32_t grandparent = nodes[nodes[cell].parent].parent;
        if (grandparent >= 0)
            nodes[cell].parent = grandparent;
        cell = (uint32_t)nodes[cell].parent;
    }
    return cell;
}

static void merge_holes(struct node *nodes, uint32_t first, uint32_t second)
{
    first = find(nodes, first);
    second = find(nodes, second);
    if (first == second)
        return;
    const uint32_t larger = nodes[first].parent < nodes[second].parent ? first : second;
    const uint32_t smaller = larger == first ? second : first;
    const struct node absorbed = nodes[smaller];
    nodes[smaller] = (struct node){.parent = (int32_t)larger, .next = nodes[larger].next};
    nodes[larger] = (struct node){.parent = nodes[larger].parent + absorbed.parent, .next = absorbed.next};
}

static inline bool expose(struct state *state, uint32_t cell)
{
    const uint8_t kind = state->grid.cells[cell];
    if (kind >= KINDS)
        return true;
    state->grid.cells[cell] |= EXPOSED;
    return cell_list_push(&state->exposed[kind], cell);
}

static bool merge_with_outside(struct state *state, uint32_t hole)
{
    uint32_t cell = hole;
    do {
        state->grid.cells[cell] = OUTSIDE;
        const struct neighbours around = grid_neighbours(&state->grid, cell);
        /* A ring is one long chain of cache misses, but it tends to come by the rows above and below. */
        __builtin_prefetch(&state->nodes[cell - state->grid.stride]);
        __builtin_prefetch(&state->nodes[cell + state->grid.stride]);
        for (int side = 0; side < SIDES; side++)
            if (!expose(state, around.cells[side]))
                return false;
        cell = state->nodes[cell].next;
    } while (cell != hole);
    return true;
}

static bool take_exposed(struct state *state, uint32_t cell)
{
    state->remaining--;
    state->grid.cells[cell] = OUTSIDE;
    const struct neighbours around = grid_neighbours(&state->grid, cell);
    for (int side = 0; side < SIDES; side++) {
        const uint32_t other = around.cells[side];
        if (!(state->grid.cells[other] == HOLE ? merge_with_outside(state, other) : expose(state, other)))
            return false;
    }
    return true;
}

static void take_buried(struct state *state, uint32_t cell)
{
    state->remaining--;
    state->grid.cells[cell] = HOLE;
    state->nodes[cell] = (struct node){.parent = -1, .next = cell};
    const struct neighbours around = grid_neighbours(&state->grid, cell);
    for (int side = 0; side < SIDES; side++)
        if (state->grid.cells[around.cells[side]] == HOLE)
            merge_holes(state->nodes, cell, around.cells[side]);
}

/* The crane takes the buried containers, and then the exposed ones just as the forklift would. */
static bool serve(struct state *state, struct request request)
{
    if (request.by_crane && !state->craned[request.kind]) {
        state->craned[request.kind] = true;
        const uint8_t *const cells = state->grid.cells;
        const uint8_t *const end = cells + state->grid.size;
        for (const uint8_t *at = cells; (at = memchr(at, request.kind, (size_t)(end - at))); at++)
            take_buried(state, (uint32_t)(at - cells));
    }

    /* The lists change places, so containers that this request exposes wait for the next. */
    const struct cell_list spare = state->taken;
    state->taken = state->exposed[request.kind];
    state->exposed[request.kind] = spare;
    while (state->taken.count > 0)
        if (!take_exposed(state, state->taken.cells[--state->taken.count]))
            return false;
    return true;
}

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    struct state state = {.remaining = yard_cells(yard)};
    bool ok = grid_create(&state.grid, yard, OUTSIDE);
    state.nodes = malloc(state.grid.size * sizeof *state.nodes);
    ok = ok && state.nodes;
    for (uint32_t index = 0; ok && index < state.grid.edge_count; index++)
        ok = expose(&state, state.grid.edge[index]);
    for (size_t index = 0; ok && index < yard->request_count; index++)
        ok = serve(&state, yard->requests[index]);
    *remaining = state.remaining;

    for (int kind = 0; kind < KINDS; kind++)
        free(state.exposed[kind].cells);
    free(state.taken.cells);
    free(state.nodes);
    grid_free(&state.grid);
    return ok ? SOLVED : OUT_OF_MEMORY;
}

FORKLIFT_IMPLEMENTATION(.name = "union-find",
                        .idea = "empty cells merge with their neighbours and with the outside",
                        .cost = "O(cells α(cells) + requests)", .solve = solve);
