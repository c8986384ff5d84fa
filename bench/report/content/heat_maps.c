#include "bench/report/content/heat_maps.h"

#include <math.h>
#include <stdlib.h>

/* What a terminal has room for: cells in words across, sizes, and races in all. */
enum { MOST_WORDY_COLUMNS = 3, MOST_BRIEF_SIZES = 6, MOST_BRIEF_RACES = 12 };

/* The ratio that has the fullest colour. */
#define HOTTEST 30.0

static double heat_of(struct comparison gap)
{
    return fmin(1, log(gap.ratio.middle) / log(HOTTEST));
}

/* The best shows its own figure, and the others how far they are from it. */
static struct cell heat_cell(struct arena *arena, const struct board *board, struct ranking ranking,
                             const struct rival *rival, enum metric metric, bool wordy)
{
    static const enum tone tones[] = {[STANDING_BEST] = TONE_GOOD,
                                      [STANDING_TIED] = TONE_GOOD,
                                      [STANDING_UNDECIDED] = TONE_UNDECIDED,
                                      [STANDING_BEHIND] = TONE_PLAIN};
    const struct placing *const placing = ranking.by_rival[rival->index];
    struct cell cell = timed_entry(board, rival) ? quantity_cell(arena, board, rival, metric)
                                                 : time_cell(arena, board, rival);
    cell.aside = NULL;
    cell.link = board->anchor;
    if (!placing)
        return cell;
    const struct comparison gap = placing->gap.overall;
    cell.tone = tones[placing->standing];
    cell.heat = placing->standing == STANDING_BEHIND ? heat_of(gap) : 0;
    if (placing->standing == STANDING_BEST || metric != METRIC_TIME)
        return cell;
    cell.text = wordy || placing->standing == STANDING_TIED
                    ? gap_words(arena, gap)
                    : format(arena, "%s%s", factor_figure(arena, fmax(1, gap.ratio.middle)),
                             placing->standing == STANDING_UNDECIDED ? "?" : "");
    return cell;
}

static bool has_one_size(struct boards boards)
{
    foreach (board, boards)
        if (board->race->size != boards.items[0]->race->size)
            return false;
    return true;
}

/* What tells the race from the others. The caption has what they share. */
static struct cell race_heading(struct arena *arena, const struct board *board, bool one_size)
{
    struct string name = string_new(arena);
    put(&name, board->contest->series.count == 1 ? board->size_name : board->series_name);
    if (board->contest->series.count > 1 && !one_size && board->race->size && !board->race->from_file)
        put_item(&name, ", ", board->size_figure);
    return (struct cell){name.text, .link = board->anchor};
}

static const char *heat_caption(struct arena *arena, struct boards boards, enum metric metric, bool wordy)
{
    const struct board *const first = boards.items[0];
    const char *shared = "";
    if (has_one_size(boards))
        shared = first->contest->series.count == 1 ? first->place : first->at_size;
    else if (first->contest->series.count == 1 && *first->series_name)
        shared = format(arena, " on %s", first->series_name);
    if (metric != METRIC_TIME || first->contest->rivals.count == 1)
        return format(arena, "%s%s", quantity_title(arena, first, metric), shared);
    return format(arena, "The fastest one's time%s%s, and how %s slower the others are",
                  first->race->operations > 0 ? " per operation" : "", shared, wordy ? "much" : "many times");
}

/* The longer list runs down the rows. The rivals stand in their overall order. */
static void add_heat_map(struct document *document, struct boards boards, enum metric metric)
{
    struct arena *const arena = document->arena;
    struct boards ranked = {0};
    foreach (board, boards)
        if (!board->workload->unranked)
            APPEND(arena, ranked) = board;
    const struct ranking overall =
        rank(arena, ranked.count ? ranked : boards, contest_of(boards)->rivals, metric);
    if (!overall.count)
        return;
    const struct rivals rivals = in_order(arena, contest_of(boards)->rivals, overall);
    const bool races_down = boards.count > rivals.count || rivals.count <= 2;
    const bool wordy = (races_down ? rivals.count : boards.count) <= MOST_WORDY_COLUMNS;
    const bool one_size = has_one_size(boards);
    struct table *const table = new_table(arena, TABLE_HEAT, "");
    if (races_down) {
        foreach (rival, rivals)
            add_column(table, rival->name, true);
        foreach (board, boards)
            *add_row(table) = race_heading(arena, board, one_size);
    } else {
        foreach (board, boards)
            add_column(table, race_heading(arena, board, one_size).text, true);
        foreach (rival, rivals)
            add_row(table)->text = rival->name;
    }
    const char *key = "";
    for (size_t i = 0; i < boards.count; i++) {
        const struct ranking ranking = rank(arena, boards.items[i]->alone, rivals, metric);
        for (size_t j = 0; j < rivals.count; j++) {
            struct cell *const cell = races_down ? &table->rows[i][1 + j] : &table->rows[j][1 + i];
            *cell = heat_cell(arena, boards.items[i], ranking, rivals.items[j], metric, wordy);
            if (cell->tone == TONE_UNDECIDED && !wordy)
                key = " (?: could not tell it from the fastest)";
        }
    }
    add_table(document, format(arena, "%s%s", heat_caption(arena, boards, metric, wordy), key), table);
}

