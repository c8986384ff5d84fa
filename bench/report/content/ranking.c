#include "bench/report/content/ranking.h"

#include <math.h>
#include <stdlib.h>

/* A sum of logarithms. Races are independent, so the two sides of their intervals add in quadrature. */
struct sum {
    double count;
    double middle;
    double below;
    double above;
};

static void add_mean(struct sum *sum, struct sum part)
{
    if (part.count > 0)
        *sum = (struct sum){sum->count + 1, sum->middle + part.middle / part.count,
                            hypot(sum->below, part.below / part.count),
                            hypot(sum->above, part.above / part.count)};
}

static void note_extremes(struct gap *gap, const struct board *board, struct comparison comparison)
{
    if (!gap->best || comparison.ratio.middle < gap->at_best.ratio.middle) {
        gap->best = board;
        gap->at_best = comparison;
    }
    if (!gap->worst || comparison.ratio.middle > gap->at_worst.ratio.middle) {
        gap->worst = board;
        gap->at_worst = comparison;
    }
}

struct gap gap_between(struct boards boards, enum metric metric, const struct rival *one,
                       const struct rival *other)
{
    struct gap gap = {{{1, 1, 1, false}, VERDICT_UNSURE}};
    struct sum all = {0};
    struct sum series = {0};
    bool bounded = true;
    bool any_sure = false;
    for (size_t i = 0; i < boards.count; i++) {
        const struct board *const board = boards.items[i];
        if (has_metric(board->entries[one->index], metric) &&
            has_metric(board->entries[other->index], metric)) {
            gap.overall = compare(metric, board->entries[one->index], board->entries[other->index]);
            const struct estimate ratio = gap.overall.ratio;
            add_mean(&series, (struct sum){1, log(ratio.middle), log(ratio.middle / ratio.low),
                                           log(ratio.high / ratio.middle)});
            note_extremes(&gap, board, gap.overall);
            bounded &= ratio.bounded;
            any_sure |= is_sure(gap.overall);
            gap.races++;
        }
        if (i + 1 == boards.count || boards.items[i + 1]->series != board->series) {
            add_mean(&all, series);
            series = (struct sum){0};
        }
    }
    if (gap.races < 2 || one == other)
        return gap;
    gap.overall.ratio =
        (struct estimate){exp(all.middle / all.count), exp((all.middle - all.below) / all.count),
                          exp((all.middle + all.above) / all.count), bounded};
    gap.overall.verdict = verdict_of(gap.overall.ratio, VERDICT_MARGIN);
    /* A bias of where the code lies is the same in every race, so a mean may not claim what no race shows. */
    if (is_sure(gap.overall) && !any_sure)
        gap.overall.verdict = VERDICT_UNSURE;
    return gap;
}

struct comparison time_gap(struct boards boards, const struct rival *one, const struct rival *other)
{
    return gap_between(boards, METRIC_TIME, one, other).overall;
}

size_t races_with(struct boards boards, const struct rival *rival, enum metric metric)
{
    size_t races = 0;
    foreach (board, boards)
        races += has_metric(board->entries[rival->index], metric);
    return races;
}

static int order_placings(const void *first, const void *second)
{
    const struct placing *const a = first;
    const struct placing *const b = second;
    if ((a->standing == STANDING_BEST) != (b->standing == STANDING_BEST))
        return a->standing == STANDING_BEST ? -1 : 1;
    if (a->races != b->races)
        return a->races > b->races ? -1 : 1;
    if (a->gap.overall.ratio.middle != b->gap.overall.ratio.middle)
        return a->gap.overall.ratio.middle < b->gap.overall.ratio.middle ? -1 : 1;
    return a->rival->index < b->rival->index ? -1 : 1;
}

static enum standing standing_of(const struct placing *placing, const struct placing *best)
{
    const enum verdict verdict = placing->gap.overall.verdict;
    if (placing == best)
        return STANDING_BEST;
    if (verdict == VERDICT_SLOWER || placing->races < best->races)
        return STANDING_BEHIND;
    return verdict == VERDICT_SAME ? STANDING_TIED : STANDING_UNDECIDED;
}

