/* `frontier` without its unpredictable branches.
 *
 * Whether a neighbour is new is a coin toss, and `frontier` spends most of its time recovering from wrong
 * guesses. Here a whole wave of cells goes through two straight loops. The first writes down every neighbour,
 * but moves the write position only past the new ones; the second deals those onto their piles. With nothing
 * to guess, the processor works on many cells, and waits for many cache misses, at once.
 *
 * A yard of at most 64 cells a side has waves too short for that, and goes to parts/small_yard.c instead.
 */
#include "forklift.h"
#include "impl/forklift/parts/grid.h"
#include "impl/forklift/parts/small_yard.h"

#include <stdlib.h>
#include <string.h>

enum { REACHED = KINDS }; /* outside, or on a pile */

/* After the exposed containers of each kind come two more piles. */
enum {
    REPEATS = REACHED, /* cells that a wave found twice; they are dropped */
    OPENED,            /* cells that have become outside, and whose neighbours are yet to be reached */
    PILES,
};

enum { LONGEST_WAVE = 256, SHORTEST_WAVE = 8, MOST_FOUND = (LONGEST_WAVE + 1) * SIDES };

struct pile {
    uint32_t *top;
    uint32_t *end;
    uint32_t *bottom;
};

struct state {
    struct grid grid;
    struct pile piles[PILES];
    /* By what a cell holds: where it goes when reached, and whether it is a hole, a container or neither. */
    uint8_t pile_for[REACHED + 1];
    uint8_t is_hole[REACHED + 1];
    uint8_t is_container[REACHED + 1];
    size_t taken[KINDS];
};

static size_t height(const struct pile *pile)
{
    return (size_t)(pile->top - pile->bottom);
}

__attribute__((cold)) static bool grow(struct pile *pile)
{
    const size_t count = height(pile);
    const size_t capacity = 2 * count + 128;
    uint32_t *const cells = realloc(pile->bottom, capacity * sizeof *cells);
    if (cells)
        *pile = (struct pile){.top = cells + count, .end = cells + capacity, .bottom = cells};
    return cells != NULL;
}

static inline bool deal(struct state *state, const uint32_t *found, size_t count)
{
    uint8_t *const cells = state->grid.cells;
    state->piles[REPEATS].top = state->piles[REPEATS].bottom;
    for (size_t index = 0; index < count; index++) {
        const uint32_t cell = found[index];
        struct pile *const pile = &state->piles[state->pile_for[cells[cell]]];
        cells[cell] = REACHED;
        if (pile->top == pile->end && !grow(pile))
            return false;
        *pile->top++ = cell;
    }
    return true;
}

/* Lists the wave's neighbours that are not yet reached, and returns how many. */
static size_t look_around(const struct grid grid, const uint32_t *wave, size_t length, uint32_t *found)
{
    size_t count = 0;
    for (size_t index = 0; index < length; index++) {
        const struct neighbours around = grid_neighbours(&grid, wave[index]);
        for (int side = 0; side < SIDES; side++) {
            found[count] = around.cells[side];
            count += grid.cells[around.cells[side]] != REACHED;
        }
    }
    return count;
}

/* In a corridor, waves are a cell or two long and the ends of their loops are mispredicted. This follows the
 * holes in one loop instead, until the wave widens, and lists the containers that it passes and the holes
 * that it leaves. */
static size_t follow_holes(const struct state *state, const uint32_t *wave, size_t length, uint32_t *found)
{
    const struct grid grid = state->grid;
    uint32_t holes[LONGEST_WAVE + SIDES];
    memcpy(holes, wave, length * sizeof *wave);
    size_t count = 0;
    size_t queued = length;
    size_t next = 0;
    /* The wave's own cells are marked already, so `deal` would drop them: none may be left over. */
    for (; next < length || (next < queued && queued < LONGEST_WAVE && queued - next < 2 * SHORTEST_WAVE);
         next++) {
        grid.cells[holes[next]] = REACHED;
        const struct neighbours around = grid_neighbours(&grid, holes[next]);
        for (int side = 0; side < SIDES; side++) {
            const uint8_t content = grid.cells[around.cells[side]];
            found[count] = holes[queued] = around.cells[side];
            count += state->is_container[content];
            queued += state->is_hole[content];
        }
    }
    while (next < queued)
        found[count++] = holes[next++];
    return count;
}

static bool serve(struct state *state, struct request request)
{
    if (request.by_crane) {
        state->pile_for[request.kind] = OPENED;
        state->is_hole[request.kind] = true;
        state->is_container[request.kind] = false;
    }
    struct pile *const opened = &state->piles[OPENED];
    const struct pile taken = state->piles[request.kind];
    state->piles[request.kind] = *opened;
    *opened = taken;
    state->taken[request.kind] += height(&taken);

    while (height(opened) > 0) {
        uint32_t found[MOST_FOUND];
        const size_t length = height(opened) < LONGEST_WAVE ? height(opened) : LONGEST_WAVE;
        opened->top -= length;
        const size_t count = length < SHORTEST_WAVE ? follow_holes(state, opened->top, length, found)
                                                    : look_around(state->grid, opened->top, length, found);
        if (!deal(state, found, count))
            return false;
    }
    return true;
}

/* The count of a block fits in a byte, so the compiler keeps it in byte lanes. */
static size_t count_craned(const struct state *state, const struct yard *yard)
{
    enum { BLOCK = 240 };
    uint8_t craned[KINDS];
    size_t kinds = 0;
    for (size_t kind = 0; kind < KINDS; kind++)
        if (state->is_hole[kind])
            craned[kinds++] = (uint8_t)kind;
    size_t total = 0;
    for (size_t start = 0; start < yard_cells(yard); start += BLOCK) {
        const size_t length = yard_cells(yard) - start < BLOCK ? yard_cells(yard) - start : BLOCK;
        for (size_t each = 0; each < kinds; each++) {
            uint8_t count = 0;
            for (size_t cell = 0; cell < length; cell++)
                count = (uint8_t)(count + (yard->kinds[start + cell] == craned[each]));
            total += count;
        }
    }
    return total;
}

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    if (small_yard_fits(yard)) {
        *remaining = small_yard_solve(yard);
        return SOLVED;
    }

    struct state state = {.pile_for[REACHED] = REPEATS};
    for (size_t kind = 0; kind < KINDS; kind++) {
        state.pile_for[kind] = (uint8_t)kind;
        state.is_container[kind] = true;
    }
    bool ok = grid_create(&state.grid, yard, REACHED) && deal(&state, state.grid.edge, state.grid.edge_count);
    for (size_t index = 0; ok && index < yard->request_count; index++)
        ok = serve(&state, yard->requests[index]);

    *remaining = yard_cells(yard) - count_craned(&state, yard);
    for (size_t kind = 0; kind < KINDS; kind++)
        *remaining -= state.is_container[kind] ? state.taken[kind] : 0;
    for (size_t pile = 0; pile < PILES; pile++)
        free(state.piles[pile].bottom);
    grid_free(&state.grid);
    return ok ? SOLVED : OUT_OF_MEMORY;
}

FORKLIFT_IMPLEMENTATION(
        .name = "wavefront",
        .idea = "the frontier in branch-free waves; a yard up to 64 a side as bit rows in vectors",
        .cost = "O(cells + requests)", .design = "frontier", .tuned = true, .solve = solve);
