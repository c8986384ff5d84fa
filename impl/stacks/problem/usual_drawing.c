/* In the usual drawing every row has the same length, so every crate's place is known without looking for it.
 */
#include "impl/stacks/problem/drawing.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS_AT_A_TIME = 64 };

struct grid {
    const char *top;
    size_t stride;
    size_t rows;
    size_t stack_count;
    char line_end; /* its first byte */
};

/* Counts the cell's crate, if it has one. Not 0 if it is neither a crate nor a gap with none above it. */
static inline uint32_t measure_cell(const char *at, char separator, uint32_t *height)
{
    uint32_t cell;
    memcpy(&cell, at, sizeof cell);
    cell ^= (uint32_t)separator << 24;
    const uint32_t is_crate = ((cell & 0xFFFF00FF) == ('[' | ']' << 16)) & ((cell >> 8 & 0xDF) - 'A' < 26);
    const uint32_t is_gap = (cell == (' ' | ' ' << 8 | ' ' << 16)) & (*height == 0);
    *height += is_crate;
    return (is_crate | is_gap) ^ 1;
}

/* Goes down until a line looks like the labels'. */
static bool measure(struct grid *grid, const char *end, uint32_t *restrict heights)
{
    const size_t last = grid->stack_count - 1;
    for (const char *row = grid->top; (size_t)(end - row) >= grid->stride; row += grid->stride) {
        if (row[1] >= '0' && row[1] <= '9')
            break;
        uint32_t faults = row[grid->stride - 1] != '\n';
        for (size_t stack = 0; stack < last; stack++)
            faults |= measure_cell(row + stack * CELL, ' ', &heights[stack]);
        faults |= measure_cell(row + last * CELL, grid->line_end, &heights[last]);
        if (faults || ++grid->rows * grid->stack_count > MOST_CRATES)
            return false;
    }
    return grid->rows > 1;
}

/* A band of rows at a time, which stays in the cache while each stack takes its part. */
static void fill(const struct grid *grid, const uint32_t *heights, char *crates)
{
    const size_t stride = grid->stride;
    for (size_t lowest = 0; lowest < grid->rows; lowest += ROWS_AT_A_TIME) {
        char *floor = crates;
        for (size_t stack = 0; stack < grid->stack_count; floor += heights[stack++]) {
            const char *const bottom = grid->top + (grid->rows - 1) * stride + stack * CELL + 1;
            const size_t end =
                heights[stack] < lowest + ROWS_AT_A_TIME ? heights[stack] : lowest + ROWS_AT_A_TIME;
            for (size_t level = lowest; level < end; level++)
                floor[level] = *(bottom - level * stride);
        }
    }
}

bool stacks_read_usual_drawing(struct text *text, struct buffer *instance)
{
    struct text rest = *text;
    const struct text first = text_take_line(&rest);
    const size_t width = (size_t)(first.end - first.at);
    if (text_ended(&rest) || width % CELL != CELL - 1 || width / CELL >= MOST_STACKS ||
        !memchr(first.at, '[', width))
        return false;
    struct grid grid = {.top = first.at,
                        .stride = (size_t)(rest.at - first.at),
                        .stack_count = width / CELL + 1,
                        .line_end = *first.end};
    uint32_t *const heights = calloc(grid.stack_count, sizeof *heights);
    char *crates = NULL;
    if (heights && measure(&grid, text->end, heights)) {
        rest = (struct text){grid.top + grid.rows * grid.stride, text->end, text->line + grid.rows};
        if (stacks_take_usual_labels(&rest) == grid.stack_count)
            crates = stacks_begin(instance, grid.stack_count, heights);
    }
    if (crates) {
        fill(&grid, heights, crates);
        *text = rest;
    }
    free(heights);
    return crates != NULL;
}
