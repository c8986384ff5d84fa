/* Searches for a short plan: each group is either split or merged, at whichever point costs least.
 *
 * Splitting deals a group by radius and then sorts the two parts. Merging is the same run backwards: it sorts
 * the upper and lower parts, largest on top, and then interleaves them. Both take a move a disk, but they
 * leave different orders to the table of shortest plans, and among thousands of choices some are lucky.
 *
 * Where two steps meet, one disk is often put down only to be picked up again. The search counts those moves
 * as saved, and take_shortcuts removes them. Taller towers are first halved, as in `split`.
 */
#include "hanoi.h"
#include "impl/hanoi/parts/halving.h"
#include "impl/hanoi/parts/optimal.h"
#include "impl/hanoi/parts/shortcuts.h"

/* Parts are within REACH of half their group, and recursion from SEARCH_DISKS is at most five deep. */
enum { SEARCH_DISKS = 128, REACH = 1 };

/* A group as the search sees it: a permutation of 0..disks-1, from the bottom up. */
struct order {
    uint32_t disks;
    bool in_place;
    uint32_t ranks[SEARCH_DISKS];
};

enum method { TABLE, CARRY, SPLIT, MERGE };

struct choice {
    enum method method;
    uint32_t point; /* the number of small disks (SPLIT), of lower disks (MERGE) or of carries */
    int moves;
    bool starts_direct; /* the first move lands on the destination */
    bool ends_direct;   /* the last move leaves the source */
};

/* The parts in the order in which they are sorted. When a group changes pegs, one part stays put. */
struct parts {
    struct order first;
    struct order second;
};

/* The large disks, then the small, each turned over by the deal. */
static void split(const struct order *order, uint32_t point, struct parts *parts)
{
    uint32_t large = 0;
    for (uint32_t dealt = 0; dealt < order->disks; dealt++) {
        const uint32_t rank = order->ranks[order->disks - 1 - dealt];
        parts->first.ranks[large] = rank - point;
        parts->second.ranks[dealt - large] = rank;
        large += rank >= point;
    }
    parts->first.disks = large;
    parts->first.in_place = !order->in_place;
    parts->second.disks = point;
    parts->second.in_place = false;
}

/* The upper disks, then the lower. Each is ranked from its largest, so that sorting leaves that on top. */
static void unmerge(const struct order *order, uint32_t point, struct parts *parts)
{
    uint8_t heights[SEARCH_DISKS];
    for (uint32_t height = 0; height < order->disks; height++)
        heights[order->ranks[height]] = (uint8_t)height;
    uint32_t ranks[SEARCH_DISKS];
    uint32_t lower = 0;
    for (uint32_t ranked = 0; ranked < order->disks; ranked++) {
        const uint32_t height = heights[order->disks - 1 - ranked];
        const uint32_t is_low = height < point;
        ranks[height] = is_low * lower + (1 - is_low) * (ranked - lower);
        lower += is_low;
    }
    parts->first.disks = order->disks - point;
    parts->first.in_place = false;
    memcpy(parts->first.ranks, ranks + point, parts->first.disks * sizeof *ranks);
    parts->second.disks = point;
    parts->second.in_place = !order->in_place;
    memcpy(parts->second.ranks, ranks, point * sizeof *ranks);
}

static bool is_lower(const struct order *order, uint32_t point, uint32_t rank)
{
    bool found = false;
    for (uint32_t height = 0; height < point; height++)
        found |= order->ranks[height] == rank;
    return found;
}

/* The disk that is dealt last is the first of its part to move again. It saves one move, or two if that takes
 * it back where it was, which a part that stays put can always arrange. */
static struct choice price_split(const struct order *order, uint32_t point, struct choice large,
                                 struct choice small)
{
    const bool ends_large = order->ranks[0] >= point;
    const int saved = order->in_place ? (ends_large ? 1 + large.starts_direct : 0)
                                      : (ends_large ? 2 * (large.moves > 0) : 2 - small.starts_direct);
    return (struct choice){SPLIT, point, (int)order->disks + large.moves + small.moves - saved,
                           .starts_direct = order->ranks[order->disks - 1] >= point,
                           .ends_direct = !small.ends_direct};
}

/* Likewise the largest disk, which is the last of its part to arrive and the first to be merged. */
static struct choice price_merge(const struct order *order, uint32_t point, struct choice upper,
                                 struct choice lower)
{
    const bool starts_lower = is_lower(order, point, order->disks - 1);
    const int saved = order->in_place ? (starts_lower ? 1 + lower.ends_direct : 0)
                                      : (starts_lower ? 2 * (lower.moves > 0) : 2 - upper.ends_direct);
    return (struct choice){MERGE, point, (int)order->disks + upper.moves + lower.moves - saved,
                           .starts_direct = !upper.starts_direct, .ends_direct = is_lower(order, point, 0)};
}

static struct choice look_up(const struct order *order)
{
    const size_t index = optimal_index(order->ranks, order->disks, order->in_place);
    struct choice choice = {.method = TABLE, .moves = optimal_lengths[index]};
    if (!order->in_place) {
        choice.starts_direct = move_to(optimal_move(index, 0)) == GOAL_PEG;
        choice.ends_direct = move_from(optimal_move(index, (size_t)choice.moves - 1)) == START_PEG;
    }
    return choice;
}

