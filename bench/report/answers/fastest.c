/* The usual question: which is fastest, and on which inputs? */
#include "bench/report/answers/answers.h"

/* "6.8× fewer moves"; empty where there is no score, or no sure difference. */
static const char *score_words(struct arena *arena, struct boards boards, const struct rival *one,
                               const struct rival *other)
{
    const struct comparison score = gap_between(boards, METRIC_SCORE, one, other).overall;
    if (!is_sure(score))
        return "";
    return format(arena, "%s %s %s", gap_figure(arena, factor_of(score.ratio.middle)),
                  score.verdict == VERDICT_FASTER ? "fewer" : "more", contest_of(boards)->problem->score);
}

static void put_best_score(struct string *text, const struct contest *contest)
{
    const struct ranking scores = rank(text->arena, contest->ranked, contest->rivals, METRIC_SCORE);
    if (!*contest->problem->score || scores.count < 2)
        return;
    const struct rival *const best = scores.items[0].rival;
    const struct rival *const next = scores.items[1].rival;
    const char *const saving = score_words(text->arena, contest->ranked, best, next);
    if (*saving)
        put_format(text, " %s needs %s than %s", best->name, saving, next->name);
    else
        put_format(text, " %s needs about as few %s as %s", best->name, contest->problem->score, next->name);
    put(text, scores.count > 2 ? ", the next best." : ".");
}

static void add_answer(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct ranking ranking = rank(arena, contest->ranked, contest->rivals, METRIC_TIME);
    const struct rival *const own = fastest_where(arena, contest->ranked, is_own);
    struct string text = string_new(arena);
    put(&text, winner_sentences(arena, contest->ranked));
    if (own && own != ranking.items[0].rival && !strstr(text.text, own->name))
        put_own_gap(&text, contest->ranked, own, ranking.items[0].rival);
    put_best_score(&text, contest);
    add_block(document, BLOCK_ANSWER, text.text);
}

static void add_summary_table(struct document *document, const struct contest *contest)
{
    if (contest->boards.count > 1)
        add_brief_heat_map(document, contest);
    else if (has_times(contest))
        add_table(document, "", race_table(document->arena, contest->boards.items[0]));
}

/* The winner of the main race, against the problem's baseline or else the runner-up. */
static void add_overview_row(struct table *table, const struct contest *contest)
{
    struct arena *const arena = table->arena;
    const struct board *const board = main_board(contest->boards);
    const struct ranking ranking = rank_race(arena, board);
    struct cell *const row = add_row(table);
    row[0] = (struct cell){contest->name, board->place, .link = contest->anchor};
    row[1].text = board->size_figure;
    row[2].text = ranking.count ? ranking.items[0].rival->name : "none";
    if (ranking.count < 2)
        return;
    const struct rival *const best = ranking.items[0].rival;
    const struct placing *const next = closest_rival(ranking);
    const struct rival *other = rival_named(contest, board->race->baseline);
    if (!other || other == best || !ranking.by_rival[other->index])
        other = next->rival;
    if (next->standing != STANDING_BEHIND)
        row[2].text = format(arena, "%s or %s", best->name, next->rival->name);
    struct string lead = string_new(arena);
    put(&lead, gap_to(arena, time_gap(board->alone, best, other), other->name));
    put_item(&lead, ", ", score_words(arena, board->alone, best, other));
    row[3].text = lead.text;
}

static void add_overview(struct document *document, struct contests contests)
{
    struct table *const table = new_table(document->arena, TABLE_PLAIN, "Problem|>Size|Fastest|Against");
    foreach (contest, contests)
        add_overview_row(table, contest);
    add_table(document, "", table);
}

static bool always(const struct contest *contest __attribute__((unused)))
{
    return true;
}

const struct answer_kind fastest_answer = {
    "Which should I use?",
    always,
    {[PART_ANSWER] = add_answer, [PART_TABLE] = add_summary_table, [PART_PAGE] = add_results},
    add_overview,
};
