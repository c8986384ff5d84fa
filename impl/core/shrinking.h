/* Shrinking a list by cutting parts out of it: each half, then each quarter, down to each item. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct cut {
    size_t first;
    size_t end;
};

/* Finds the `*step`-th cut of `count` items. If there are fewer cuts, it takes their number from `*step`. */
static inline bool cut_at_step(size_t count, size_t *step, struct cut *cut)
{
    for (size_t length = count; length > 0; length /= 2) {
        const size_t parts = (count + length - 1) / length;
        if (*step < parts) {
            cut->first = *step * length;
            cut->end = *step + 1 == parts ? count : cut->first + length;
            return true;
        }
        *step -= parts;
    }
    return false;
}

static inline bool cut_covers(struct cut cut, size_t index)
{
    return index >= cut.first && index < cut.end;
}
