/* Dig out the largest disk left, on whichever peg holds it, and throw what lies on it onto the other.
 *
 * Pegs 1 and 2, set top to top, are one row of disks with a gap in it; digging moves the gap. On a random
 * tower the next disk is a third of the row away, so the plan has about N^2/6 moves: half as many as `sweep`.
 */
#include "hanoi.h"
#include "impl/hanoi/parts/radii.h"

#include <stdlib.h>
#include <string.h>

struct peg {
    unsigned number;
    uint32_t *radii;
    size_t height;
    uint32_t *holds; /* how many disks of each radius */
};

/* Retires the topmost disk of that radius, which `source` must hold. */
static bool dig(struct peg *source, struct peg *target, uint32_t wanted, struct plan *plan)
{
    size_t depth = 0;
    for (uint32_t radius; (radius = source->radii[source->height - 1 - depth]) != wanted; depth++) {
        target->radii[target->height + depth] = radius;
        source->holds[radius]--;
        target->holds[radius]++;
    }
    source->holds[wanted]--;
    source->height -= depth + 1;
    target->height += depth;

    uint8_t *const moves = plan_extend(plan, depth + 1);
    if (!moves)
        return false;
    if (depth > 0)
        memset(moves, move_of(source->number, target->number), depth);
    moves[depth] = move_of(source->number, GOAL_PEG);
    return true;
}

static void dig_all(struct peg *start, struct peg *spare, struct plan *plan)
{
    for (uint32_t radius = (uint32_t)start->height; radius > 0; radius--)
        while (start->holds[radius] + spare->holds[radius] > 0) {
            /* Equal disks on the spare peg go first: digging on the start peg would bury them deeper. */
            const bool on_spare = spare->holds[radius] > 0;
            if (!dig(on_spare ? spare : start, on_spare ? start : spare, radius, plan))
                return;
        }
}

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    const size_t disks = hanoi->disks;
    uint32_t *const radii = malloc(2 * disks * sizeof *radii);
    uint32_t *const on_start = count_radii(hanoi);
    uint32_t *const on_spare = calloc(disks + 1, sizeof *on_spare);
    const enum outcome outcome = radii && on_start && on_spare ? SOLVED : OUT_OF_MEMORY;
    if (outcome == SOLVED) {
        memcpy(radii, hanoi->radii, disks * sizeof *radii);
        dig_all(&(struct peg){START_PEG, radii, disks, on_start},
                &(struct peg){SPARE_PEG, radii + disks, 0, on_spare}, plan);
    }
    free(on_spare);
    free(on_start);
    free(radii);
    return outcome;
}

HANOI_IMPLEMENTATION(.name = "greedy", .idea = "dig on whichever peg holds the largest disk left",
                     .cost = "O(N^2)", .solve = solve);
