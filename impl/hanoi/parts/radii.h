/* What several implementations need to know about the radii before they move a disk. */
#pragma once

#include "impl/hanoi/hanoi.h"

/* Each returns an array indexed by radius, for the caller to free, or NULL when out of memory. */

/* How many disks have each radius. */
uint32_t *count_radii(const struct hanoi *hanoi);

/* Numbers the radii that occur 1, 2, ... from the smallest. The last entry is how many there are. */
uint32_t *rank_radii(const uint32_t *radii, size_t count, uint32_t largest);

/* The largest radius up to `radius` whose count is not 0, or 0 if there is none. */
static inline uint32_t largest_left(const uint32_t *counts, uint32_t radius)
{
    while (radius > 0 && counts[radius] == 0)
        radius--;
    return radius;
}
