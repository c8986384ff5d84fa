#include "bench/report/content/tables.h"

#include <math.h>

struct cell name_cell(struct arena *arena, const struct rival *rival)
{
    struct string traits = string_new(arena);
    put_item(&traits, ", ", rival->is_design ? "our design" : "");
    put_item(&traits, ", ", rival->note->tuned ? "tuned" : "");
    put_item(&traits, ", ", rival->note->prebuilt ? "prebuilt" : "");
    return (struct cell){rival_name(arena, rival), traits.text};
}

static struct cell figure_cell(struct arena *arena, double value, enum unit unit)
{
    return value < 0 ? (struct cell){0} : (struct cell){figure(arena, value, unit), NULL, true, value};
}

struct cell quantity_cell(struct arena *arena, const struct board *board, const struct rival *rival,
                          enum metric quantity)
{
    return figure_cell(arena, quantity_of(board, rival, quantity).middle, quantity_unit(quantity));
}

struct cell time_cell(struct arena *arena, const struct board *board, const struct rival *rival)
{
    const struct entry *const entry = board->entries[rival->index];
    if (!entry_has_time(entry))
        return (struct cell){absence(entry), entry && !entry->too_slow ? entry->reason : NULL,
                             .tone = entry && entry->status != STATUS_SKIPPED ? TONE_BAD : TONE_FAINT};
    const struct estimate time = quantity_of(board, rival, METRIC_TIME);
    struct cell cell = figure_cell(arena, time.middle, UNIT_TIME);
    cell.aside =
        time.bounded ? figure_range(arena, time.low, time.high, UNIT_TIME) : "too few runs for a range";
    return cell;
}

struct cell gap_cell(struct arena *arena, struct comparison comparison)
{
    static const enum tone tones[] = {[VERDICT_FASTER] = TONE_GOOD, [VERDICT_UNSURE] = TONE_UNDECIDED};
    return (struct cell){gap_words(arena, comparison), gap_range(arena, comparison), true,
                         comparison.ratio.middle, tones[comparison.verdict]};
}

struct cell ratio_cell(struct arena *arena, const struct board *board, struct ranking ranking,
                       const struct rival *reference, const struct rival *rival)
{
    const struct placing *const placing = ranking.by_rival[rival->index];
    if (!placing || ranking.count < 2)
        return (struct cell){0};
    if (reference)
        return gap_cell(arena, gap_between(one_board(arena, board), METRIC_TIME, rival, reference).overall);
    if (placing->standing != STANDING_BEST)
        return gap_cell(arena, placing->gap.overall);
    for (size_t i = 1; i < ranking.count; i++)
        if (ranking.all[i].standing == STANDING_UNDECIDED)
            return (struct cell){"maybe fastest", NULL, true, 1, TONE_UNDECIDED};
    return (struct cell){ranking.all[1].standing == STANDING_TIED ? "tied" : "fastest", NULL, true, 1,
                         TONE_GOOD};
}

struct table *race_table(struct arena *arena, const struct board *board)
{
    enum { NAME, TIME, SPEED, RATIO, SLOWEST, QUANTITIES };
    static const enum metric quantities[] = {METRIC_SCORE, MEMORY};
    const size_t quantity_count = sizeof quantities / sizeof *quantities;
    const struct contest *const contest = board->contest;
    const struct ranking ranking = rank_race(arena, board, METRIC_TIME);
    const struct rival *const reference = reference_of(arena, one_board(arena, board));
    struct table *const table = table_with(arena, TABLE_SORTABLE, "|>|>Speed|Gap|>Slowest test");
    table->columns[NAME].title = rival_noun(contest);
    table->columns[TIME].title = quantity_title(arena, board, METRIC_TIME);
    for (size_t i = 0; i < quantity_count; i++)
        table_column(arena, table, quantity_title(arena, board, quantities[i]), true);
    const struct rivals rivals = in_order(arena, contest->rivals, ranking);
    for (size_t i = 0; i < rivals.count; i++) {
        const struct rival *const rival = rivals.all[i];
        const struct entry *const entry = timed_entry(board, rival);
        if (!board->entries[rival->index])
            continue;
        struct cell *const row = table_row(arena, table);
        row[NAME] = name_cell(arena, rival);
        row[TIME] = time_cell(arena, board, rival);
        row[RATIO] = ratio_cell(arena, board, ranking, reference, rival);
        if (entry && contest->problem->counts_bytes && board->race->size)
            row[SPEED] = (struct cell){speed_figure(arena, board, entry), NULL, true, -row[TIME].key};
        if (board->race->totals)
            row[SLOWEST] = quantity_cell(arena, board, rival, METRIC_SLOWEST);
        if (entry && row[SLOWEST].text)
            row[SLOWEST].text = cell_line(arena, &(struct cell){row[SLOWEST].text, entry->slowest_input});
        for (size_t j = 0; j < quantity_count; j++)
            row[QUANTITIES + j] = quantity_cell(arena, board, rival, quantities[j]);
    }
    return table;
}

static const char *counters_text(struct arena *arena, const struct entry *entry)
{
    struct string text = string_new(arena);
    for (size_t i = 0; i < entry->counter_count; i++)
        put_item(&text, ", ",
                 format(arena, "%s %s", entry->counters[i].name,
                        figure(arena, entry->counters[i].value, UNIT_SIZE)));
    return text.length ? text.text : NULL;
}

struct table *figures_table(struct arena *arena, struct boards series)
{
    enum { NAME, SIZE, CALLS, COUNTERS, TABLES, FIRST_METRIC };
    const struct contest *const contest = series.all[0]->contest;
    struct table *const table =
        table_with(arena, TABLE_SORTABLE, "|>Size|>Timed calls|Counters|>Static tables");
    table->columns[NAME].title = rival_noun(contest);
    for (enum metric metric = 0; metric < METRICS; metric++)
        table_column(arena, table, quantity_title(arena, series.all[0], metric), true);
    for (size_t i = 0; i < series.count; i++)
        for (size_t j = 0; j < contest->rivals.count; j++) {
            const struct board *const board = series.all[i];
            const struct rival *const rival = contest->rivals.all[j];
            if (!timed_entry(board, rival))
                continue;
            struct cell *const row = table_row(arena, table);
            row[NAME].text = rival_name(arena, rival);
            row[SIZE] = figure_cell(arena, board->race->size ? (double)board->race->size : -1, UNIT_NUMBER);
            row[CALLS] = figure_cell(arena, entry_calls(board->entries[j]), UNIT_NUMBER);
            row[COUNTERS].text = counters_text(arena, board->entries[j]);
            if (rival->note->table_bytes)
                row[TABLES] = figure_cell(arena, (double)rival->note->table_bytes, UNIT_BYTES);
            for (enum metric metric = 0; metric < METRICS; metric++)
                row[FIRST_METRIC + metric] = quantity_cell(arena, board, rival, metric);
        }
    return table;
}
