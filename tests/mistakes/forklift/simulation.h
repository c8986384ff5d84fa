/* A simple solution that can be told to make one of the mistakes that public solutions make. */
#pragma once

#include "forklift.h"

#include <stdlib.h>
#include <string.h>

enum mistake { CASCADE, EVERY_HOLE_OUTSIDE, HOLE_NEVER_OPENS, HOLE_OPENS_ONE_DEEP };

enum { JUST_TAKEN = KINDS, HOLE, OUTSIDE, JUST_OPENED };

struct simulation {
    const struct yard *yard;
    uint8_t *cells;
};

static inline bool touches_outside(const struct simulation *simulation, size_t cell)
{
    const size_t columns = simulation->yard->columns;
    const uint8_t *const at = simulation->cells + cell;
    if (columns <= 2 || cell < columns || cell + columns >= yard_cells(simulation->yard) ||
        (cell + 1) % columns <= 1)
        return true;
    return *(at - columns) == OUTSIDE || at[-1] == OUTSIDE || at[1] == OUTSIDE || at[columns] == OUTSIDE;
}

/* Turns each `from` into `to`: everywhere, or only beside the outside. Returns how many. */
static inline size_t turn(const struct simulation *simulation, uint8_t from, uint8_t to, bool everywhere)
{
    size_t turned = 0;
    for (size_t cell = 0; cell < yard_cells(simulation->yard); cell++)
        if (simulation->cells[cell] == from && (everywhere || touches_outside(simulation, cell))) {
            simulation->cells[cell] = to;
            turned++;
        }
    return turned;
}

static inline void spread(const struct simulation *simulation, uint8_t through)
{
    while (turn(simulation, through, OUTSIDE, false) > 0)
        continue;
}

static inline size_t serve(const struct simulation *simulation, struct request request, enum mistake mistake)
{
    const uint8_t left_behind = mistake == CASCADE && !request.by_crane ? OUTSIDE : JUST_TAKEN;
    const size_t taken = turn(simulation, request.kind, left_behind, request.by_crane);
    spread(simulation, JUST_TAKEN);
    if (mistake == HOLE_OPENS_ONE_DEEP) {
        turn(simulation, HOLE, JUST_OPENED, false);
        turn(simulation, JUST_OPENED, OUTSIDE, true);
    }
    turn(simulation, JUST_TAKEN, mistake == EVERY_HOLE_OUTSIDE ? OUTSIDE : HOLE, true);
    if (mistake == CASCADE)
        spread(simulation, HOLE);
    return taken;
}

static inline enum outcome simulate(const struct yard *yard, size_t *remaining, enum mistake mistake)
{
    const struct simulation simulation = {yard, malloc(yard_cells(yard))};
    if (!simulation.cells)
        return OUT_OF_MEMORY;
    memcpy(simulation.cells, yard->kinds, yard_cells(yard));
    *remaining = yard_cells(yard);
    for (size_t index = 0; index < yard->request_count; index++)
        *remaining -= serve(&simulation, yard->requests[index], mistake);
    free(simulation.cells);
    return SOLVED;
}
