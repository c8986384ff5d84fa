/* A working copy of the yard inside a one-cell frame, so that looking at a neighbour needs no bounds check.
 */
#pragma once

#include "impl/forklift/forklift.h"

enum { SIDES = 4 };

struct grid {
    uint8_t *cells; /* a kind, or a mark of the implementation's own from KINDS up */
    uint32_t size;  /* frame included */
    uint32_t stride;
    uint32_t *edge; /* the cells that have a side on the frame, each once */
    uint32_t edge_count;
};

/* Fills the frame with the mark `frame`. False: out of memory. The grid is to be freed either way. */
bool grid_create(struct grid *grid, const struct yard *yard, uint8_t frame);
void grid_free(struct grid *grid);

struct neighbours {
    uint32_t cells[SIDES];
};

static inline struct neighbours grid_neighbours(const struct grid *grid, uint32_t cell)
{
    return (struct neighbours){{cell - grid->stride, cell - 1, cell + 1, cell + grid->stride}};
}
