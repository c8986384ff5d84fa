#include "bench/report/content/gaps.h"

#include <math.h>

static const char *direction(double ratio)
{
    return ratio < 1 ? "faster" : "slower";
}

static const char *ratio_words(struct arena *arena, double ratio)
{
    return format(arena, "%s %s", gap_figure(arena, factor_of(ratio)), direction(ratio));
}

const char *gap_words(struct arena *arena, struct comparison gap)
{
    if (gap.verdict == VERDICT_SAME || gap.verdict == VERDICT_BASELINE)
        return gap.verdict == VERDICT_SAME ? "tied" : "baseline";
    return format(arena, "%s%s", is_sure(gap) ? "" : "maybe ", ratio_words(arena, gap.ratio.middle));
}

const char *gap_to(struct arena *arena, struct comparison gap, const char *other)
{
    return format(arena, "%s %s %s", gap_words(arena, gap), gap.verdict == VERDICT_SAME ? "with" : "than",
                  other);
}

const char *gap_span(struct arena *arena, double from, double to)
{
    if ((from < 1) != (to < 1))
        return format(arena, "%s to %s", ratio_words(arena, from), ratio_words(arena, to));
    const double least = fmin(factor_of(from), factor_of(to));
    const double most = fmax(factor_of(from), factor_of(to));
    return format(arena, "%s to %s %s", (is_small_gap(most) ? gap_figure : factor_figure)(arena, least),
                  gap_figure(arena, most), direction(from));
}

const char *gap_range(struct arena *arena, struct comparison gap)
{
    const struct estimate ratio = gap.ratio;
    if (!ratio.bounded || gap.verdict == VERDICT_BASELINE)
        return ratio.bounded ? "" : "too few runs";
    if (!is_sure(gap))
        return gap_span(arena, ratio.low, ratio.high);
    return ratio.middle < 1 ? gap_interval(arena, 1 / ratio.middle, 1 / ratio.high, 1 / ratio.low)
                            : gap_interval(arena, ratio.middle, ratio.low, ratio.high);
}

const char *gap_sentence(struct arena *arena, struct boards boards, const struct rival *one,
                         const struct rival *other)
{
    const bool turned = time_gap(boards, one, other).verdict == VERDICT_SLOWER;
    const struct rival *const first = turned ? other : one;
    const struct rival *const second = turned ? one : other;
    const struct gap gap = gap_between(boards, METRIC_TIME, first, second);
    const char *scope = gap.races < boards.count ? " where both finished" : " overall";
    const char *range = gap_range(arena, gap.overall);
    if (boards.count == 1)
        scope = "";
    if (!gap.races)
        return format(arena, "%s and %s finished no input in common", first->name, second->name);
    if (gap.overall.verdict == VERDICT_SAME)
        return format(arena, "%s and %s are tied%s, within %g%%", first->name, second->name, scope,
                      VERDICT_MARGIN * 100);
    if (!is_sure(gap.overall) && !gap.overall.ratio.bounded)
        return format(arena, "Could not tell whether %s or %s is faster: %s", first->name, second->name,
                      range);
    if (!is_sure(gap.overall)) {
        const bool either_way = gap.overall.ratio.low < 1 && gap.overall.ratio.high > 1;
        return format(arena, "Could not tell %s%s: %s may be %s than %s",
                      either_way ? "which is faster" : "whether the gap matters", scope, first->name, range,
                      second->name);
    }
    if (gap.races > 1)
        range = format(arena, "%s, %s", gap_span(arena, gap.at_worst.ratio.middle, gap.at_best.ratio.middle),
                       boards.items[0]->series == last_board(boards)->series ? "by size"
                                                                             : "depending on the input");
    return format(arena, "%s is %s%s (%s)", first->name, gap_to(arena, gap.overall, second->name), scope,
                  range);
}

const char *next_gap_sentence(struct arena *arena, struct boards boards, const struct rival *one,
                              const struct rival *other)
{
    const char *const sentence = gap_sentence(arena, boards, one, other);
    return starts_with(sentence, one->name) ? format(arena, "It%s", sentence + strlen(one->name)) : sentence;
}

void put_own_gap(struct string *text, struct boards boards, const struct rival *own,
                 const struct rival *winner)
{
    const struct gap gap = gap_between(boards, METRIC_TIME, own, winner);
    if (gap.overall.verdict == VERDICT_SLOWER)
        put_format(text, " Your %s is %s%s.", own->name, gap_to(text->arena, gap.overall, winner->name),
                   gap.races > 1 ? " overall" : "");
    else
        put_format(text, " %s.", gap_sentence(text->arena, boards, own, winner));
}

void put_loss(struct string *text, struct loss loss)
{
    if (loss.board)
        put_format(text, " At worst it is %s,%s.", gap_to(text->arena, loss.gap, loss.winner->name),
                   loss.board->place);
}
