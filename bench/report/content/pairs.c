#include "bench/report/content/pairs.h"

#include "bench/report/content/race_charts.h"

enum { MOST_LEADING = 2 };

/* Leaves out a pair that never met on the first workload. */
static void add_pair(struct arena *arena, struct pairs *pairs, const struct contest *contest,
                     const struct rival *one, const struct rival *other, const char *question)
{
    if (!one || !other || one == other || one->fault || other->fault)
        return;
    struct boards met = {0};
    foreach (board, contest->series.items[0])
        if (timed_entry(board, one) && timed_entry(board, other))
            APPEND(arena, met) = board;
    if (!met.count)
        return;
    const struct board *const main = main_board(met);
    const struct board *const far = last_board(met) == main ? met.items[0] : last_board(met);
    const bool turned = time_gap(main->alone, one, other).ratio.middle > 1;
    APPEND(arena, *pairs) =
        (struct pair){main, turned ? other : one, turned ? one : other, far == main ? NULL : far, question};
}

static void add_headlines(struct arena *arena, struct pairs *pairs, const struct contest *contest,
                          bool only_leading)
{
    for (size_t i = 0; i < contest->problem->headline_count; i++) {
        const struct headline_note *const note = &contest->problem->headlines[i];
        if (note->leads || !only_leading)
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
    const struct ranking ranking = rank(arena, contest->ranked, contest->rivals, METRIC_TIME);
    const struct rival *const own = fastest_where(arena, contest->ranked, is_own);
    if (!own || ranking.count < 2 || contest->header->revisions.count > 0)
        return;
    const struct rival *const partner = rival_named(contest, own->first->gated_against);
    add_pair(arena, pairs, contest, own, partner ? partner : best_but(ranking, own), "");
}

struct pairs leading_pairs(struct arena *arena, const struct outline *outline)
{
    struct pairs own = {0};
    struct pairs headlines = {0};
    foreach (contest, outline->chapters) {
        add_own_pair(arena, &own, contest);
        add_headlines(arena, &headlines, contest, true);
    }
    headlines.count = smaller(headlines.count, MOST_LEADING);
    return own.count ? own : headlines;
}

const char *pair_sentence(struct arena *arena, struct pair pair, bool brief)
{
    const struct comparison gap = time_gap(pair.board->alone, pair.faster, pair.slower);
    struct string text = string_new(arena);
    if (*pair.question)
        put_format(&text, "%s ", pair.question);
    else if (brief)
        put_format(&text, "%s: ", pair.board->contest->problem->title);
    put_format(&text, "%s is %s", pair.faster->name, gap_to(arena, gap, pair.slower->name));
    put(&text,
        brief ? pair.board->at_size : format(arena, "%s (%s)", pair.board->place, gap_range(arena, gap)));
    if (pair.far) {
        const struct comparison far = time_gap(pair.far->alone, pair.faster, pair.slower);
        if (brief && gap.verdict == VERDICT_FASTER && far.verdict == VERDICT_FASTER)
            put_format(&text, ", %s at %s", factor_figure(arena, 1 / far.ratio.middle),
                       pair.far->size_figure);
        else
            put_format(&text, ", and %s%s", gap_words(arena, far), pair.far->at_size);
    }
    put(&text, ".");
    return text.text;
}

void add_card(struct document *document, struct pair pair)
{
    struct arena *const arena = document->arena;
    const struct comparison gap = time_gap(pair.board->alone, pair.faster, pair.slower);
    add_block(document, BLOCK_CARD, "");
    add_block(document, BLOCK_CALLOUT, pair_sentence(arena, pair, false))->aside =
        gap.verdict == VERDICT_UNSURE ? "Could not tell" : capitalised(arena, gap_words(arena, gap));
    add_chart(document, pair_chart(arena, pair.board->contest->series.items[0], pair.faster, pair.slower));
    add_end(document, BLOCK_CARD);
}
