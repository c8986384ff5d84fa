/* A fresh breadth-first search from outside for every forklift request.
 *
 * Nothing is remembered between requests, which makes it easy to get right. But each search walks again
 * through all the ground cleared so far, to reach a thin layer of containers: see `peel`.
 */
#include "forklift.h"
#include "impl/forklift/parts/grid.h"

#include <stdlib.h>
#include <string.h>

enum { EMPTY = KINDS, FRAME };

struct search {
    struct grid grid;
    bool *seen;
    uint32_t *queue; /* the empty cells found so far */
    size_t queued;
    size_t remaining;
};

/* A container that is taken is not queued, so the search cannot see past it during this request. */
static inline void visit(struct search *search, uint32_t cell, uint8_t wanted)
{
    if (search->seen[cell])
        return;
    search->seen[cell] = true;
    if (search->grid.cells[cell] == EMPTY) {
        search->queue[search->queued++] = cell;
    } else if (search->grid.cells[cell] == wanted) {
        search->grid.cells[cell] = EMPTY;
        search->remaining--;
    }
}

static void send_forklift(struct search *search, uint8_t kind)
{
    memset(search->seen, false, search->grid.size);
    search->queued = 0;
    for (uint32_t index = 0; index < search->grid.edge_count; index++)
        visit(search, search->grid.edge[index], kind);
    for (size_t next = 0; next < search->queued; next++) {
        const struct neighbours around = grid_neighbours(&search->grid, search->queue[next]);
        for (int side = 0; side < SIDES; side++)
            visit(search, around.cells[side], kind);
    }
}

/* Without a branch, the compiler does many cells at once. */
static void send_crane(struct search *search, uint8_t kind)
{
    uint8_t *const cells = search->grid.cells;
    uint32_t taken = 0;
    for (size_t cell = 0; cell < search->grid.size; cell++) {
        taken += cells[cell] == kind;
        cells[cell] = cells[cell] == kind ? EMPTY : cells[cell];
    }
    search->remaining -= taken;
}

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    struct grid grid;
    const bool created = grid_create(&grid, yard, FRAME);
    struct search search = {.grid = grid,
                            .seen = malloc(grid.size),
                            .queue = malloc(yard_cells(yard) * sizeof *search.queue),
                            .remaining = yard_cells(yard)};
    const bool allocated = created && search.seen && search.queue;
    for (size_t index = 0; allocated && index < yard->request_count; index++) {
        const struct request request = yard->requests[index];
        if (request.by_crane)
            send_crane(&search, request.kind);
        else
            send_forklift(&search, request.kind);
    }
    *remaining = search.remaining;
    free(search.queue);
    free(search.seen);
    grid_free(&grid);
    return allocated ? SOLVED : OUT_OF_MEMORY;
}

FORKLIFT_IMPLEMENTATION(.name = "bfs", .idea = "a breadth-first search from outside for every request",
                        .cost = "O(cells × requests)", .solve = solve);
