/* Which value of --vary is best? And where outputs differ in size, what does a smaller one cost in time? */
#include "bench/report/answers/answers.h"

#include <math.h>

enum { MOST_NAMED = 12, MOST_ROWS = 20, MOST_CHARTED = 4 };

static bool has_labels(const struct rival *rival)
{
    return rival->first->labels.count > 0;
}

/* Its values alone, "level=3", where all rivals come from one command or function. */
static const char *value_name(struct arena *arena, const struct contest *contest, const struct rival *rival)
{
    foreach (other, contest->rivals)
        if (!has_labels(rival) || contest->by_allocator ||
            !same_text(other->first->family, rival->first->family))
            return rival->name;
    return as_name(arena, labels_text(arena, rival->first->labels, NULL), rival->colour);
}

/* The sentence, with the rivals listed at its end; nothing if there are none. */
static void put_list(struct string *text, const char *sentence, const struct contest *contest,
                     struct rivals rivals)
{
    struct arena *const arena = text->arena;
    struct names names = {0};
    for (size_t i = 0; i < smaller(rivals.count, MOST_NAMED); i++)
        APPEND(arena, names) = value_name(arena, contest, rivals.items[i]);
    if (rivals.count > MOST_NAMED)
        APPEND(arena, names) = format(arena, "%zu more", rivals.count - MOST_NAMED);
    if (rivals.count > 0)
        put_format(text, " %s %s.", sentence, listed(arena, names, " and "));
}

static double output_size(const struct board *board, const struct rival *rival)
{
    return quantity_of(board, rival, METRIC_OUTPUT).middle;
}

/* The race in which the sizes of the outputs lie furthest apart; NULL if they are nowhere 1% apart. */
static const struct board *trade_off_board(const struct contest *contest)
{
    const struct board *found = NULL;
    double widest = 0;
    foreach (board, contest->boards) {
        double least = INFINITY;
        double most = 0;
        foreach (rival, contest->rivals)
            if (output_size(board, rival) > 0 && !rival->fault) {
                least = fmin(least, output_size(board, rival));
                most = fmax(most, output_size(board, rival));
            }
        if (most > 1.01 * least && most - least > widest) {
            widest = most - least;
            found = board;
        }
    }
    return found;
}

/* All but those that seem to do other work: one that prints nothing while others print, or, where the outputs
 * are alike in size, one that prints something else than most do. */
static struct rivals advisable(struct arena *arena, const struct contest *contest)
{
    const struct board *const traded = trade_off_board(contest);
    const struct board *const board = traded ? traded : contest->boards.items[0];
    struct rivals kept = {0};
    bool any_confirmed = false;
    bool any_output = false;
    for (size_t i = 0; i < board->race->entry_count; i++) {
        any_confirmed |= board->race->entries[i].status == STATUS_OK;
        any_output |= entry_figure(&board->race->entries[i], METRIC_OUTPUT) > 0;
    }
    foreach (rival, contest->rivals) {
        const struct entry *const entry = timed_entry(board, rival);
        const bool is_silent = any_output && output_size(board, rival) == 0;
        const bool differs = !traded && any_confirmed && entry && entry->status != STATUS_OK;
        if (!is_silent && !differs)
            APPEND(arena, kept) = rival;
    }
    return kept;
}

/* "17% faster than level=1 (14–20%)" */
static const char *gain_over(struct arena *arena, struct boards boards, const struct rival *one,
                             const struct rival *other)
{
    const struct comparison gain = time_gap(boards, one, other);
    const char *const words = gap_to(arena, gain, value_name(arena, contest_of(boards), other));
    return gain.verdict == VERDICT_SAME ? words : format(arena, "%s (%s)", words, gap_range(arena, gain));
}

/* What the best is held against: the baseline or the first value, or if it is that, the best of those that
 * are surely behind. It is the best itself if there is none. */
static const struct rival *yardstick(struct arena *arena, struct boards boards, struct rivals rivals,
                                     struct ranking ranking)
{
    const struct rival *first = baseline_of(arena, boards);
    for (size_t i = 0; !first || !ranking.by_rival[first->index]; i++)
        first = rivals.items[i];
    foreach (placing, ranking)
        if (first == ranking.items[0].rival && placing.standing == STANDING_BEHIND)
            return placing.rival;
    return first;
}

static const char *best_value(struct arena *arena, const struct contest *contest)
{
    const struct boards boards = contest->ranked;
    const struct rivals rivals = advisable(arena, contest);
    const struct ranking ranking = rank(arena, boards, rivals, METRIC_TIME);
    if (ranking.count == 0)
        return winner_sentences(arena, boards);
    const struct rival *const best = ranking.items[0].rival;
    if (ranking.count == 1)
        return format(arena, "Only %s was timed without a fault.", value_name(arena, contest, best));
    struct rivals standing[STANDING_BEHIND + 1] = {0};
    foreach (rival, rivals)
        if (ranking.by_rival[rival->index])
            APPEND(arena, standing[ranking.by_rival[rival->index]->standing]) = rival;
    const bool in_doubt = standing[STANDING_UNDECIDED].count > 0;
    const struct loss loss = worst_loss(arena, boards, rivals, best);
    if (!loss.board && standing[STANDING_BEHIND].count == 0)
        return in_doubt ? "Could not tell which is fastest: none is surely ahead."
                        : "All are tied with the fastest, within 2%.";
    const struct rival *const other = yardstick(arena, boards, rivals, ranking);
    struct string text = string_new(arena);
    put_format(&text, "%s %s fastest%s%s.", value_name(arena, contest, best), in_doubt ? "seems" : "is",
               boards.count > 1 ? " overall" : "",
               other == best ? "" : format(arena, ": %s", gain_over(arena, boards, best, other)));
    put_list(&text, "As good:", contest, standing[STANDING_TIED]);
    put_list(&text, "Could not tell it from", contest, standing[STANDING_UNDECIDED]);
    put_loss(&text, loss);
    return text.text;
}

