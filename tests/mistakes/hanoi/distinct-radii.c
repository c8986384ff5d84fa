/* A mistake: it keeps one place for each radius, so of several equal disks it retires only one. */
#include "hanoi.h"

#include <stdlib.h>

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    const size_t disks = hanoi->disks;
    uint32_t *const peg_of = calloc(3 * disks + 1, sizeof *peg_of);
    if (!peg_of)
        return OUT_OF_MEMORY;
    uint32_t *tops[] = {NULL, peg_of + disks + 1, peg_of + 2 * disks + 1};
    for (size_t disk = 0; disk < disks; disk++) {
        *tops[1]++ = hanoi->radii[disk];
        peg_of[hanoi->radii[disk]] = 1;
    }
    for (uint32_t wanted = hanoi->disks; wanted > 0; wanted--) {
        const unsigned from = peg_of[wanted];
        if (from == 0)
            continue;
        const unsigned to = 3 - from;
        for (uint32_t radius; (radius = *--tops[from]) != wanted;) {
            *tops[to]++ = radius;
            peg_of[radius] = to;
            plan_move(plan, from, to);
        }
        plan_move(plan, from, 3);
    }
    free(peg_of);
    return SOLVED;
}

HANOI_IMPLEMENTATION(.name = "distinct-radii", .idea = "dig out each radius once", .solve = solve);
