#include "bench/report/content/pairs.h"

#include "bench/report/content/figures.h"

enum { MOST_LEADING = 2 };

/* Leaves out a pair that never met on the first workload. */
static void add_pair(struct arena *arena, struct pairs *pairs, const struct contest *contest,
                     const struct rival *one, const struct rival *other, const char *question)
{
    if (!one || !other || one == other || one->fault || other->fault)
        return;
    struct boards met = {0};
    for (size_t i = 0; i < contest->series->count; i++)
        if (timed_entry(contest->series->all[i], one) && timed_entry(contest->series->all[i], other))
            *PUSH(arena, met.all, met.count) = contest->series->all[i];
    if (!met.count)
        return;
    const struct board *const board = main_board(met);
    const bool turned =
        gap_between(one_board(arena, board), METRIC_TIME, one, other).overall.ratio.middle > 1;
    *PUSH(arena, pairs->all, pairs->count) =
        (struct pair){contest, turned ? other : one, turned ? one : other, board, question};
}

static void add_headlines(struct arena *arena, struct pairs *pairs, const struct contest *contest,
                          bool leading)
{
    for (size_t i = 0; i < contest->problem->headline_count; i++) {
        const struct headline_note *const note = &contest->problem->headlines[i];
        if (note->leads || !leading)
            add_pair(arena, pairs, contest, rival_named(contest, note->challenger),
                     rival_named(contest, note->against), note->question);
    }
}

struct pairs headline_pairs(struct arena *arena, const struct contest *contest)
{
    struct pairs pairs = {0};
    add_headlines(arena, &pairs, contest, false);
    return pairs;
}

/* The user's best against its gate's partner, or else against the best of all the others. */
static void add_own_pair(struct arena *arena, struct pairs *pairs, const struct contest *contest)
{
    const struct boards boards = ranked_boards(arena, contest->boards);
    const struct ranking ranking = rank(arena, boards, contest->rivals, METRIC_TIME);
    const struct rival *const own = fastest_where(arena, boards, is_own);
    if (!own || ranking.count < 2 || contest->selection->shown.header.revisions.count > 0)
        return;
    const struct rival *const partner = rival_named(contest, own->first->gated_against);
    add_pair(arena, pairs, contest, own, partner ? partner : ranking.all[ranking.all->rival == own].rival,
             "");
}

struct pairs leading_pairs(struct arena *arena, const struct outline *outline)
{
    struct pairs own = {0};
    struct pairs headlines = {0};
    for (size_t i = 0; i < outline->leading.count; i++) {
        add_own_pair(arena, &own, outline->leading.all[i]);
        add_headlines(arena, &headlines, outline->leading.all[i], true);
    }
    headlines.count = smaller(headlines.count, MOST_LEADING);
    return own.count ? own : headlines;
}

static struct comparison gap_in(const struct pair *pair, const struct board *board)
{
    return compare(METRIC_TIME, timed_entry(board, pair->faster), timed_entry(board, pair->slower));
}

/* The largest size that both finished, or the smallest if that is the main one. NULL if there is no other. */
static const struct board *far_board(const struct pair *pair)
{
    const struct boards series = *pair->contest->series;
    const struct board *far = NULL;
    for (size_t i = 0; i < series.count; i++)
        if (timed_entry(series.all[i], pair->faster) && timed_entry(series.all[i], pair->slower) &&
            series.all[i] != pair->board && (!far || series.all[i]->race->size > pair->board->race->size))
            far = series.all[i];
    return far;
}

const char *pair_sentence(struct arena *arena, const struct pair *pair, bool brief)
{
    const struct comparison gap = gap_in(pair, pair->board);
    const struct board *const far = far_board(pair);
    struct string text = string_new(arena);
    put(&text, *pair->question ? pair->question
               : brief         ? format(arena, "%s:", pair->contest->problem->title)
                               : "");
    put_item(&text, " ",
             format(arena, "%s is %s %s %s%s", rival_name(arena, pair->faster), gap_words(arena, gap),
                    gap.verdict == VERDICT_SAME ? "with" : "than", rival_name(arena, pair->slower),
                    (brief ? at_size : race_place)(arena, pair->board)));
    if (!brief)
        put_format(&text, " (%s)", gap_range(arena, gap));
    if (far && brief && gap.verdict == VERDICT_FASTER && gap_in(pair, far).verdict == VERDICT_FASTER)
        put_format(&text, ", %s at %s", factor_figure(arena, 1 / gap_in(pair, far).ratio.middle),
                   size_figure(arena, far));
    else if (far)
        put_format(&text, ", and %s%s", gap_words(arena, gap_in(pair, far)), at_size(arena, far));
    put(&text, ".");
    return text.text;
}

void add_card(struct document *document, const struct pair *pair)
{
    struct arena *const arena = document->arena;
    const struct comparison gap = gap_in(pair, pair->board);
    struct rival *two[] = {pair->contest->rivals.all[pair->faster->index],
                           pair->contest->rivals.all[pair->slower->index]};
    struct chart *const chart =
        line_chart(arena, *pair->contest->series, (struct rivals){2, two}, NULL, METRIC_TIME);
    if (chart) {
        /* Its name must not depend on who won. */
        const bool turned = two[0]->index < two[1]->index;
        chart->family = format(arena, "%.*s %s against %s", (int)(strlen(chart->family) - strlen("time ")),
                               chart->family, two[turned]->name, two[!turned]->name);
        chart->name = format(arena, "%s %s", chart->family, pair->contest->selection->label);
        chart->small = true;
    }
    add_block(document, BLOCK_CARD, "");
    add_block(document, BLOCK_CALLOUT, pair_sentence(arena, pair, false))->aside =
        gap.verdict == VERDICT_UNSURE ? "Could not tell" : capitalised(arena, gap_words(arena, gap));
    add_chart(document, chart);
    add_end(document, BLOCK_CARD);
}