// NOLINTNEXTLINE(misc-no-recursion): see SEARCH_DISKS
static struct choice choose(const struct order *order)
{
    if (order->disks <= OPTIMAL_DISKS)
        return look_up(order);
    const int carries = carries_to_sort(
        &(struct group){order->ranks, order->disks, order->in_place ? GOAL_PEG : START_PEG, GOAL_PEG});
    if (carries >= 0)
        return (struct choice){CARRY, (uint32_t)carries, carries * (int)order->disks, carries == 1,
                               carries == 1};

    /* A part that passes a power of two times the table's size needs a whole halving more. */
    uint32_t most = OPTIMAL_DISKS;
    while (2 * most < order->disks)
        most *= 2;
    const uint32_t wanted = (order->disks + 1) / 2 + REACH;
    const uint32_t last = wanted < most ? wanted : most;

    struct choice best = {.moves = INT32_MAX};
    struct parts parts;
    for (uint32_t point = order->disks - last; point <= last; point++) {
        split(order, point, &parts);
        const struct choice by_split = price_split(order, point, choose(&parts.first), choose(&parts.second));
        best = by_split.moves < best.moves ? by_split : best;
        unmerge(order, point, &parts);
        const struct choice by_merge = price_merge(order, point, choose(&parts.first), choose(&parts.second));
        best = by_merge.moves < best.moves ? by_merge : best;
    }
    return best;
}

/* A plan that sorts in place on `home` works as well with the other two pegs exchanged. */
static void mirror(struct plan *plan, size_t start, unsigned home)
{
    for (uint8_t *move = plan->moves + start; move < plan->moves + plan->length; move++) {
        const unsigned from = move_from(*move);
        const unsigned to = move_to(*move);
        *move = move_of(from == home ? home : third_peg(from, home), to == home ? home : third_peg(to, home));
    }
}

// NOLINTNEXTLINE(misc-no-recursion): see SEARCH_DISKS
static void follow(const struct order *order, unsigned from, unsigned to, struct plan *plan)
{
    const struct choice choice = choose(order);
    const struct group group = {order->ranks, order->disks, from, to};
    const unsigned spare = spare_peg(from, to);
    struct parts parts;
    if (choice.method == TABLE) {
        sort_from_table(&group, plan);
    } else if (choice.method == CARRY) {
        carry(&group, (int)choice.point, plan);
    } else if (choice.method == SPLIT) {
        const unsigned large = third_peg(from, spare);
        for (uint32_t height = order->disks; height-- > 0;)
            plan_move(plan, from, order->ranks[height] >= choice.point ? large : spare);
        split(order, choice.point, &parts);
        const size_t start = plan->length;
        follow(&parts.first, large, to, plan);
        if (large == to && plan->length > start && move_to(plan->moves[start]) != from)
            mirror(plan, start, to);
        follow(&parts.second, spare, to, plan);
    } else {
        const unsigned lower = third_peg(to, spare);
        unmerge(order, choice.point, &parts);
        follow(&parts.first, from, spare, plan);
        const size_t start = plan->length;
        follow(&parts.second, from, lower, plan);
        if (lower == from && plan->length > start && move_from(plan->moves[plan->length - 1]) != to)
            mirror(plan, start, from);
        for (uint32_t rank = order->disks; rank-- > 0;)
            plan_move(plan, is_lower(order, choice.point, rank) ? lower : spare, to);
    }
}

static void sort_by_search(const struct group *group, struct plan *plan)
{
    struct order order = {.disks = group->disks, .in_place = group->from == group->to};
    /* Equal disks are ranked in the order that needs the fewest carries. */
    for (uint32_t upper = 1; upper < group->disks; upper++)
        for (uint32_t lower = 0; lower < upper; lower++) {
            const uint32_t upper_wins = group->radii[upper] + !order.in_place > group->radii[lower];
            order.ranks[upper] += upper_wins;
            order.ranks[lower] += 1 - upper_wins;
        }
    const size_t start = plan->length;
    follow(&order, group->from, group->to, plan);
    plan->length = start + take_shortcuts(plan->moves + start, plan->length - start);
}

static enum outcome solve(const struct hanoi *hanoi, struct plan *plan)
{
    /* The search tells equal disks apart, so where there are many the plan of `split` can be the shorter. */
    enum outcome outcome = sort_by_halves(hanoi, OPTIMAL_DISKS, sort_from_table, plan);
    const size_t unsearched = plan->length;
    if (outcome == SOLVED) {
        plan->length = 0;
        outcome = sort_by_halves(hanoi, SEARCH_DISKS, sort_by_search, plan);
    }
    if (outcome == SOLVED && plan->length > unsearched) {
        plan->length = 0;
        outcome = sort_by_halves(hanoi, OPTIMAL_DISKS, sort_from_table, plan);
    }
    return outcome;
}

HANOI_IMPLEMENTATION(.name = "planner",
                     .idea = "per group the better of split and merge, over several points",
                     .cost = "O(N log N)", .design = "halving", .table_bytes = OPTIMAL_TABLE_BYTES,
                     .solve = solve);
