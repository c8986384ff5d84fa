/* A growable array of cell numbers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* All zeros is an empty list. Its owner frees `cells`. */
struct cell_list {
    uint32_t *cells;
    size_t count;
    size_t capacity;
};

/* Makes room for `more` cells. False: out of memory. */
static inline bool cell_list_reserve(struct cell_list *list, size_t more)
{
    if (list->count + more <= list->capacity)
        return true;
    const size_t capacity = 2 * list->count + more + 63;
    uint32_t *const cells = realloc(list->cells, capacity * sizeof *cells);
    if (!cells)
        return false;
    list->cells = cells;
    list->capacity = capacity;
    return true;
}

static inline bool cell_list_push(struct cell_list *list, uint32_t cell)
{
    if (!cell_list_reserve(list, 1))
        return false;
    list->cells[list->count++] = cell;
    return true;
}
