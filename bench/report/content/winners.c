#include "bench/report/content/winners.h"

#include "bench/report/base/wrap.h"
#include "bench/report/content/tables.h"

/* A sentence that would name more inputs than this counts the wins instead. */
enum { MOST_PLACES = 5 };

/* "up to 100 items", "from 1k to 10k items" */
static const char *streak_sizes(struct arena *arena, struct boards series, struct streak streak)
{
    const struct board *const first = series.items[streak.first];
    const struct board *const last = series.items[streak.last];
    if (first == last || streak.first == 0)
        return format(arena, "%s %s", first == last ? "at" : "up to", last->size_name);
    if (last == last_board(series))
        return format(arena, "from %s", first->size_name);
    return format(arena, "from %s to %s", first->size_figure, last->size_name);
}

/* "tall (up to 100 items)"; just "tall" for one that wins most of the series, and surely loses nowhere in it.
 */
static const char *streak_input(struct arena *arena, struct boards series, struct streak streak, bool is_only)
{
    if (is_only && 2 * (streak.last - streak.first + 1) > series.count &&
        !worst_loss(arena, series, contest_of(series)->rivals, streak.winner).board)
        return series.items[0]->series_name;
    return format(arena, "%s (%s)", series.items[0]->series_name, streak_sizes(arena, series, streak));
}

static const char *most_often(struct arena *arena, struct boards boards)
{
    const struct rivals rivals = contest_of(boards)->rivals;
    size_t *const wins = NEW(arena, size_t, rivals.count);
    const struct rival *top = rivals.items[0];
    foreach (board, boards) {
        const struct rival *const winner = sure_winner(arena, board);
        if (winner && ++wins[winner->index] > wins[top->index])
            top = winner;
    }
    struct string text = string_new(arena);
    put_format(&text, "%s wins most often, in %zu of %zu cases.", top->name, wins[top->index], boards.count);
    put_loss(&text, worst_loss(arena, boards, rivals, top));
    return text.text;
}

/* NULL if nobody surely wins anywhere. */
static const char *who_wins_where(struct arena *arena, struct boards boards)
{
    const struct contest *const contest = contest_of(boards);
    const bool several = boards.items[0]->series != last_board(boards)->series;
    struct remarks wins = {0};
    size_t places = 0;
    foreach (board, boards) {
        const struct boards series = contest->series.items[board->series];
        if (board != series.items[0])
            continue;
        const struct streaks streaks = streaks_of(arena, series, true);
        foreach (streak, streaks)
            add_remark(arena, &wins,
                       several ? streak_input(arena, series, streak, streaks.count == 1)
                               : streak_sizes(arena, series, streak),
                       streak.winner->name);
        places += streaks.count;
    }
    if (!places || places > MOST_PLACES)
        return places ? most_often(arena, boards) : NULL;
    struct string text = string_new(arena);
    foreach (win, wins)
        put_item(&text, "; ",
                 format(arena, "%s is %s %s%s", win.text, contest->rivals.count > 2 ? "fastest" : "faster",
                        several ? "on " : "", listed(arena, win.subjects, " and ")));
    return format(arena, "%s.", text.text);
}

const struct placing *closest_rival(struct ranking ranking)
{
    for (size_t i = 1; i < ranking.count; i++)
        if (ranking.items[i].standing != STANDING_BEHIND)
            return &ranking.items[i];
    return &ranking.items[1];
}

static const char *only_time(struct arena *arena, struct boards boards, struct placing only)
{
    const struct board *const board =
        timed_entry(main_board(boards), only.rival) ? main_board(boards) : only.gap.best;
    const struct cell time = time_cell(arena, board, only.rival);
    return format(arena, "%s takes %s%s%s.", only.rival->name, cell_line(arena, &time),
                  board->race->operations > 0 ? " an operation" : "", boards.count > 1 ? board->place : "");
}

/* In one race, the loser goes without saying if its name would take the sentence past a line. */
static const char *one_of_two(struct arena *arena, struct boards boards, struct ranking ranking)
{
    const struct rival *const best = ranking.items[0].rival;
    const char *const sentence = gap_sentence(arena, boards, best, ranking.items[1].rival);
    const struct comparison gap = time_gap(boards, best, ranking.items[1].rival);
    if (boards.count == 1 && gap.verdict == VERDICT_FASTER &&
        text_columns(unmarked(arena, sentence)) >= LINE_COLUMNS)
        return format(arena, "%s is %s (%s).", best->name, gap_words(arena, gap), gap_range(arena, gap));
    return format(arena, "%s.", sentence);
}

const char *winner_sentences(struct arena *arena, struct boards boards)
{
    const struct rivals rivals = contest_of(boards)->rivals;
    const struct ranking ranking = rank(arena, boards, rivals, METRIC_TIME);
    if (!ranking.count)
        return "There is no winner: none was both right and timed.";
    if (ranking.count == 1)
        return only_time(arena, boards, ranking.items[0]);
    const struct rival *const best = ranking.items[0].rival;
    const bool depends =
        ranking.items[0].races < boards.count || worst_loss(arena, boards, rivals, best).board;
    const char *const where = depends ? who_wins_where(arena, boards) : NULL;
    if (where)
        return where;
    if (ranking.count == 2)
        return one_of_two(arena, boards, ranking);
    const struct placing *const next = closest_rival(ranking);
    if (next->standing != STANDING_BEHIND)
        return format(arena, "%s. No other is faster.", gap_sentence(arena, boards, best, next->rival));
    return format(arena, "%s is the fastest%s. %s.", best->name,
                  next->gap.at_best.verdict == VERDICT_SLOWER ? "" : " on the whole",
                  next_gap_sentence(arena, boards, best, next->rival));
}
