#include "bench/report/content/several_runs.h"

#include "bench/report/content/race_charts.h"
#include "bench/report/content/tables.h"

static bool differ_in_run_alone(const struct contest *one, const struct contest *other)
{
    return same_text(one->problem->name, other->problem->name) && is_kind(one, other->kind) &&
           one->by_allocator == other->by_allocator;
}

/* The race with the same input in each of the runs that has one. */
static struct boards in_each_run(struct arena *arena, struct contests runs, const struct race *race)
{
    struct boards found = {0};
    foreach (run, runs)
        foreach (board, run->boards)
            if (board->race->size == race->size && same_text(board->race->workload, race->workload) &&
                same_text(board->race->variant, race->variant) &&
                labels_order(without_machine(board->race->labels), without_machine(race->labels)) == 0) {
                APPEND(arena, found) = board;
                break;
            }
    return found;
}

/* At the series' main size, or else the largest that every run has. Nothing if they share none. */
static void add_times(struct document *document, struct contests runs, struct boards series)
{
    struct arena *const arena = document->arena;
    struct boards shared = in_each_run(arena, runs, main_board(series)->race);
    for (size_t i = series.count; i-- > 0 && shared.count < runs.count;)
        shared = in_each_run(arena, runs, series.items[i]->race);
    if (shared.count == 0 || shared.count < runs.count)
        return;
    struct table *const table = new_table(arena, TABLE_SORTABLE, runs.items[0]->noun);
    struct names names = {0};
    foreach (run, runs)
        add_column(table, run->selection->label, true);
    for (size_t i = 0; i < runs.count; i++)
        foreach (rival, runs.items[i]->rivals) {
            const size_t index = add_once(arena, &names, rival->plain_name);
            struct cell *const row = index < table->row_count ? table->rows[index] : add_row(table);
            if (!row[0].text || rival->fault)
                row[0].text = rival->name;
            row[1 + i] = time_cell(arena, shared.items[i], rival);
        }
    const struct board *const first = shared.items[0];
    add_table(document, format(arena, "%s%s", quantity_title(arena, first, METRIC_TIME), first->place),
              table);
}

void add_side_by_side(struct document *document, struct contests chapters, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    struct contests runs = {0};
    foreach (other, chapters)
        if (differ_in_run_alone(contest, other))
            APPEND(arena, runs) = other;
    if (runs.count < 2 || runs.items[0] != contest)
        return;
    add_text(document, BLOCK_CHAPTER, "%s, side by side", contest->problem->title)->anchor =
        format(arena, "%s.side-by-side", contest->anchor);
    add_text(document, BLOCK_NOTE, "The runs were timed apart, so no ratio is given; %s takes one.",
             as_code(arena, "cranebench compare"));
    add_block(document, BLOCK_ROW, "");
    foreach (run, runs) {
        struct chart *const chart = line_chart(arena, run->series.items[0], run->rivals, NULL, METRIC_TIME);
        if (chart)
            chart->run = format(arena, "%s side by side", chart->run);
        add_chart(document, chart);
    }
    add_end(document, BLOCK_ROW);
    add_block(document, BLOCK_ROW, "");
    foreach (series, contest->series)
        add_times(document, runs, series);
    add_end(document, BLOCK_ROW);
}