struct ranking rank(struct arena *arena, struct boards boards, struct rivals rivals, enum metric metric)
{
    struct ranking ranking = {0, NEW(arena, struct placing, rivals.count),
                              NEW(arena, const struct placing *, contest_of(boards)->rivals.count)};
    const struct placing *best = ranking.items;
    foreach (rival, rivals) {
        const size_t races = races_with(boards, rival, metric);
        if (rival->fault || !races)
            continue;
        ranking.items[ranking.count] = (struct placing){rival, races};
        if (races > best->races || (races == best->races &&
                                    gap_between(boards, metric, rival, best->rival).overall.ratio.middle < 1))
            best = &ranking.items[ranking.count];
        ranking.count++;
    }
    for (struct placing *placing = ranking.items; placing < ranking.items + ranking.count; placing++) {
        placing->gap = gap_between(boards, metric, placing->rival, best->rival);
        placing->standing = standing_of(placing, best);
    }
    qsort(ranking.items, ranking.count, sizeof *ranking.items, order_placings);
    for (size_t i = 0; i < ranking.count; i++)
        ranking.by_rival[ranking.items[i].rival->index] = &ranking.items[i];
    return ranking;
}

struct ranking rank_race(struct arena *arena, const struct board *board)
{
    return rank(arena, board->alone, board->contest->rivals, METRIC_TIME);
}

struct rivals in_order(struct arena *arena, struct rivals rivals, struct ranking ranking)
{
    struct rivals ordered = {0};
    foreach (placing, ranking)
        APPEND(arena, ordered) = placing.rival;
    foreach (rival, rivals)
        if (!ranking.by_rival[rival->index])
            APPEND(arena, ordered) = rival;
    return ordered;
}

const struct rival *best_but(struct ranking ranking, const struct rival *rival)
{
    foreach (placing, ranking)
        if (placing.rival != rival)
            return placing.rival;
    return NULL;
}

const struct rival *fastest_where(struct arena *arena, struct boards boards, rival_test *test)
{
    const struct ranking ranking =
        rank(arena, boards, rivals_where(arena, contest_of(boards), test), METRIC_TIME);
    return ranking.count ? ranking.items[0].rival : NULL;
}

struct loss worst_loss(struct arena *arena, struct boards boards, struct rivals rivals,
                       const struct rival *rival)
{
    struct loss worst = {0};
    foreach (board, boards) {
        const struct ranking ranking = rank(arena, board->alone, rivals, METRIC_TIME);
        const struct placing *const placing = ranking.by_rival[rival->index];
        if (placing && placing->standing == STANDING_BEHIND &&
            placing->gap.overall.ratio.middle > worst.gap.ratio.middle)
            worst = (struct loss){board, ranking.items[0].rival, placing->gap.overall};
    }
    return worst;
}

const struct rival *sure_winner(struct arena *arena, const struct board *board)
{
    const struct ranking ranking = rank_race(arena, board);
    bool wins = ranking.count > 1;
    for (size_t i = 1; i < ranking.count; i++)
        wins &= ranking.items[i].standing == STANDING_BEHIND;
    /* The only one with a time wins if another was too slow for one. */
    for (size_t i = 0; ranking.count == 1 && i < board->race->entry_count; i++)
        wins |= board->race->entries[i].too_slow || board->race->entries[i].status == STATUS_TIMEOUT;
    return wins ? ranking.items[0].rival : NULL;
}

struct streaks streaks_of(struct arena *arena, struct boards boards, bool over_doubts)
{
    struct streaks streaks = {0};
    for (size_t i = 0; i < boards.count; i++) {
        const struct rival *const winner = sure_winner(arena, boards.items[i]);
        struct streak *const open = streaks.count ? &streaks.items[streaks.count - 1] : NULL;
        if (open && open->winner == winner && (over_doubts || open->last + 1 == i))
            open->last = i;
        else if (winner)
            APPEND(arena, streaks) = (struct streak){winner, i, i};
    }
    return streaks;
}

const struct rival *baseline_of(struct arena *arena, struct boards boards)
{
    const struct contest *const contest = contest_of(boards);
    const struct rival *const chosen = rival_named(contest, boards.items[0]->race->baseline);
    const bool is_asked = was_typed(contest, "--baseline") || contest->header->revisions.count > 0;
    if (chosen && !chosen->fault && is_asked && races_with(boards, chosen, METRIC_TIME))
        return chosen;
    return fastest_where(arena, boards, is_standard);
}

bool has_times(const struct contest *contest)
{
    foreach (rival, contest->rivals)
        if (races_with(contest->boards, rival, METRIC_TIME))
            return true;
    return false;
}
