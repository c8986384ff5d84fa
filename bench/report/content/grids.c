#include "bench/report/content/grids.h"

#include "bench/report/content/tables.h"

#include <math.h>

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
    static const enum tone tones[] = {TONE_GOOD, TONE_GOOD, TONE_UNDECIDED, TONE_PLAIN};
    const struct placing *const placing = ranking.by_rival[rival->index];
    struct cell cell = timed_entry(board, rival) ? quantity_cell(arena, board, rival, metric)
                                                 : time_cell(arena, board, rival);
    cell.aside = NULL;
    cell.link = race_anchor(arena, board);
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
    for (size_t i = 1; i < boards.count; i++)
        if (boards.all[i]->race->size != boards.all[0]->race->size)
            return false;
    return true;
}

static struct cell race_heading(struct arena *arena, struct boards boards, const struct board *board)
{
    const struct race *const race = board->race;
    const bool one_series = board->contest->series_count == 1;
    struct string name = string_new(arena);
    put(&name, one_series ? "" : series_name(arena, board));
    if (one_series || (!has_one_size(boards) && race->size && !race->from_file))
        put_item(&name, ", ", (one_series ? size_name : size_figure)(arena, board));
    return (struct cell){name.text, .link = race_anchor(arena, board)};
}

static const char *heat_caption(struct arena *arena, struct boards boards, enum metric metric, bool wordy)
{
    const struct board *const first = boards.all[0];
    const char *const place =
        first->contest->series_count == 1 ? race_place(arena, first) : at_size(arena, first);
    const char *const where = has_one_size(boards) ? place
                              : first->contest->series_count == 1 && *series_name(arena, first)
                                  ? format(arena, " on %s", series_name(arena, first))
                                  : "";
    if (metric != METRIC_TIME)
        return format(arena, "%s%s", quantity_title(arena, first, metric), where);
    return format(arena, "The fastest one's time%s%s, and how %s slower the others are",
                  first->race->operations > 0 ? " per operation" : "", where, wordy ? "much" : "many times");
}

/* The longer list runs down the rows. The rivals stand in their overall order. */
static void add_heat_map(struct document *document, struct boards boards, enum metric metric)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = boards.all[0]->contest;
    const struct ranking overall = rank(arena, ranked_boards(arena, boards), contest->rivals, metric);
    const struct rivals rivals = in_order(arena, contest->rivals, overall);
    const bool races_down = boards.count > rivals.count || rivals.count <= 2;
    const size_t columns = races_down ? rivals.count : boards.count;
    const bool wordy = columns <= MOST_WORDY_COLUMNS;
    bool doubts = false;
    if (!overall.count)
        return;
    struct table *const table = table_with(arena, TABLE_HEAT, "");
    for (size_t i = 0; i < columns; i++)
        table_column(arena, table,
                     races_down ? rival_name(arena, rivals.all[i])
                                : race_heading(arena, boards, boards.all[i]).text,
                     true);
    for (size_t i = 0; i < (races_down ? boards.count : rivals.count); i++)
        *table_row(arena, table) = races_down ? race_heading(arena, boards, boards.all[i])
                                              : (struct cell){rival_name(arena, rivals.all[i])};
    for (size_t i = 0; i < boards.count; i++) {
        const struct ranking ranking = rank_race(arena, boards.all[i], metric);
        for (size_t j = 0; j < rivals.count; j++) {
            struct cell *const cell = races_down ? &table->rows[i][1 + j] : &table->rows[j][1 + i];
            *cell = heat_cell(arena, boards.all[i], ranking, rivals.all[j], metric, wordy);
            doubts |= cell->tone == TONE_UNDECIDED && !wordy;
        }
    }
    add_table(document,
              format(arena, "%s%s", heat_caption(arena, boards, metric, wordy),
                     doubts ? " (?: could not tell it from the fastest)" : ""),
              table);
}

static void add_maps(struct document *document, struct boards boards)
{
    add_block(document, BLOCK_ROW, "");
    add_heat_map(document, boards, METRIC_TIME);
    if (*boards.all[0]->contest->problem->score)
        add_heat_map(document, boards, METRIC_SCORE);
    add_end(document, BLOCK_ROW);
}

