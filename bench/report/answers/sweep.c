/* Which value of --vary is best? And where outputs differ in size, what does a smaller one cost in time? */
#include "bench/report/content/answers.h"

#include "bench/report/content/tables.h"
#include "bench/report/content/workloads.h"

#include <math.h>

enum { MOST_NAMED = 12, MOST_ROWS = 20, MOST_CHARTED = 4 };

static bool has_labels(const struct rival *rival)
{
    return rival->first->labels.count > 0;
}

static bool is_sweep(const struct contest *contest)
{
    return was_typed(contest, "--vary") && contest->rivals.count > 1;
}

/* Its values alone, "level=3", where all rivals come from one command or function. */
static const char *value_name(struct arena *arena, const struct contest *contest, const struct rival *rival)
{
    struct string values = string_new(arena);
    const struct labels labels = rival->first->labels;
    for (size_t i = 0; i < contest->rivals.count; i++)
        if (!has_labels(rival) || contest->by_allocator ||
            !same_text(contest->rivals.all[i]->first->family, rival->first->family))
            return rival_name(arena, rival);
    for (size_t i = 0; i < labels.count; i++)
        put_item(&values, " ", format(arena, "%s=%s", labels.items[i].name, labels.items[i].value));
    return as_name(arena, values.text, rival->place);
}

/* The sentence, with the rivals listed at its end; nothing if there are none. */
static void put_list(struct string *text, const char *sentence, const struct contest *contest,
                     struct rivals rivals)
{
    struct names names = {0};
    for (size_t i = 0; i < smaller(rivals.count, MOST_NAMED); i++)
        names_add(text->arena, &names, value_name(text->arena, contest, rivals.all[i]));
    if (rivals.count > MOST_NAMED)
        names_add(text->arena, &names, format(text->arena, "%zu more", rivals.count - MOST_NAMED));
    if (rivals.count > 0)
        put_format(text, " %s %s.", sentence, listed(text->arena, names, " and "));
}

/* The race in which the sizes of the outputs lie furthest apart; NULL if they are nowhere 1% apart. */
static const struct board *board_of_sizes(const struct contest *contest)
{
    const struct board *found = NULL;
    double widest = 0;
    for (size_t i = 0; i < contest->boards.count; i++) {
        double least = INFINITY;
        double most = 0;
        for (size_t j = 0; j < contest->rivals.count; j++) {
            const double size =
                quantity_of(contest->boards.all[i], contest->rivals.all[j], METRIC_OUTPUT).middle;
            if (size > 0 && !contest->rivals.all[j]->fault) {
                least = fmin(least, size);
                most = fmax(most, size);
            }
        }
        if (most > 1.01 * least && most - least > widest) {
            widest = most - least;
            found = contest->boards.all[i];
        }
    }
    return found;
}

/* Never advised: one that prints nothing while others print; or, where sizes are alike, something else than
 * most. */
static struct rivals advisable(struct arena *arena, const struct contest *contest)
{
    const struct board *const sized = board_of_sizes(contest);
    const struct board *const board = sized ? sized : contest->boards.all[0];
    struct rivals kept = {0};
    bool any_confirmed = false;
    bool any_output = false;
    for (const struct entry *each = board->race->entries;
         each < board->race->entries + board->race->entry_count; each++) {
        any_confirmed |= each->status == STATUS_OK;
        any_output |= entry_figure(each, METRIC_OUTPUT) > 0;
    }
    for (size_t i = 0; i < contest->rivals.count; i++) {
        const struct entry *const entry = timed_entry(board, contest->rivals.all[i]);
        if (!entry || !((any_output && entry_figure(entry, METRIC_OUTPUT) == 0) ||
                        (!sized && any_confirmed && entry->status != STATUS_OK)))
            *PUSH(arena, kept.all, kept.count) = contest->rivals.all[i];
    }
    return kept;
}

/* "17% faster than level=1 (14–20%)" */
static const char *gain_over(struct arena *arena, struct boards boards, const struct rival *one,
                             const struct rival *other)
{
    const struct comparison gain = gap_between(boards, METRIC_TIME, one, other).overall;
    const char *const name = value_name(arena, boards.all[0]->contest, other);
    return gain.verdict == VERDICT_SAME
               ? format(arena, "tied with %s", name)
               : format(arena, "%s than %s (%s)", gap_words(arena, gain), name, gap_range(arena, gain));
}

