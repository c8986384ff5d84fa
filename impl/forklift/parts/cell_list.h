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

/* Both are false when out of memory. */
bool cell_list_grow(struct cell_list *list);

static inline bool cell_list_push(struct cell_list *list, uint32_t cell)
{
    if (list->count == list->capacity && !cell_list_grow(list))
        return false;
    list->cells[list->count++] = cell;
    return true;
}
