#include "impl/forklift/parts/cell_list.h"

bool cell_list_grow(struct cell_list *list)
{
    const size_t capacity = list->capacity ? 2 * list->capacity : 64;
    uint32_t *const cells = realloc(list->cells, capacity * sizeof *cells);
    if (!cells)
        return false;
    list->cells = cells;
    list->capacity = capacity;
    return true;
}
