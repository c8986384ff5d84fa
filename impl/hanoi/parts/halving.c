/* No branch here depends on a single disk, and no median is searched for: each group inherits half of its
 * parent's range of radii, and the middle of that range is the pivot. For a permutation it is the median. */
#include "impl/hanoi/parts/halving.h"

#include "impl/hanoi/parts/optimal.h"

#include <stdlib.h>

/* Each halving of the range leaves one group waiting. */
enum { MOST_WAITING = 32, BLOCK = 16 };

struct pile {
    struct group group;
    uint32_t least; /* no radius lies outside least..most */
    uint32_t most;
};

struct pegs {
    uint32_t *tops[PEG_SLOTS]; /* where each peg's waiting piles end; disks that are sorted are not kept */
    struct pile waiting[MOST_WAITING];
    size_t waiting_count;
};

static bool any(four_radii lanes)
{
    uint64_t words[2];
    memcpy(words, &lanes, sizeof words);
    return (words[0] | words[1]) != 0;
}

/* Whether any of the `count` radii in `first` is larger than its counterpart in `second`. */
static inline bool any_larger(const uint32_t *first, const uint32_t *second, size_t count)
{
    size_t at = 0;
    for (; at + BLOCK <= count; at += BLOCK) {
        four_radii larger = {0};
        for (size_t four = at; four < at + BLOCK; four += 4)
            larger |= load_four(first + four) > load_four(second + four);
        if (any(larger))
            return true;
    }
    for (; at + 4 <= count; at += 4)
        if (any(load_four(first + at) > load_four(second + at)))
            return true;
    for (; at < count; at++)
        if (first[at] > second[at])
            return true;
    return false;
}

int carries_to_sort(const struct group *group)
{
    const uint32_t *const lower = group->radii;
    const uint32_t *const upper = lower + 1;
    const size_t pairs = group->disks - 1;
    const bool largest_lowest = !any_larger(upper, lower, pairs);
    const bool in_place = group->from == group->to;
    if (largest_lowest && in_place)
        return 0;
    if (!any_larger(lower, upper, pairs))
        return in_place ? 3 : 1;
    return largest_lowest ? 2 : -1;
}

void carry(const struct group *group, int carries, struct plan *plan)
{
    for (unsigned from = group->from; carries > 0; carries--) {
        const unsigned to = carries == 1 ? group->to : spare_peg(from, group->to);
        uint8_t *const moves = plan_extend(plan, group->disks);
        if (moves)
            memset(moves, move_of(from, to), group->disks);
        from = to;
    }
}

void sort_from_table(const struct group *group, struct plan *plan)
{
    plan_optimal(plan, optimal_index(group->radii, group->disks, group->from == group->to), group->from,
                 group->to);
}

struct deal {
    const uint32_t *top; /* one past the next disk */
    uint32_t pivot;
    uint32_t *large; /* where the next disk over the pivot goes */
    uint32_t *small;
    uint8_t *moves;
    uint8_t small_move;
    uint8_t large_move;
};

/* Stores each disk on both piles, and lets only the right one grow. */
static inline void deal_singly(struct deal *deal, size_t count)
{
    const uint8_t moves[] = {deal->small_move, deal->large_move};
    uint32_t *const small = deal->small;
    size_t large_count = 0;
#pragma GCC unroll 16
    for (size_t dealt = 0; dealt < count; dealt++) {
        const uint32_t radius = *--deal->top;
        const size_t is_large = radius > deal->pivot;
        deal->large[large_count] = small[dealt - large_count] = radius;
        *deal->moves++ = moves[is_large];
        large_count += is_large;
    }
    deal->large += large_count;
    deal->small += count - large_count;
}

/* Deals a block whose disks all go to one pile. */
static inline void deal_together(struct deal *deal, uint32_t **pile, uint8_t move)
{
    for (size_t dealt = 0; dealt < BLOCK; dealt += 4) {
        deal->top -= 4;
        const four_radii four = load_four(deal->top);
        const four_radii turned = {four[3], four[2], four[1], four[0]};
        memcpy(*pile, &turned, sizeof turned);
        *pile += 4;
    }
    memset(deal->moves, move, BLOCK);
    deal->moves += BLOCK;
}

