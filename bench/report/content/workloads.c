#include "bench/report/content/workloads.h"

#include "bench/analyse/growth.h"
#include "bench/report/content/answers.h"
#include "bench/report/content/grids.h"
#include "bench/report/content/tables.h"

static void add_growth(struct document *document, struct boards boards)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = boards.all[0]->contest;
    const struct race **const races = NEW(arena, const struct race *, boards.count);
    struct stories classes = {0};
    for (size_t i = 0; i < boards.count; i++)
        races[i] = boards.all[i]->race;
    for (size_t i = 0; races[0]->operations <= 0 && i < contest->rivals.count; i++) {
        const struct rival *const rival = contest->rivals.all[i];
        const struct growth growth =
            series_growth(&(struct series){.race_count = boards.count, .races = races},
                          rival->first->implementation, rival->first->allocator);
        tell(arena, &classes, format(arena, "%s (n^%.2f)", rival_name(arena, rival), growth.exponent.middle),
             growth_class_name(growth.class));
    }
    for (size_t i = 0; i < classes.told.count; i++)
        add_text(document, BLOCK_ITEM, "Growth is %s for %s.", classes.told.items[i],
                 listed(arena, classes.names[i], " and "));
}

void add_race_tables(struct document *document, struct boards series)
{
    struct arena *const arena = document->arena;
    add_block(document, BLOCK_ROW, "");
    for (size_t i = 0; i < series.count; i++) {

        add_table(document, race_title(arena, series.all[i]), race_table(arena, series.all[i]))->anchor =
            race_anchor(arena, series.all[i]);
    }
    add_end(document, BLOCK_ROW);
    add_block(document, BLOCK_FOLD, "All that was measured")->page_only = true;
    add_table(document, "", figures_table(arena, series));
    add_end(document, BLOCK_FOLD);
}

/* The first workload's `main` charts stand outside its fold: time, and what is traded for it. */
static void add_charts(struct document *document, struct boards series, bool main, bool others)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = series.all[0]->contest;
    const bool scored = *contest->problem->score;
    const bool traded = scored || contest->problem->advises_libraries;
    add_block(document, BLOCK_ROW, "");
    if (main) {
        add_chart(document, line_chart(arena, series, contest->rivals, NULL, METRIC_TIME));
        add_chart(document, traded ? scatter_chart(arena, main_board(series), scored ? METRIC_SCORE : MEMORY)
                                   : line_chart(arena, series, contest->rivals, NULL, MEMORY));
    }
    if (others && scored)
        add_chart(document, line_chart(arena, series, contest->rivals, NULL, METRIC_SCORE));
    if (others && traded && (series.count > 1 || scored))
        add_chart(document, line_chart(arena, series, contest->rivals, NULL, MEMORY));
    add_end(document, BLOCK_ROW);
}

static void add_workload(struct document *document, struct boards series)
{
    struct arena *const arena = document->arena;
    const struct board *const first = series.all[0];
    const struct workload_note *const workload = first->workload;
    struct string heading = string_new(arena);
    put(&heading, *series_name(arena, first) ? series_name(arena, first) : "Every size");
    put_item(&heading, ": ", workload_shape(arena, workload));
    add_block(document, BLOCK_FOLD, heading.text)->anchor = series_anchor(arena, first);
    if (first->contest->series_count > 1)
        add_block(document, BLOCK_PARAGRAPH, fastest_sentences(arena, series));
    if (*workload->settings)
        add_text(document, BLOCK_NOTE, "Settings: %s.", as_code(arena, workload->settings));
    if (workload->unranked)
        add_block(document, BLOCK_NOTE, "It tests robustness, and stays out of the overall figures.");
    add_charts(document, series, first->series > 0, true);
    add_growth(document, series);
    add_race_tables(document, series);
    add_end(document, BLOCK_FOLD);
}

void add_results(struct document *document, const struct contest *contest)
{
    struct string names = string_new(document->arena);
    if (contest->boards.count == 1) {
        add_race_tables(document, contest->boards);
        add_charts(document, contest->boards, true, true);
        return;
    }
    for (size_t i = 0; i < contest->rivals.count; i++)
        put_item(&names, " ", rival_name(document->arena, contest->rivals.all[i]));
    add_heat_maps(document, contest);
    add_block(document, BLOCK_KEY, names.text);
    add_charts(document, contest->series[0], true, false);
    for (size_t i = 0; i < contest->series_count; i++)
        add_workload(document, contest->series[i]);
}
