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
        const struct board *const board = boards.all[i];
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
        if (i + 1 == boards.count || boards.all[i + 1]->series != board->series) {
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

const char *standing_name(enum standing standing)
{
    static const char *const names[] = {[STANDING_BEST] = "best",
                                        [STANDING_TIED] = "tied",
                                        [STANDING_UNDECIDED] = "undecided",
                                        [STANDING_BEHIND] = "behind"};
    return names[standing];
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
                              NEW(arena, const struct placing *, boards.all[0]->contest->rivals.count)};
    const struct placing *best = ranking.all;
    for (size_t i = 0; i < rivals.count; i++) {
        struct placing *const placing = &ranking.all[ranking.count];
        *placing = (struct placing){rivals.all[i]};
        for (size_t j = 0; j < boards.count; j++)
            placing->races += has_metric(boards.all[j]->entries[placing->rival->index], metric);
        if (placing->rival->fault || !placing->races)
            continue;
        ranking.count++;
        if (placing->races > best->races ||
            (placing->races == best->races &&
             gap_between(boards, metric, placing->rival, best->rival).overall.ratio.middle < 1))
            best = placing;
    }
    for (struct placing *placing = ranking.all; placing < ranking.all + ranking.count; placing++) {
        placing->gap = gap_between(boards, metric, placing->rival, best->rival);
        placing->standing = standing_of(placing, best);
    }
    qsort(ranking.all, ranking.count, sizeof *ranking.all, order_placings);
    for (size_t i = 0; i < ranking.count; i++)
        ranking.by_rival[ranking.all[i].rival->index] = &ranking.all[i];
    return ranking;
}

struct ranking rank_race(struct arena *arena, const struct board *board, enum metric metric)
{
    return rank(arena, one_board(arena, board), board->contest->rivals, metric);
}

struct rivals in_order(struct arena *arena, struct rivals rivals, struct ranking ranking)
{
    const struct rivals ordered = {rivals.count, NEW(arena, struct rival *, rivals.count)};
    for (size_t i = 0, next = ranking.count; i < rivals.count; i++) {
        const struct placing *const placing = ranking.by_rival[rivals.all[i]->index];
        ordered.all[placing ? (size_t)(placing - ranking.all) : next++] = rivals.all[i];
    }
    return ordered;
}

const struct rival *fastest_where(struct arena *arena, struct boards boards,
                                  bool (*test)(const struct rival *))
{
    const struct ranking ranking =
        rank(arena, boards, rivals_where(arena, boards.all[0]->contest, test), METRIC_TIME);
    return ranking.count ? ranking.all->rival : NULL;
}

struct loss worst_loss(struct arena *arena, struct boards boards, struct rivals rivals,
                       const struct rival *rival)
{
    struct loss worst = {0};
    for (size_t i = 0; i < boards.count; i++) {
        const struct ranking ranking = rank(arena, one_board(arena, boards.all[i]), rivals, METRIC_TIME);
        const struct placing *const placing = ranking.by_rival[rival->index];
        if (placing && placing->standing == STANDING_BEHIND &&
            placing->gap.overall.ratio.middle > worst.comparison.ratio.middle)
            worst = (struct loss){boards.all[i], ranking.all->rival, placing->gap.overall};
    }
    return worst;
}

const struct rival *reference_of(struct arena *arena, struct boards boards)
{
    const struct contest *const contest = boards.all[0]->contest;
    const struct rival *const chosen = rival_named(contest, boards.all[0]->race->baseline);
    const bool is_asked =
        was_typed(contest, "--baseline") || contest->selection->shown.header.revisions.count > 0;
    if (chosen && !chosen->fault && is_asked && gap_between(boards, METRIC_TIME, chosen, chosen).races)
        return chosen;
    return fastest_where(arena, boards, is_standard);
}