static struct rivals rivals_standing(struct arena *arena, struct rivals rivals, struct ranking ranking,
                                     enum standing standing)
{
    struct rivals found = {0};
    for (size_t i = 0; i < rivals.count; i++)
        if (ranking.by_rival[rivals.all[i]->index] &&
            ranking.by_rival[rivals.all[i]->index]->standing == standing)
            *PUSH(arena, found.all, found.count) = rivals.all[i];
    return found;
}

static const char *best_value(struct arena *arena, const struct contest *contest)
{
    const struct boards boards = ranked_boards(arena, contest->boards);
    const struct rivals rivals = advisable(arena, contest);
    const struct ranking ranking = rank(arena, boards, rivals, METRIC_TIME);
    if (ranking.count < 2)
        return ranking.count ? format(arena, "Only %s was timed without a fault.",
                                      value_name(arena, contest, ranking.all->rival))
                             : fastest_sentences(arena, boards);
    const struct rival *const best = ranking.all->rival;
    const struct rival *first = reference_of(arena, boards);
    for (size_t i = 0; !first || !ranking.by_rival[first->index]; i++)
        first = rivals.all[i];
    /* The first value has no gain over itself, so it is held against the best that is surely behind. */
    for (size_t i = 1; first == best && i < ranking.count; i++)
        first = ranking.all[i].standing == STANDING_BEHIND ? ranking.all[i].rival : first;
    const struct rivals undecided = rivals_standing(arena, rivals, ranking, STANDING_UNDECIDED);
    const struct loss loss = worst_loss(arena, boards, rivals, best);
    if (!loss.board && rivals_standing(arena, rivals, ranking, STANDING_BEHIND).count == 0)
        return undecided.count > 0 ? "Could not tell which is fastest: none is surely ahead."
                                   : "All are tied with the fastest, within 2%.";
    struct string text = string_new(arena);
    put_format(&text, "%s %s fastest%s%s.", value_name(arena, contest, best),
               undecided.count > 0 ? "seems" : "is", boards.count > 1 ? " overall" : "",
               first == best ? "" : format(arena, ": %s", gain_over(arena, boards, best, first)));
    put_list(&text, "As good:", contest, rivals_standing(arena, rivals, ranking, STANDING_TIED));
    put_list(&text, "Could not tell it from", contest, undecided);
    if (loss.board)
        put_format(&text, " At worst it is %s than %s,%s.", gap_words(arena, loss.comparison),
                   value_name(arena, contest, loss.winner), race_place(arena, loss.board));
    return text.text;
}

static double size_of(const struct board *board, const struct rival *rival)
{
    return quantity_of(board, rival, METRIC_OUTPUT).middle;
}

/* The fastest of those whose output has at most that many bytes. There is one. */
static const struct rival *fastest_within(struct arena *arena, const struct board *board,
                                          struct rivals rivals, double bytes)
{
    struct rivals small = {0};
    for (size_t i = 0; i < rivals.count; i++)
        if (size_of(board, rivals.all[i]) <= bytes)
            *PUSH(arena, small.all, small.count) = rivals.all[i];
    return rank(arena, one_board(arena, board), small, METRIC_TIME).all->rival;
}

static const char *trade_off(struct arena *arena, const struct board *board)
{
    const struct contest *const contest = board->contest;
    const struct boards race = one_board(arena, board);
    const struct rivals rivals = advisable(arena, contest);
    struct rivals front = {0};
    double least = INFINITY;
    for (size_t i = 0; i < rivals.count; i++)
        if (is_best_trade_off(board, rivals.all[i], METRIC_OUTPUT)) {
            *PUSH(arena, front.all, front.count) = rivals.all[i];
            least = fmin(least, size_of(board, rivals.all[i]));
        }
    const struct rival *const fastest = fastest_within(arena, board, rivals, INFINITY);
    const struct rival *const smallest = fastest_within(arena, board, rivals, least);
    const struct rival *const nearly = fastest_within(arena, board, rivals, least * (1 + VERDICT_MARGIN));
    const char *const place = contest->boards.count > 1 ? race_place(arena, board) : "";
    struct string text = string_new(arena);
    if (smallest == fastest)
        return format(arena, "%s %s has the smallest output%s.", best_value(arena, contest),
                      value_name(arena, contest, smallest), place);
    put_format(&text, "%s has the smallest output%s: %.2g%% smaller, and %s%s.",
               value_name(arena, contest, smallest), place,
               fmin(99, 100 * (1 - least / size_of(board, fastest))),
               gain_over(arena, race, smallest, fastest), rivals.count > 2 ? ", the fastest" : "");
    if (nearly != smallest && nearly != fastest)
        put_format(&text, " %s comes within %g%% of that size, and is %s.",
                   value_name(arena, contest, nearly), 100 * VERDICT_MARGIN,
                   gain_over(arena, race, nearly, smallest));
    if (front.count < contest->rivals.count)
        put_list(&text, "Nothing beats these on both time and size:", contest, front);
    else if (front.count > 2)
        put(&text, " None surely beats another on both time and size.");
    return text.text;
}

