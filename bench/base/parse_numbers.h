/* Numbers as people type them, and sweeps of sizes. */
#pragma once

#include "bench/base/text.h"

enum { MOST_SIZES = 128 };

struct sizes {
    size_t count;
    size_t items[MOST_SIZES]; /* ascending */
};

/* Each names `option` in its message. */

/* 1000, 1k, 2.5M or 1e6: a whole number of at least `least`. */
bool parse_count(const char *option, const char *text, uint64_t least, uint64_t *count, struct error *error);
/* 512M, 2GiB: in powers of 1024. */
bool parse_bytes(const char *option, const char *text, uint64_t *bytes, struct error *error);
/* A decimal number of zero or more, which may be followed by `unit`. */
bool parse_decimal(const char *option, const char *text, const char *unit, double *value,
                   struct error *error);
/* A size, or a sweep such as 1k..1M, added to `sizes`. */
bool parse_sizes(const char *option, const char *text, struct sizes *sizes, struct error *error);

/* Keeps the sizes ascending and distinct. False if there is no room. */
bool sizes_add(struct sizes *sizes, size_t size);
bool sizes_hold(const struct sizes *sizes, size_t size);

/* Adds `first`, `last` and round sizes between them, `steps` to a decade, except those that would crowd a
 * size that is there already. No gap is wider than a decade. */
bool sizes_add_sweep(struct sizes *sizes, size_t first, size_t last, unsigned steps);