static void add_time_and_score(struct document *document, struct boards boards)
{
    add_block(document, BLOCK_ROW, "");
    add_heat_map(document, boards, METRIC_TIME);
    if (*contest_of(boards)->problem->score)
        add_heat_map(document, boards, METRIC_SCORE);
    add_end(document, BLOCK_ROW);
}

static const char *size_key(struct arena *arena, const struct board *board)
{
    return format(arena, "%zu", board->race->size);
}

static int order_sizes(const void *first, const void *second)
{
    const size_t a = ((const struct boards *)first)->items[0]->race->size;
    const size_t b = ((const struct boards *)second)->items[0]->race->size;
    return (a > b) - (a < b);
}

/* The smallest first. */
static struct board_groups by_size(struct arena *arena, const struct contest *contest)
{
    const struct board_groups sizes = group_boards(arena, contest->boards, size_key);
    qsort(sizes.items, sizes.count, sizeof *sizes.items, order_sizes);
    return sizes;
}

bool is_grid(const struct contest *contest)
{
    return contest->series.count > 1 && contest->series.items[1].count > 1 &&
           !is_kind(contest, KIND_BENCHMARKS);
}

static struct cell duel_cell(struct arena *arena, const struct board *board, const struct rival *one,
                             const struct rival *other)
{
    const struct rival *const absent = timed_entry(board, one) ? other : one;
    if (!timed_entry(board, absent))
        return (struct cell){
            format(arena, "%s: %s", absent->plain_name, absence(board->entries[absent->index])),
            .tone = TONE_FAINT, .link = board->anchor};
    const struct comparison gap = time_gap(board->alone, one, other);
    struct cell cell = gap_cell(arena, gap);
    cell.aside = format(arena, "%s against %s", time_cell(arena, board, one).text,
                        time_cell(arena, board, other).text);
    cell.heat = gap.verdict == VERDICT_SLOWER ? heat_of(gap) : 0;
    cell.link = board->anchor;
    return cell;
}

/* Two rivals: a row for each size, and a column for each workload. False, and nothing, for other contests.
 * With `thinned`, every other size goes if there are many. */
static bool add_duel(struct document *document, const struct contest *contest, bool thinned)
{
    struct arena *const arena = document->arena;
    const struct ranking ranking = rank(arena, contest->boards, contest->rivals, METRIC_TIME);
    if (!is_grid(contest) || contest->rivals.count != 2 || ranking.count != 2)
        return false;
    const bool baseline_leads = ranking.items[0].rival == baseline_of(arena, contest->boards);
    const struct rival *const one = ranking.items[baseline_leads].rival;
    const struct rival *const other = ranking.items[!baseline_leads].rival;
    const struct board_groups sizes = by_size(arena, contest);
    struct table *const table = new_table(arena, TABLE_HEAT, "");
    foreach (series, contest->series)
        add_column(table, series.items[0]->series_name, true);
    for (size_t i = 0; i < sizes.count; i++) {
        if (thinned && sizes.count > MOST_BRIEF_SIZES && i % 2 && i + 1 < sizes.count)
            continue;
        struct cell *const row = add_row(table);
        row[0].text = sizes.items[i].items[0]->size_name;
        foreach (board, sizes.items[i])
            row[1 + board->series] = duel_cell(arena, board, one, other);
    }
    add_table(document, format(arena, "%s against %s", one->name, other->name), table);
    return true;
}

void add_heat_maps(struct document *document, const struct contest *contest)
{
    if (add_duel(document, contest, false))
        return;
    if (!is_grid(contest) || contest->rivals.count == 1) {
        add_time_and_score(document, contest->boards);
        return;
    }
    add_block(document, BLOCK_PANELS, "Size:");
    foreach (boards, by_size(document->arena, contest)) {
        add_block(document, BLOCK_PANEL, boards.items[0]->size_figure)->page_only =
            boards.items[0]->race->size != main_board(contest->boards)->race->size;
        add_time_and_score(document, boards);
        add_end(document, BLOCK_PANEL);
    }
    add_end(document, BLOCK_PANELS);
}

void add_brief_heat_map(struct document *document, const struct contest *contest)
{
    if (add_duel(document, contest, !was_typed(contest, "--sizes")))
        return;
    struct boards main = {0};
    foreach (series, contest->series)
        APPEND(document->arena, main) = main_board(series);
    add_time_and_score(document,
                       contest->boards.count > MOST_BRIEF_RACES && is_grid(contest) ? main : contest->boards);
}
