/* The usual question: which is fastest, and on which inputs? */
#include "bench/report/content/answers.h"

#include "bench/report/content/grids.h"
#include "bench/report/content/tables.h"
#include "bench/report/content/workloads.h"

#include <math.h>

/* A sentence that would name more inputs than this counts the wins instead. */
enum { MOST_PLACES = 5 };

const struct rival *sure_winner(struct arena *arena, const struct board *board)
{
    const struct ranking ranking = rank_race(arena, board, METRIC_TIME);
    bool beaten = ranking.count > 1;
    for (size_t i = 1; i < ranking.count; i++)
        beaten &= ranking.all[i].standing == STANDING_BEHIND;
    for (size_t i = 0; ranking.count == 1 && i < board->race->entry_count; i++)
        beaten |= board->race->entries[i].too_slow || board->race->entries[i].status == STATUS_TIMEOUT;
    return beaten ? ranking.all->rival : NULL;
}

/* "up to 100 items", "from 1k to 10k items"; empty for most of the series, if nobody else wins any of it. */
static const char *stretch(struct arena *arena, struct boards series, size_t first, size_t last, bool alone)
{
    if (alone && 2 * (last - first + 1) > series.count)
        return "";
    if (first == last)
        return format(arena, "at %s", size_name(arena, series.all[last]));
    if (first == 0)
        return format(arena, "up to %s", size_name(arena, series.all[last]));
    if (last + 1 == series.count)
        return format(arena, "from %s", size_name(arena, series.all[first]));
    return format(arena, "from %s to %s", size_figure(arena, series.all[first]),
                  size_name(arena, series.all[last]));
}

/* Tells each winner where in the series it wins. Returns how many such places there are. */
static size_t tell_winners(struct arena *arena, struct stories *wins, struct boards series, bool named)
{
    const struct rival **const winners = NEW(arena, const struct rival *, series.count);
    size_t places = 0;
    for (size_t i = 0; i < series.count; i++)
        winners[i] = sure_winner(arena, series.all[i]);
    for (size_t first = 0, end = 1; first < series.count; first = end++) {
        if (!winners[first])
            continue;
        size_t last = first;
        for (; end < series.count && (!winners[end] || winners[end] == winners[first]); end++)
            last = winners[end] ? end : last;
        const bool alone = named && !places && end == series.count &&
                           !worst_loss(arena, series, series.all[0]->contest->rivals, winners[first]).board;
        struct cell place = {stretch(arena, series, first, last, alone)};
        if (named)
            place = (struct cell){series_name(arena, series.all[0]), place.text};
        tell(arena, wins, cell_line(arena, &place), rival_name(arena, winners[first]));
        places++;
    }
    return places;
}

static const char *most_often(struct arena *arena, struct boards boards)
{
    const struct rivals rivals = boards.all[0]->contest->rivals;
    size_t *const wins = NEW(arena, size_t, rivals.count);
    size_t top = 0;
    for (size_t i = 0; i < boards.count; i++) {
        const struct rival *const winner = sure_winner(arena, boards.all[i]);
        if (winner && ++wins[winner->index] > wins[top])
            top = winner->index;
    }
    const struct loss loss = worst_loss(arena, boards, rivals, rivals.all[top]);
    struct string text = string_new(arena);
    put_format(&text, "%s wins most often, in %zu of %zu cases.", rival_name(arena, rivals.all[top]),
               wins[top], boards.count);
    if (loss.board)
        put_format(&text, " At worst it is %s than %s,%s.", gap_words(arena, loss.comparison),
                   rival_name(arena, loss.winner), race_place(arena, loss.board));
    return text.text;
}

/* NULL if nobody surely wins anywhere. */
static const char *who_wins_where(struct arena *arena, struct boards boards)
{
    const bool named = boards.all[0]->series != boards.all[boards.count - 1]->series;
    struct stories wins = {0};
    size_t places = 0;
    for (size_t i = 0; i < boards.count; i++)
        if (i == 0 || boards.all[i]->series != boards.all[i - 1]->series)
            places +=
                tell_winners(arena, &wins, boards.all[i]->contest->series[boards.all[i]->series], named);
    if (!places || places > MOST_PLACES)
        return places ? most_often(arena, boards) : NULL;
    struct string text = string_new(arena);
    for (size_t i = 0; i < wins.told.count; i++)
        put_item(&text, "; ",
                 format(arena, "%s is %s %s%s", wins.told.items[i],
                        boards.all[0]->contest->rivals.count > 2 ? "fastest" : "faster", named ? "on " : "",
                        listed(arena, wins.names[i], " and ")));
    return format(arena, "%s.", text.text);
}

/* The runner-up, unless that is surely behind and another is not. */
static const struct placing *closest_rival(struct ranking ranking)
{
    for (size_t i = 1; i < ranking.count; i++)
        if (ranking.all[i].standing != STANDING_BEHIND)
            return &ranking.all[i];
    return &ranking.all[1];
}

/* Of two long names, the second goes without saying. */
static const char *on_one_line(struct arena *arena, const char *sentence, const struct rival *other)
{

    const char *const than = format(arena, " than %s", rival_name(arena, other));
    const char *const found = strstr(sentence, than);
    if (!found || text_columns(unmarked(arena, sentence)) < LINE_COLUMNS)
        return sentence;
    return format(arena, "%.*s%s", (int)(found - sentence), sentence, found + strlen(than));
}

