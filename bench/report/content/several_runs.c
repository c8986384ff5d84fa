#include "bench/report/content/several_runs.h"

#include "bench/report/content/tables.h"

static bool are_fellows(const struct contest *one, const struct contest *other)
{
    return same_text(one->problem->name, other->problem->name) && is_kind(one, other->kind) &&
           one->by_allocator == other->by_allocator;
}

/* NULL if the contest has no such race. */
static const struct board *same_race(const struct contest *contest, const struct race *race)
{
    for (size_t i = 0; i < contest->boards.count; i++) {
        const struct race *const own = contest->boards.all[i]->race;
        if (own->size == race->size && same_text(own->workload, race->workload) &&
            same_text(own->variant, race->variant) &&
            labels_order(without_machine(own->labels), without_machine(race->labels)) == 0)
            return contest->boards.all[i];
    }
    return NULL;
}

/* At the series' main size, or else the largest that every run has. False if they share none. */
static bool find_shared(struct contests runs, struct boards series, const struct board **found)
{
    for (size_t at = series.count + 1; at-- > 0;) {
        const struct race *const race = (at == series.count ? main_board(series) : series.all[at])->race;
        size_t count = 0;
        while (count < runs.count && (found[count] = same_race(runs.all[count], race)))
            count++;
        if (count == runs.count)
            return true;
    }
    return false;
}

static void add_times(struct document *document, struct contests runs, const struct board *const *boards)
{
    struct arena *const arena = document->arena;
    struct table *const table = table_with(arena, TABLE_SORTABLE, rival_noun(runs.all[0]));
    struct names names = {0};
    for (size_t i = 0; i < runs.count; i++)
        table_column(arena, table, runs.all[i]->selection->label, true);
    for (size_t i = 0; i < runs.count; i++)
        for (size_t j = 0; j < runs.all[i]->rivals.count; j++) {
            const struct rival *const rival = runs.all[i]->rivals.all[j];
            const size_t row = add_once(arena, &names, rival->name);
            if (row == table->row_count || rival->fault)
                (row == table->row_count ? table_row(arena, table) : table->rows[row])->text =
                    rival_name(arena, rival);
            table->rows[row][1 + i] = time_cell(arena, boards[i], rival);
        }
    add_table(
        document,
        format(arena, "%s%s", quantity_title(arena, boards[0], METRIC_TIME), race_place(arena, boards[0])),
        table);
}

void add_side_by_side(struct document *document, struct contests contests, size_t index)
{
    struct arena *const arena = document->arena;
    struct contests runs = {1, contests.all + index};
    while (index + runs.count < contests.count && are_fellows(runs.all[0], runs.all[runs.count]))
        runs.count++;
    if (runs.count == 1 || (index > 0 && are_fellows(contests.all[index - 1], runs.all[0])))
        return;
    const struct board **const shared = NEW(arena, const struct board *, runs.count);
    add_text(document, BLOCK_CHAPTER, "%s, side by side", runs.all[0]->problem->title)->anchor =
        format(arena, "%s.side-by-side", contest_anchor(arena, runs.all[0]));
    add_text(document, BLOCK_NOTE, "The runs were timed apart, so no ratio is given; %s takes one.",
             as_code(arena, "cranebench compare"));
    add_block(document, BLOCK_ROW, "");
    for (size_t i = 0; i < runs.count; i++) {
        struct chart *const chart =
            line_chart(arena, *runs.all[i]->series, runs.all[i]->rivals, NULL, METRIC_TIME);
        if (chart)
            chart->name = format(arena, "%s side by side", chart->name);
        add_chart(document, chart);
    }
    add_end(document, BLOCK_ROW);
    add_block(document, BLOCK_ROW, "");
    for (size_t i = 0; i < runs.all[0]->series_count; i++)
        if (find_shared(runs, runs.all[0]->series[i], shared))
            add_times(document, runs, shared);
    add_end(document, BLOCK_ROW);
}
