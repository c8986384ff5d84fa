/* A set of sizes to race at, and sweeps of round sizes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MOST_SIZES = 128 };

struct sizes {
    size_t count;
    size_t items[MOST_SIZES]; /* ascending */
};

/* Keeps the sizes ascending and distinct. False if there is no room. */
bool sizes_add(struct sizes *sizes, size_t size);
bool sizes_hold(const struct sizes *sizes, size_t size);

/* Adds `first`, `last` and round sizes between them, `steps` to a decade, except those that would crowd a
 * size that is there already. No gap is wider than a decade. */
bool sizes_add_sweep(struct sizes *sizes, size_t first, size_t last, unsigned steps);
