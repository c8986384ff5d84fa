/* Where, along the values of a --set, does the winner change? The first setting is the one that is followed.
 */
#include "bench/report/answers/answers.h"

enum { MOST_TOLD = 4, MOST_CHARTED = 8 };

/* " on tall (9000) at 10k moves", with every label but the first. Winners can be followed from one machine to
 * the next, but the times of a single rival cannot. */
static const char *sweep_place(struct arena *arena, const struct board *board)
{
    const struct labels later = {board->race->labels.count - 1, board->race->labels.items + 1};
    return place_with(arena, board, board->contest->rivals.count > 1 ? without_machine(later) : later);
}

static const char *sweep_title(struct arena *arena, struct boards sweep)
{
    const char *const place = sweep_place(arena, sweep.items[0]);
    return capitalised(arena, place + strspn(place, " "));
}

static const char *sweep_key(struct arena *arena, const struct board *board)
{
    return format(arena, "%zu%s", board->race->size, sweep_place(arena, board));
}

/* A chart has a line for each value of the later settings, and the times of one machine. */
static const char *chart_key(struct arena *arena, const struct board *board)
{
    return format(arena, "%zu%s%s", board->race->size, place_with(arena, board, (struct labels){0}),
                  machine_mark(arena, board));
}

/* The races that have settings. Those of the first workload's largest size come first. */
static struct boards swept_boards(struct arena *arena, const struct contest *contest)
{
    struct boards swept = {0};
    foreach (series, contest->series)
        for (size_t i = series.count; i-- > 0 && without_machine(series.items[i]->race->labels).count;)
            APPEND(arena, swept) = series.items[i];
    return swept;
}

/* "hits=50" */
static const char *setting_of(struct arena *arena, const struct board *board)
{
    return as_code(arena, labels_text(arena, (struct labels){1, board->race->labels.items}, NULL));
}

/* "a is fastest from hits=0 to hits=50, and b at hits=100" */
static const char *winners_along(struct arena *arena, struct boards sweep)
{
    const char *const verb = contest_of(sweep)->rivals.count > 2 ? " is fastest" : " is faster";
    struct names clauses = {0};
    foreach (streak, streaks_of(arena, sweep, false)) {
        const char *const from = setting_of(arena, sweep.items[streak.first]);
        const char *const to = setting_of(arena, sweep.items[streak.last]);
        const char *const values = streak.first == streak.last ? format(arena, "at %s", from)
                                                               : format(arena, "from %s to %s", from, to);
        names_add(arena, &clauses,
                  format(arena, "%s%s %s", streak.winner->name, clauses.count ? "" : verb, values));
    }
    return clauses.count > 0 ? listed(arena, clauses, ", and ") : "none is surely fastest at any value";
}

/* "a takes 10 ns at hits=0, and 20 ns at hits=100" */
static const char *times_along(struct arena *arena, struct boards sweep)
{
    const struct rival *const only = contest_of(sweep)->rivals.items[0];
    return format(arena, "%s takes %s at %s, and %s at %s", only->name,
                  time_cell(arena, sweep.items[0], only).text, setting_of(arena, sweep.items[0]),
                  time_cell(arena, last_board(sweep), only).text, setting_of(arena, last_board(sweep)));
}

static void add_answer(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct board_groups sweeps = group_boards(arena, swept_boards(arena, contest), sweep_key);
    for (size_t i = 0; i < smaller(sweeps.count, MOST_TOLD); i++)
        add_text(document, BLOCK_ANSWER, "%s, %s.", sweep_title(arena, sweeps.items[i]),
                 (contest->rivals.count > 1 ? winners_along : times_along)(arena, sweeps.items[i]));
    if (sweeps.count > MOST_TOLD)
        add_text(document, BLOCK_NOTE, "The report has %zu more such sweeps.", sweeps.count - MOST_TOLD);
}

/* Of the first sweep. */
static void add_values(struct document *document, const struct contest *contest)
{
    enum { SETTING, FASTEST, TIME, NEXT, GAP };
    struct arena *const arena = document->arena;
    const struct board_groups sweeps = group_boards(arena, swept_boards(arena, contest), sweep_key);
    struct table *const table = new_table(arena, TABLE_SORTABLE, "Setting|Fastest|>Time|Next|Gap");
    foreach (board, sweeps.items[0]) {
        const struct ranking ranking = rank_race(arena, board);
        const char *const machine = machine_mark(arena, board);
        struct cell *const row = add_row(table);
        row[SETTING].text = format(arena, "%s%s%s", setting_of(arena, board), *machine ? " " : "", machine);
        if (ranking.count > 0) {
            row[FASTEST].text = contest->rivals.count > 1 ? ranking.items[0].rival->name : NULL;
            row[TIME] = time_cell(arena, board, ranking.items[0].rival);
        }
        if (ranking.count > 1) {
            row[NEXT].text = ranking.items[1].rival->name;
            row[GAP] = gap_cell(arena, ranking.items[1].gap.overall);
        }
    }
    add_table(document, sweeps.count > 1 ? sweep_title(arena, sweeps.items[0]) : "", table);
}

static void add_page(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    struct board_groups charted = group_boards(arena, swept_boards(arena, contest), chart_key);
    charted.count = smaller(charted.count, MOST_CHARTED);
    add_block(document, BLOCK_ROW, "");
    foreach (boards, charted)
        add_chart(document, line_chart(arena, boards, contest->rivals,
                                       boards.items[0]->race->labels.items->name, METRIC_TIME));
    add_end(document, BLOCK_ROW);
    if (contest->boards.count > contest->series.count) {
        add_results(document, contest);
        return;
    }
    add_values(document, contest);
    foreach (board, contest->boards) {
        add_text(document, BLOCK_FOLD, "All%s", board->place);
        add_table(document, "", race_table(arena, board));
        add_end(document, BLOCK_FOLD);
    }
}

static bool applies(const struct contest *contest)
{
    foreach (board, contest->boards) {
        const struct labels labels = without_machine(board->race->labels);
        if (labels.count > 0 && find_dimension(contest->header->dimensions, labels.items->name))
            return was_typed(contest, "--set");
    }
    return false;
}

const struct answer_kind settings_answer = {
    "What does the setting change?",
    applies,
    {[PART_ANSWER] = add_answer, [PART_TABLE] = add_values, [PART_PAGE] = add_page}};