const char *fastest_sentences(struct arena *arena, struct boards boards)
{
    const struct rivals rivals = boards.all[0]->contest->rivals;
    const struct ranking ranking = rank(arena, boards, rivals, METRIC_TIME);
    if (!ranking.count)
        return "There is no winner: none was both right and timed.";
    const struct rival *const best = ranking.all->rival;
    if (ranking.count == 1) {
        const struct board *const board =
            timed_entry(main_board(boards), best) ? main_board(boards) : ranking.all->gap.best;
        const struct cell time = time_cell(arena, board, best);
        return format(arena, "%s takes %s%s%s.", rival_name(arena, best), cell_line(arena, &time),
                      board->race->operations > 0 ? " an operation" : "",
                      boards.count > 1 ? race_place(arena, board) : "");
    }
    const bool depends = ranking.all->races < boards.count || worst_loss(arena, boards, rivals, best).board;
    const char *const where = depends ? who_wins_where(arena, boards) : NULL;
    if (where)
        return where;
    const struct placing *const next = closest_rival(ranking);
    const char *const lead = gap_sentence(arena, boards, best, next->rival);
    if (ranking.count == 2)
        return format(arena, "%s.", boards.count == 1 ? on_one_line(arena, lead, next->rival) : lead);
    if (next->standing == STANDING_BEHIND)
        return format(arena, "%s %s. %s.", rival_name(arena, best),
                      next->gap.at_best.verdict == VERDICT_SLOWER ? "is the fastest" : "comes first",
                      with_pronoun(arena, lead, best, "It"));
    return format(arena, "%s. No other is faster.", lead);
}

/* "in 6.8× fewer moves"; empty where there is no score, or no difference. */
static const char *score_words(struct arena *arena, struct boards boards, const struct rival *one,
                               const struct rival *other)
{
    const struct comparison score = gap_between(boards, METRIC_SCORE, one, other).overall;
    if (!is_sure(score))
        return "";
    return format(arena, "%s %s %s", gap_figure(arena, fmax(score.ratio.middle, 1 / score.ratio.middle)),
                  score.verdict == VERDICT_FASTER ? "fewer" : "more", boards.all[0]->contest->problem->score);
}

static void add_answer(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct boards boards = ranked_boards(arena, contest->boards);
    const struct ranking scores = rank(arena, boards, contest->rivals, METRIC_SCORE);
    const struct rival *const own = fastest_where(arena, boards, is_own);
    const struct rival *const best =
        own ? rank(arena, boards, contest->rivals, METRIC_TIME).all->rival : NULL;
    struct string text = string_new(arena);
    put(&text, fastest_sentences(arena, boards));
    if (own != best && !strstr(text.text, rival_name(arena, own)))
        put_format(&text, " %s", own_sentence(arena, boards, own, best));
    if (*contest->problem->score && scores.count > 1) {
        const char *const saving = score_words(arena, boards, scores.all->rival, scores.all[1].rival);
        put_format(&text, " %s needs %s %s%s.", rival_name(arena, scores.all->rival),
                   *saving ? format(arena, "%s than", saving)
                           : format(arena, "about as few %s as", contest->problem->score),
                   rival_name(arena, scores.all[1].rival), scores.count > 2 ? ", the next best" : "");
    }
    add_block(document, BLOCK_ANSWER, text.text);
}

static void add_summary_table(struct document *document, const struct contest *contest)
{
    if (!has_times(contest))
        return;
    if (contest->boards.count == 1)
        add_table(document, "", race_table(document->arena, contest->boards.all[0]));
    else
        add_brief_grid(document, contest);
}

static void add_overview(struct document *document, struct contests contests)
{
    struct arena *const arena = document->arena;
    struct table *const table = table_with(arena, TABLE_PLAIN, "Problem|>Size|Fastest|Against");
    for (size_t i = 0; i < contests.count; i++) {
        const struct contest *const contest = contests.all[i];
        const struct board *const board = main_board(contest->boards);
        const struct boards race = one_board(arena, board);
        const struct ranking ranking = rank_race(arena, board, METRIC_TIME);
        struct cell *const row = table_row(arena, table);
        row[0] = (struct cell){contest_name(arena, contest), .link = contest_anchor(arena, contest)};
        row[0].aside = race_place(arena, board);
        row[1].text = size_figure(arena, board);
        row[2].text = ranking.count ? rival_name(arena, ranking.all->rival) : "none";
        if (ranking.count < 2)
            continue;
        const struct rival *const best = ranking.all->rival;
        const struct placing *const next = closest_rival(ranking);
        const struct rival *other = rival_named(contest, board->race->baseline);
        other = other && other != best && ranking.by_rival[other->index] ? other : next->rival;
        if (next->standing != STANDING_BEHIND)
            row[2].text = format(arena, "%s or %s", row[2].text, rival_name(arena, next->rival));
        const struct comparison lead = gap_between(race, METRIC_TIME, best, other).overall;
        struct string text = string_new(arena);
        put_format(&text, "%s %s %s", gap_words(arena, lead), lead.verdict == VERDICT_SAME ? "with" : "than",
                   rival_name(arena, other));
        put_item(&text, ", ", score_words(arena, race, best, other));
        row[3].text = text.text;
    }
    add_table(document, "", table);
}

static bool always(const struct contest *contest __attribute__((unused)))
{
    return true;
}

const struct answer_kind fastest_answer = {
    always,
    {[PART_ANSWER] = add_answer, [PART_TABLE] = add_summary_table, [PART_PAGE] = add_results},
    add_overview,
};
