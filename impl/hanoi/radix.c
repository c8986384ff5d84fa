/* Radix sort, from the lowest bit of each disk's rank among the distinct radii.
 *
 * A pass deals peg 1 onto the other two by one bit and gathers them again. Each disk is turned over twice, so
 * the pass is stable. That leaves the largest on top, ready to be carried to peg 3. The plan has 2N moves a
 * bit whatever the order of the disks: see `nearly-sorted`.
 */
#include "hanoi.h"
#include "impl/hanoi/parts/radii.h"

#include <stdlib.h>
#include <string.h>

/* `ranks` is peg 1 from the bottom up; `ones` has room for as many. */
static bool sort_by_bit(uint32_t *ranks, uint32_t *ones, size_t disks, unsigned bit, struct plan *plan)
{
    uint8_t *const moves = plan_extend(plan, 2 * disks);
    if (!moves)
        return false;
    size_t zero_count = 0;
    size_t one_count = 0;
    for (size_t disk = 0; disk < disks; disk++) {
        const uint32_t rank = ranks[disk];
        const unsigned one = rank >> bit & 1;
        moves[disks - 1 - disk] = move_of(START_PEG, SPARE_PEG + one);
        /* The bit is as good as random: storing to both piles is cheaper than a branch. */
        ranks[zero_count] = ones[one_count] = rank;
        zero_count += 1 - one;
        one_count += one;
    }
    memcpy(ranks + zero_count, ones, one_count * sizeof *ranks);
    memset(moves + disks, move_of(SPARE_PEG, START_PEG), zero_count);
    memset(moves + disks + zero_count, move_of(GOAL_PEG, START_PEG), one_count);
    return true;
}

static void sort(uint32_t *ranks, size_t disks, uint32_t highest, struct plan *plan)
{
    for (unsigned bit = 0; highest >> bit > 0; bit++)
        if (!sort_by_bit(ranks, ranks + disks, disks, bit, plan))
            return;
    uint8_t *const moves = plan_extend(plan, disks);
    if (moves)
        memset(moves, move_of(START_PEG, GOAL_PEG), disks);
}

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    const size_t disks = hanoi->disks;
    uint32_t *const rank_of = rank_radii(hanoi->radii, disks, hanoi->disks);
    uint32_t *const ranks = malloc(2 * disks * sizeof *ranks);
    const enum outcome outcome = rank_of && ranks ? SOLVED : OUT_OF_MEMORY;
    if (outcome == SOLVED) {
        for (size_t disk = 0; disk < disks; disk++)
            ranks[disk] = rank_of[hanoi->radii[disk]] - 1;
        sort(ranks, disks, rank_of[disks] - 1, plan);
    }
    free(ranks);
    free(rank_of);
    return outcome;
}

HANOI_IMPLEMENTATION(.name = "radix", .idea = "deal and gather by one bit of the rank at a time",
                     .cost = "O(N log N)", .solve = solve);
