/* A hash set per kind of the containers that the forklift can reach.
 *
 * After each removal it searches the hole around that cell. If the hole touches the outside, it becomes
 * outside and its walls join the sets. If not, the search is forgotten, and the next container craned from
 * the same hole pays for all of it again: see `sealed`.
 */
#include "forklift.h"
#include "impl/forklift/parts/cell_list.h"
#include "impl/forklift/parts/grid.h"

#include <string.h>

enum { HOLE = KINDS, OUTSIDE };
enum { VACANT = 0 }; /* cell 0 is in the frame, so no set holds it */

/* Open addressing with linear probing, at most half full. All zeros is an empty set. */
struct set {
    uint32_t *slots;
    size_t capacity; /* a power of two */
    size_t count;
};

struct state {
    struct grid grid;
    struct set exposed[KINDS];
    struct cell_list hole;
    uint32_t *searched_from; /* for each cell, the removal whose search last came to it */
    size_t remaining;
};

static void set_place(struct set *set, uint32_t cell)
{
    const size_t mask = set->capacity - 1;
    size_t slot = (cell * UINT64_C(0x9E3779B97F4A7C15) >> 32) & mask;
    while (set->slots[slot] != VACANT && set->slots[slot] != cell)
        slot = (slot + 1) & mask;
    set->count += set->slots[slot] == VACANT;
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it loses track of a set that is chosen by kind. */
    set->slots[slot] = cell;
}

static bool set_insert(struct set *set, uint32_t cell)
{
    if (2 * set->count >= set->capacity) {
        struct set larger = {.capacity = set->capacity ? 2 * set->capacity : 32};
        larger.slots = calloc(larger.capacity, sizeof *larger.slots);
        if (!larger.slots)
            return false;
        for (size_t slot = 0; slot < set->capacity; slot++)
            if (set->slots[slot] != VACANT)
                set_place(&larger, set->slots[slot]);
        free(set->slots);
        *set = larger;
    }
    set_place(set, cell);
    return true;
}

static bool expose(struct state *state, uint32_t cell)
{
    const uint8_t kind = state->grid.cells[cell];
    return kind >= KINDS || set_insert(&state->exposed[kind], cell);
}

/* Lists the hole around `start` in `state->hole`. */
static bool search_hole(struct state *state, uint32_t start, bool *touches_outside)
{
    state->hole.count = 0;
    state->searched_from[start] = start;
    bool ok = cell_list_push(&state->hole, start);
    for (size_t next = 0; ok && next < state->hole.count; next++) {
        const struct neighbours around = grid_neighbours(&state->grid, state->hole.cells[next]);
        for (int side = 0; ok && side < SIDES; side++) {
            const uint32_t cell = around.cells[side];
            *touches_outside |= state->grid.cells[cell] == OUTSIDE;
            if (state->grid.cells[cell] == HOLE && state->searched_from[cell] != start) {
                state->searched_from[cell] = start;
                ok = cell_list_push(&state->hole, cell);
            }
        }
    }
    return ok;
}

static bool take(struct state *state, uint32_t cell)
{
    state->grid.cells[cell] = HOLE;
    state->remaining--;
    bool touches_outside = false;
    bool ok = search_hole(state, cell, &touches_outside);
    for (size_t index = 0; ok && touches_outside && index < state->hole.count; index++) {
        state->grid.cells[state->hole.cells[index]] = OUTSIDE;
        const struct neighbours around = grid_neighbours(&state->grid, state->hole.cells[index]);
        for (int side = 0; ok && side < SIDES; side++)
            ok = expose(state, around.cells[side]);
    }
    return ok;
}

/* Containers exposed on the way go into a fresh set. Some of them leave in this same request, so a set may
 * name cells that are empty by now. */
static bool send_forklift(struct state *state, uint8_t kind)
{
    const struct set taken = state->exposed[kind];
    state->exposed[kind] = (struct set){0};
    bool ok = true;
    for (size_t slot = 0; ok && slot < taken.capacity; slot++)
        if (taken.slots[slot] != VACANT && state->grid.cells[taken.slots[slot]] == kind)
            ok = take(state, taken.slots[slot]);
    free(taken.slots);
    return ok;
}

static bool send_crane(struct state *state, uint8_t kind)
{
    const uint8_t *const cells = state->grid.cells;
    const uint8_t *const end = cells + state->grid.size;
    for (const uint8_t *at = cells; (at = memchr(at, kind, (size_t)(end - at))); at++)
        if (!take(state, (uint32_t)(at - cells)))
            return false;
    return true;
}

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    struct state state = {.remaining = yard_cells(yard)};
    bool ok = grid_create(&state.grid, yard, OUTSIDE);
    state.searched_from = calloc(state.grid.size, sizeof *state.searched_from);
    ok = ok && state.searched_from;
    for (uint32_t index = 0; ok && index < state.grid.edge_count; index++)
        ok = expose(&state, state.grid.edge[index]);
    for (size_t index = 0; ok && index < yard->request_count; index++) {
        const struct request request = yard->requests[index];
        ok = request.by_crane ? send_crane(&state, request.kind) : send_forklift(&state, request.kind);
    }
    *remaining = state.remaining;

    for (int kind = 0; kind < KINDS; kind++)
        free(state.exposed[kind].slots);
    free(state.hole.cells);
    free(state.searched_from);
    grid_free(&state.grid);
    return ok ? SOLVED : OUT_OF_MEMORY;
}

FORKLIFT_IMPLEMENTATION(
        .name = "exposed-sets",
        .idea = "a hash set of reachable containers per kind; searches the hole after each removal",
        .cost = "O(cells × largest hole + cells × crane requests)", .solve = solve);
