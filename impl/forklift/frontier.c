/* The incremental reachable set: the outside only ever grows, so keep just its frontier.
 *
 * Each container that the outside touches waits in the list for its kind. A request empties one list, and the
 * outside spreads from those cells alone. The crane needs no pass over the yard either: it marks its kind as
 * gone, and the outside flows through such cells whenever it comes to them. So each cell is reached once.
 */
#include "forklift.h"
#include "impl/forklift/parts/cell_list.h"
#include "impl/forklift/parts/grid.h"

enum { REACHED = KINDS }; /* outside, or waiting in a list */

struct frontier {
    struct grid grid;
    struct cell_list exposed[KINDS];
    struct cell_list opened; /* cells that have become outside, and whose neighbours are yet to be reached */
    bool craned[KINDS];
};

static inline bool reach(struct frontier *frontier, uint32_t cell)
{
    const uint8_t kind = frontier->grid.cells[cell];
    if (kind == REACHED)
        return true;
    frontier->grid.cells[cell] = REACHED;
    return cell_list_push(frontier->craned[kind] ? &frontier->opened : &frontier->exposed[kind], cell);
}

static bool serve(struct frontier *frontier, struct request request)
{
    frontier->craned[request.kind] |= request.by_crane;

    /* The lists change places, so containers that this request exposes wait for the next. */
    const struct cell_list taken = frontier->exposed[request.kind];
    frontier->exposed[request.kind] = frontier->opened;
    frontier->opened = taken;

    while (frontier->opened.count > 0) {
        const uint32_t cell = frontier->opened.cells[--frontier->opened.count];
        const struct neighbours around = grid_neighbours(&frontier->grid, cell);
        for (int side = 0; side < SIDES; side++)
            if (!reach(frontier, around.cells[side]))
                return false;
    }
    return true;
}

static size_t count_remaining(const struct frontier *frontier)
{
    size_t remaining = 0;
    bool stands[KINDS + 1] = {false};
    for (int kind = 0; kind < KINDS; kind++) {
        remaining += frontier->exposed[kind].count;
        stands[kind] = !frontier->craned[kind];
    }
    for (uint32_t cell = 0; cell < frontier->grid.size; cell++)
        remaining += stands[frontier->grid.cells[cell]];
    return remaining;
}

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    struct frontier frontier = {0};
    bool ok = grid_create(&frontier.grid, yard, REACHED);
    for (uint32_t index = 0; ok && index < frontier.grid.edge_count; index++)
        ok = reach(&frontier, frontier.grid.edge[index]);
    for (size_t index = 0; ok && index < yard->request_count; index++)
        ok = serve(&frontier, yard->requests[index]);
    if (ok)
        *remaining = count_remaining(&frontier);

    for (int kind = 0; kind < KINDS; kind++)
        free(frontier.exposed[kind].cells);
    free(frontier.opened.cells);
    grid_free(&frontier.grid);
    return ok ? SOLVED : OUT_OF_MEMORY;
}

FORKLIFT_IMPLEMENTATION(.name = "frontier",
                        .idea = "a list of exposed containers per kind; each cell is reached once",
                        .cost = "O(cells + requests)", .solve = solve);
