#include "impl/forklift/parts/grid.h"

#include <stdlib.h>
#include <string.h>

static void list_edge(struct grid *grid, const struct yard *yard)
{
    for (uint32_t row = 1; row <= yard->rows; row++) {
        const bool whole = row == 1 || row == yard->rows || yard->columns == 1;
        for (uint32_t column = 1; column <= yard->columns; column += whole ? 1 : yard->columns - 1)
            grid->edge[grid->edge_count++] = row * grid->stride + column;
    }
}

bool grid_create(struct grid *grid, const struct yard *yard, uint8_t frame)
{
    const size_t stride = yard->columns + 2;
    const size_t inner =
        yard->rows > 2 && yard->columns > 2 ? (size_t)(yard->rows - 2) * (yard->columns - 2) : 0;
    *grid = (struct grid){.size = (yard->rows + 2) * (uint32_t)stride, .stride = (uint32_t)stride};
    grid->cells = malloc(grid->size);
    grid->edge = malloc((yard_cells(yard) - inner) * sizeof *grid->edge);
    if (!grid->cells || !grid->edge)
        return false;

    memset(grid->cells, frame, stride);
    for (size_t row = 0; row < yard->rows; row++) {
        uint8_t *const line = grid->cells + (row + 1) * stride;
        line[0] = line[stride - 1] = frame;
        memcpy(line + 1, yard->kinds + row * yard->columns, yard->columns);
    }
    memset(grid->cells + grid->size - stride, frame, stride);
    list_edge(grid, yard);
    return true;
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    free(grid->edge);
}
