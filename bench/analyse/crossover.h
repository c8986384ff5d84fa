/* Where two entries change places as the size grows. */
#pragma once

#include "bench/analyse/series.h"

/* One of the pair is surely faster at `from_size`, the other at `to_size`, and neither at any size between.
 */
struct crossover {
    size_t from_size;
    size_t to_size;
    bool overtakes; /* it is `implementation`, not `other`, that is faster at to_size */
};

/* Finds the pair's next crossover, in order of size. `*cursor` starts at 0; false when there are no more.
 * `allocator` is as for race_entry. */
bool series_next_crossover(const struct series *series, const char *implementation, const char *other,
                           const char *allocator, size_t *cursor, struct crossover *crossover);