static void add_answer(struct document *document, const struct contest *contest)
{
    const struct board *const board = board_of_sizes(contest);
    add_block(document, BLOCK_ANSWER,
              board ? trade_off(document->arena, board) : best_value(document->arena, contest));
}

/* In the order of the values. Of very many, it shows the first and the best. */
static void add_values(struct document *document, const struct contest *contest)
{
    enum { NAME, TIME, GAP, OUTPUT, BYTES };
    struct arena *const arena = document->arena;
    const struct board *const sized = board_of_sizes(contest);
    const struct board *const board = sized ? sized : main_board(contest->boards);
    const struct ranking ranking =
        rank(arena, one_board(arena, board), advisable(arena, contest), METRIC_TIME);
    struct table *const table = table_with(arena, TABLE_SORTABLE, "|>|Gap|>Output|>Memory");
    table->columns[NAME].title = rival_noun(contest);
    table->columns[TIME].title = quantity_title(arena, board, METRIC_TIME);
    for (size_t i = 0; i < contest->rivals.count; i++) {
        const struct rival *const rival = contest->rivals.all[i];
        const struct placing *const placing = ranking.by_rival[i];
        if (contest->rivals.count > MOST_ROWS && i > 0 &&
            !(placing && placing - ranking.all < MOST_ROWS / 2) &&
            !(sized && table->row_count < MOST_ROWS && is_best_trade_off(board, rival, METRIC_OUTPUT)))
            continue;
        struct cell *const row = table_row(arena, table);
        row[NAME] = name_cell(arena, rival);
        row[TIME] = time_cell(arena, board, rival);
        row[GAP] = placing || !timed_entry(board, rival) || rival->fault
                       ? ratio_cell(arena, board, ranking, NULL, rival)
                       : (struct cell){"other output"};
        row[OUTPUT] = sized ? quantity_cell(arena, board, rival, METRIC_OUTPUT) : (struct cell){0};
        row[BYTES] = quantity_cell(arena, board, rival, MEMORY);
    }
    const size_t hidden = contest->rivals.count - table->row_count;
    add_table(document, contest->boards.count > 1 ? capitalised(arena, race_place(arena, board) + 1) : "",
              table);
    if (hidden > 0)
        add_text(document, BLOCK_NOTE,
                 "%zu more are not shown; a run with --out has them all in summary.csv.", hidden);
}

static void add_page(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct board *const sized = board_of_sizes(contest);
    const struct rivals swept = rivals_where(arena, contest, has_labels);
    const char *const label = swept.count > 0 ? swept.all[0]->first->labels.items->name : NULL;
    add_block(document, BLOCK_ROW, "");
    for (size_t i = 0; label && i < smaller(contest->series_count, MOST_CHARTED); i++)
        add_chart(document, line_chart(arena, one_board(arena, main_board(contest->series[i])), swept, label,
                                       METRIC_TIME));
    if (sized && label)
        add_chart(document, line_chart(arena, one_board(arena, sized), swept, label, METRIC_OUTPUT));
    if (sized)
        add_chart(document, scatter_chart(arena, sized, METRIC_OUTPUT));
    add_end(document, BLOCK_ROW);
    add_results(document, contest);
}

/* Plain commands may print more or less for any reason, so their sizes are weighed only in a sweep. */
static bool applies(const struct contest *contest)
{
    return is_sweep(contest) || (is_kind(contest, KIND_IN_PROCESS) && board_of_sizes(contest));
}

const struct answer_kind sweep_answer = {
    applies, {[PART_ANSWER] = add_answer, [PART_TABLE] = add_values, [PART_PAGE] = add_page}};
