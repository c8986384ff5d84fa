#include "impl/hanoi/parts/radii.h"

#include <stdlib.h>

uint32_t *count_radii(const struct hanoi *hanoi)
{
    uint32_t *const counts = calloc(hanoi->disks + 1UL, sizeof *counts);
    for (size_t disk = 0; counts && disk < hanoi->disks; disk++)
        counts[hanoi->radii[disk]]++;
    return counts;
}

uint32_t *rank_radii(const uint32_t *radii, size_t count, uint32_t largest)
{
    uint32_t *const ranks = calloc(largest + 1UL, sizeof *ranks);
    if (!ranks)
        return NULL;
    for (size_t disk = 0; disk < count; disk++)
        ranks[radii[disk]] = 1;
    for (size_t radius = 1; radius <= largest; radius++)
        ranks[radius] += ranks[radius - 1];
    return ranks;
}