/* Returns how many of the disks are large. In a tower that is partly in order, most blocks go together. */
static size_t deal_all(struct deal deal, size_t disks)
{
    const uint32_t *const large_bottom = deal.large;
    for (; disks >= BLOCK; disks -= BLOCK) {
        four_radii some_large = {0};
        four_radii all_large = ~some_large;
        for (size_t depth = 4; depth <= BLOCK; depth += 4) {
            const four_radii large = load_four(deal.top - depth) > (int32_t)deal.pivot;
            some_large |= large;
            all_large &= large;
        }
        if (!any(some_large))
            deal_together(&deal, &deal.small, deal.small_move);
        else if (!any(~all_large))
            deal_together(&deal, &deal.large, deal.large_move);
        else
            deal_singly(&deal, BLOCK);
    }
    deal_singly(&deal, disks);
    return (size_t)(deal.large - large_bottom);
}

static void tighten_range(struct pile *pile)
{
    int32_t least = (int32_t)pile->most;
    int32_t most = (int32_t)pile->least;
    for (size_t disk = 0; disk < pile->group.disks; disk++) {
        const int32_t radius = (int32_t)pile->group.radii[disk];
        least = radius < least ? radius : least;
        most = radius > most ? radius : most;
    }
    pile->least = (uint32_t)least;
    pile->most = (uint32_t)most;
}

/* Leaves the pile's small disks waiting and makes it the pile of the large ones. Where radii are missing one
 * side may be empty: then the moves are taken back, and only the range changes. */
static void halve(struct pile *pile, struct pegs *pegs, struct plan *plan)
{
    const struct group group = pile->group;
    uint8_t *const moves = plan_extend(plan, group.disks);
    if (!moves)
        return;
    /* The small disks must not land on the destination, where the large ones go under them. */
    const unsigned small = spare_peg(group.from, group.to);
    const unsigned large = third_peg(group.from, small);
    const uint32_t pivot = (pile->least + pile->most) / 2;
    const uint32_t large_count = (uint32_t)deal_all((struct deal){.top = group.radii + group.disks,
                                                                  .pivot = pivot,
                                                                  .large = pegs->tops[large],
                                                                  .small = pegs->tops[small],
                                                                  .moves = moves,
                                                                  .small_move = move_of(group.from, small),
                                                                  .large_move = move_of(group.from, large)},
                                                    group.disks);
    const uint32_t small_count = group.disks - large_count;
    if (large_count == 0 || small_count == 0) {
        plan->length -= group.disks;
        tighten_range(pile);
        return;
    }
    pegs->waiting[pegs->waiting_count++] =
        (struct pile){{pegs->tops[small], small_count, small, group.to}, pile->least, pivot};
    pegs->tops[small] += small_count;
    *pile = (struct pile){{pegs->tops[large], large_count, large, group.to}, pivot + 1, pile->most};
}

enum outcome sort_by_halves(const struct hanoi *hanoi, size_t small, group_sorter *sort_small,
                            struct plan *plan)
{
    const size_t room = hanoi->disks + OPTIMAL_DISKS;
    uint32_t *const radii = malloc(3 * room * sizeof *radii);
    if (!radii)
        return OUT_OF_MEMORY;
    struct pegs pegs;
    pegs.waiting_count = 0;
    for (unsigned peg = START_PEG; peg <= GOAL_PEG; peg++)
        pegs.tops[peg] = radii + (peg - START_PEG) * room;
    struct pile pile = {{hanoi->radii, hanoi->disks, START_PEG, GOAL_PEG}, 1, hanoi->disks};
    /* The instance has no room to spare behind its radii. */
    if (hanoi->disks < OPTIMAL_DISKS)
        pile.group.radii = memcpy(radii, hanoi->radii, hanoi->disks * sizeof *radii);
    /* Where radii repeat, the range is seldom all of 1..N. */
    if (hanoi->disks > small)
        tighten_range(&pile);

    while (plan->outcome == SOLVED) {
        if (pile.group.disks <= small) {
            sort_small(&pile.group, plan);
        } else {
            const int carries = carries_to_sort(&pile.group);
            if (carries < 0) {
                halve(&pile, &pegs, plan);
                continue;
            }
            carry(&pile.group, carries, plan);
        }
        if (pegs.waiting_count == 0)
            break;
        pile = pegs.waiting[--pegs.waiting_count];
        pegs.tops[pile.group.from] -= pile.group.disks;
    }
    free(radii);
    return plan->outcome;
}