/* The races of the next size that is at least `least`; none after the last. */
static struct boards next_size(struct arena *arena, const struct contest *contest, size_t least)
{
    struct boards found = {0};
    for (size_t i = 0; i < contest->boards.count; i++) {
        const struct board *const board = contest->boards.all[i];
        if (board->race->size < least || (found.count && board->race->size > found.all[0]->race->size))
            continue;
        if (found.count && board->race->size < found.all[0]->race->size)
            found = (struct boards){0};
        *PUSH(arena, found.all, found.count) = board;
    }
    return found;
}

/* Whether the races make a grid of workloads and sizes. A benchmark's arguments are its own. */
static bool has_curves(const struct contest *contest)
{
    return contest->series_count > 1 && contest->series[1].count > 1 && !is_kind(contest, KIND_BENCHMARKS);
}

static struct cell duel_cell(struct arena *arena, const struct board *board, const struct rival *one,
                             const struct rival *other)
{
    const struct gap gap = gap_between(one_board(arena, board), METRIC_TIME, one, other);
    const struct rival *const absent = timed_entry(board, one) ? other : one;
    struct cell cell = {format(arena, "%s: %s", absent->name, absence(board->entries[absent->index])),
                        .tone = TONE_FAINT};
    if (gap.races) {
        cell = gap_cell(arena, gap.overall);
        cell.aside = format(arena, "%s against %s", time_cell(arena, board, one).text,
                            time_cell(arena, board, other).text);
        cell.heat = gap.overall.verdict == VERDICT_SLOWER ? heat_of(gap.overall) : 0;
    }
    cell.link = race_anchor(arena, board);
    return cell;
}

/* Two rivals: a row for each size, and a column for each workload. False, and nothing, for other contests.
 * With `thinned`, every other size goes if there are many. */
static bool add_duel(struct document *document, const struct contest *contest, bool thinned)
{
    struct arena *const arena = document->arena;
    const struct ranking ranking = rank(arena, contest->boards, contest->rivals, METRIC_TIME);
    if (!has_curves(contest) || contest->rivals.count != 2 || ranking.count != 2)
        return false;
    const bool turned = ranking.all->rival == reference_of(arena, contest->boards);
    const struct rival *const one = ranking.all[turned].rival;
    const struct rival *const other = ranking.all[!turned].rival;
    struct table *const table = table_with(arena, TABLE_HEAT, "");
    for (size_t i = 0; i < contest->series_count; i++)
        table_column(arena, table, series_name(arena, contest->series[i].all[0]), true);
    for (struct boards boards = next_size(arena, contest, 0); boards.count;
         boards = next_size(arena, contest, boards.all[0]->race->size + 1)) {
        struct cell *const row = table_row(arena, table);
        row[0].text = size_name(arena, boards.all[0]);
        for (size_t i = 0; i < boards.count; i++)
            row[1 + boards.all[i]->series] = duel_cell(arena, boards.all[i], one, other);
    }
    if (thinned && table->row_count > MOST_BRIEF_SIZES) {
        for (size_t i = 0; i <= table->row_count / 2; i++)
            table->rows[i] = table->rows[smaller(2 * i, table->row_count - 1)];
        table->row_count = table->row_count / 2 + 1;
    }
    add_table(document, format(arena, "%s against %s", rival_name(arena, one), rival_name(arena, other)),
              table);
    return true;
}

void add_heat_maps(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    if (add_duel(document, contest, false))
        return;
    if (!has_curves(contest) || contest->rivals.count == 1) {
        add_maps(document, contest->boards);
        return;
    }
    add_block(document, BLOCK_PANELS, "Size:");
    for (struct boards boards = next_size(arena, contest, 0); boards.count;
         boards = next_size(arena, contest, boards.all[0]->race->size + 1)) {
        add_block(document, BLOCK_PANEL, size_figure(arena, boards.all[0]))->page_only =
            boards.all[0]->race->size != main_board(contest->boards)->race->size;
        add_maps(document, boards);
        add_end(document, BLOCK_PANEL);
    }
    add_end(document, BLOCK_PANELS);
}

void add_brief_grid(struct document *document, const struct contest *contest)
{
    if (add_duel(document, contest, !was_typed(contest, "--sizes")))
        return;
    struct boards shown = {0};
    for (size_t i = 0; i < contest->series_count; i++)
        *PUSH(document->arena, shown.all, shown.count) = main_board(contest->series[i]);
    add_maps(document,
             contest->boards.count <= MOST_BRIEF_RACES || !has_curves(contest) ? contest->boards : shown);
}