/* The fastest of those whose output has at most that many bytes. There is one. */
static const struct rival *fastest_within(struct arena *arena, const struct board *board,
                                          struct rivals rivals, double bytes)
{
    struct rivals small = {0};
    foreach (rival, rivals)
        if (output_size(board, rival) <= bytes)
            APPEND(arena, small) = rival;
    return rank(arena, board->alone, small, METRIC_TIME).items[0].rival;
}

static const char *trade_off(struct arena *arena, const struct board *board)
{
    const struct contest *const contest = board->contest;
    const struct rivals rivals = advisable(arena, contest);
    struct rivals unbeaten = {0};
    double least = INFINITY;
    foreach (rival, rivals)
        if (is_best_trade_off(board, rival, METRIC_OUTPUT)) {
            APPEND(arena, unbeaten) = rival;
            least = fmin(least, output_size(board, rival));
        }
    const struct rival *const fastest = fastest_within(arena, board, rivals, INFINITY);
    const struct rival *const smallest = fastest_within(arena, board, rivals, least);
    const struct rival *const nearly = fastest_within(arena, board, rivals, least * (1 + VERDICT_MARGIN));
    struct string text = string_new(arena);
    put_format(&text, "%s has the smallest output%s", value_name(arena, contest, smallest),
               contest->boards.count > 1 ? board->place : "");
    if (smallest == fastest)
        return format(arena, "%s %s.", best_value(arena, contest), text.text);
    put_format(&text, ": %.2g%% smaller, and %s%s.",
               fmin(99, 100 * (1 - least / output_size(board, fastest))),
               gain_over(arena, board->alone, smallest, fastest),
               rivals.count > 2 && sure_winner(arena, board) == fastest ? ", the fastest" : "");
    if (nearly != smallest && nearly != fastest)
        put_format(&text, " %s comes within %g%% of that size, and is %s.",
                   value_name(arena, contest, nearly), 100 * VERDICT_MARGIN,
                   gain_over(arena, board->alone, nearly, smallest));
    if (unbeaten.count < contest->rivals.count)
        put_list(&text, "Nothing beats these on both time and size:", contest, unbeaten);
    else if (unbeaten.count > 2)
        put(&text, " None surely beats another on both time and size.");
    return text.text;
}

static void add_answer(struct document *document, const struct contest *contest)
{
    const struct board *const traded = trade_off_board(contest);
    add_block(document, BLOCK_ANSWER,
              traded ? trade_off(document->arena, traded) : best_value(document->arena, contest));
}

/* In the order of the values. Of very many, it shows the first, the fastest and the best trade-offs. */
static void add_values(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct board *const traded = trade_off_board(contest);
    const struct board *const board = traded ? traded : main_board(contest->boards);
    const struct ranking ranking = rank(arena, board->alone, advisable(arena, contest), METRIC_TIME);
    struct rivals rows = {0};
    foreach (rival, contest->rivals) {
        const struct placing *const placing = ranking.by_rival[rival->index];
        if (contest->rivals.count <= MOST_ROWS || rival->index == 0 ||
            (placing && placing - ranking.items < MOST_ROWS / 2) ||
            (traded && rows.count < MOST_ROWS && is_best_trade_off(board, rival, METRIC_OUTPUT)))
            APPEND(arena, rows) = rival;
    }
    add_table(document, contest->boards.count > 1 ? board->title : "",
              rivals_table(arena, board, rows, ranking, NULL, traded ? METRIC_OUTPUT : METRIC_SCORE));
    if (rows.count < contest->rivals.count)
        add_text(document, BLOCK_NOTE,
                 "%zu more are not shown; a run with --out has them all in summary.csv.",
                 contest->rivals.count - rows.count);
}

static void add_page(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct board *const traded = trade_off_board(contest);
    const struct rivals swept = rivals_where(arena, contest, has_labels);
    const char *const label = swept.count > 0 ? swept.items[0]->first->labels.items->name : NULL;
    add_block(document, BLOCK_ROW, "");
    for (size_t i = 0; label && i < smaller(contest->series.count, MOST_CHARTED); i++)
        add_chart(document,
                  line_chart(arena, main_board(contest->series.items[i])->alone, swept, label, METRIC_TIME));
    if (traded && label)
        add_chart(document, line_chart(arena, traded->alone, swept, label, METRIC_OUTPUT));
    if (traded)
        add_chart(document, scatter_chart(arena, traded, METRIC_OUTPUT));
    add_end(document, BLOCK_ROW);
    add_results(document, contest);
}

/* Plain commands may print more or less for any reason, so their sizes are weighed only in a sweep. */
static bool applies(const struct contest *contest)
{
    return (was_typed(contest, "--vary") && contest->rivals.count > 1) ||
           (is_kind(contest, KIND_IN_PROCESS) && trade_off_board(contest));
}

const struct answer_kind sweep_answer = {
    "Which should I use?",
    applies,
    {[PART_ANSWER] = add_answer, [PART_TABLE] = add_values, [PART_PAGE] = add_page}};
