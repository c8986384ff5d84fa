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
};

/* Retires the topmost disk of that radius, which `source` must hold. */
static bool dig(struct peg *source, struct peg *target, uint32_t wanted, uint32_t *on_spare,
                struct plan *plan)
{
    const uint32_t change = source->number == SPARE_PEG ? -1U : 1;
    size_t depth = 0;
    for (uint32_t radius; (radius = source->radii[source->height - 1 - depth]) != wanted; depth++) {
        target->radii[target->height + depth] = radius;
        on_spare[radius] += change;
    }
    on_spare[wanted] -= source->number == SPARE_PEG;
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

/* `in_tower` and `on_spare` count the disks of each radius. */
static void dig_all(struct peg *start, struct peg *spare, const uint32_t *in_tower, uint32_t *on_spare,
                    struct plan *plan)
{
    for (uint32_t radius = (uint32_t)start->height; radius > 0; radius--)
        for (uint32_t left = in_tower[radius]; left > 0; left--) {
            /* Equal disks on the spare peg go first: digging on the start peg would bury them deeper. */
            const bool from_spare = on_spare[radius] > 0;
            if (!dig(from_spare ? spare : start, from_spare ? start : spare, radius, on_spare, plan))
                return;
        }
}

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    const size_t disks = hanoi->disks;
    uint32_t *const radii = malloc(2 * disks * sizeof *radii);
    uint32_t *const in_tower = count_radii(hanoi);
    uint32_t *const on_spare = calloc(disks + 1, sizeof *on_spare);
    const enum outcome outcome = radii && in_tower && on_spare ? SOLVED : OUT_OF_MEMORY;
    if (outcome == SOLVED) {
        memcpy(radii, hanoi->radii, disks * sizeof *radii);
        dig_all(&(struct peg){START_PEG, radii, disks}, &(struct peg){SPARE_PEG, radii + disks, 0}, in_tower,
                on_spare, plan);
    }
    free(on_spare);
    free(in_tower);
    free(radii);
    return outcome;
}

HANOI_IMPLEMENTATION(.name = "greedy", .idea = "dig on whichever peg holds the largest disk left",
                     .cost = "O(N^2)", .solve = solve);
