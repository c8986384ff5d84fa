/* Numbers as people type them. */
#pragma once

#include "bench/base/sizes.h"
#include "bench/base/text.h"

/* Reads a number without a sign, such as 0.5, 1e6, 4k (4 times `kilo`) or 4Ki (4096). Returns what follows
 * it, or NULL. */
const char *take_number(const char *text, unsigned kilo, long double *number);

/* Each of these names `option` in its message. */

/* 1000, 1k, 2.5M or 1e6: a whole number of at least `least`. */
bool parse_count(const char *option, const char *text, uint64_t least, uint64_t *count, struct error *error);
/* 512M, 2GiB: in powers of 1024. */
bool parse_bytes(const char *option, const char *text, uint64_t *bytes, struct error *error);
/* A decimal number of zero or more, which may be followed by `unit`. */
bool parse_decimal(const char *option, const char *text, const char *unit, double *value,
                   struct error *error);
/* A size, or a sweep such as 1k..1M, added to `sizes`. */
bool parse_sizes(const char *option, const char *text, struct sizes *sizes, struct error *error);
