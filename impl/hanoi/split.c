/* Quicksort on three pegs, with shortest plans for small groups from a table.
 *
 * Any disk may lie on any other, so whatever is under a group can be ignored. Deal the group onto the other two
 * pegs, large disks to one and small to the other; sort the large ones onto the destination, then the small
 * ones on top of them. Nothing is ever gathered back, so a halving costs one move a disk where `radix` pays two.
 *
 * It is fast because no branch depends on a single disk. The pivot is the middle of the group's range of radii,
 * which for a permutation is the median, and the last three halvings are one look-up.
 */
#include "hanoi.h"
#include "impl/hanoi/support/optimal.h"

#include <stdlib.h>

/* Each halving of the range of radii leaves one group waiting. */
enum { MOST_WAITING = 32 };

/* The top `disks` of peg `from`, which are to end sorted on top of peg `to`. That may be the same peg. */
struct group {
    const uint32_t *radii;
    uint32_t disks;
    uint8_t from;
    uint8_t to;
};

struct survey {
    int32_t least;
    int32_t most;
    bool rises; /* some disk lies on a smaller one */
    bool falls; /* some disk lies on a larger one */
};

/* Signed, because that is what every processor's vector instructions can compare. */
static struct survey survey_of(struct group group)
{
    const int32_t *const radii = (const int32_t *)group.radii;
    int32_t least = radii[0];
    int32_t most = radii[0];
    int32_t rises = 0;
    int32_t falls = 0;
    for (size_t disk = 1; disk < group.disks; disk++) {
        least = radii[disk] < least ? radii[disk] : least;
        most = radii[disk] > most ? radii[disk] : most;
        rises |= radii[disk - 1] - radii[disk];
        falls |= radii[disk] - radii[disk - 1];
    }
    return (struct survey){.least = least, .most = most, .rises = rises < 0, .falls = falls < 0};
}

static bool carry(struct plan *plan, size_t disks, unsigned from, unsigned to)
{
    uint8_t *const moves = plan_extend(plan, disks);
    if (moves)
        memset(moves, move_of(from, to), disks);
    return moves != NULL;
}

/* For a group that is in order one way up or the other. Each time that it is carried, it turns over. */
static bool carry_ordered(struct plan *plan, struct group group, struct survey survey)
{
    unsigned from = group.from;
    if (from == group.to) {
        if (!survey.rises)
            return true;
        from = from % 3 + 1;
        if (!carry(plan, group.disks, group.from, from))
            return false;
    } else if (!survey.falls) {
        return carry(plan, group.disks, from, group.to);
    }
    const unsigned spare = third_peg(from, group.to);
    return carry(plan, group.disks, from, spare) && carry(plan, group.disks, spare, group.to);
}

/* Stores each disk on both piles and lets only the right one grow. Returns how many are large. */
static uint32_t deal(struct group group, uint32_t pivot, uint32_t *large, uint32_t *small)
{
    size_t large_count = 0;
    for (size_t dealt = 0; dealt < group.disks; dealt++) {
        const uint32_t radius = group.radii[group.disks - 1 - dealt];
        large[large_count] = radius;
        small[dealt - large_count] = radius;
        large_count += radius > pivot;
    }
    return (uint32_t)large_count;
}

static void write_deal(struct group group, uint32_t pivot, uint8_t if_large, uint8_t if_small,
                       uint8_t *restrict moves)
{
    for (size_t dealt = 0; dealt < group.disks; dealt++)
        moves[dealt] = (int32_t)group.radii[group.disks - 1 - dealt] > (int32_t)pivot ? if_large : if_small;
}

/* `tops` are where each peg's waiting groups end. Disks that are sorted are not kept. */
static void sort(struct group group, uint32_t *tops[PEG_SLOTS], struct plan *plan)
{
    struct group waiting[MOST_WAITING];
    size_t waiting_count = 0;
    while (plan->outcome == SOLVED) {
        struct survey survey;
        if (group.disks <= OPTIMAL_DISKS) {
            plan_optimal(plan, optimal_index(group.radii, group.disks, group.from == group.to), group.from,
                         group.to);
        } else if (survey = survey_of(group), !survey.rises || !survey.falls) {
            carry_ordered(plan, group, survey);
        } else {
            /* The small disks must not land on the destination, where the large ones go under them. */
            const uint8_t large = group.from != group.to ? group.to : (uint8_t)(group.to % 3 + 1);
            const uint8_t small = (uint8_t)third_peg(group.from, large);
            const uint32_t pivot = (uint32_t)(survey.least + survey.most) / 2;
            uint8_t *const moves = plan_extend(plan, group.disks);
            if (!moves)
                return;
            write_deal(group, pivot, move_of(group.from, large), move_of(group.from, small), moves);
            const uint32_t large_count = deal(group, pivot, tops[large], tops[small]);
            waiting[waiting_count++] = (struct group){tops[small], group.disks - large_count, small, group.to};
            tops[small] += group.disks - large_count;
            group = (struct group){tops[large], large_count, large, group.to};
            continue;
        }
        if (waiting_count == 0)
            return;
        group = waiting[--waiting_count];
        tops[group.from] -= group.disks;
    }
}

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    const size_t disks = hanoi->disks;
    uint32_t *const pegs = malloc(3 * disks * sizeof *pegs);
    if (!pegs)
        return OUT_OF_MEMORY;
    sort((struct group){hanoi->radii, hanoi->disks, START_PEG, GOAL_PEG},
         (uint32_t *[PEG_SLOTS]){NULL, pegs, pegs + disks, pegs + 2 * disks}, plan);
    free(pegs);
    return SOLVED;
}

HANOI_IMPLEMENTATION(.name = "split", .idea = "quicksort on three pegs, with shortest plans for small groups",
                     .cost = "O(N log N)", .table_bytes = OPTIMAL_TABLE_BYTES, .tuned = true, .solve = solve);
