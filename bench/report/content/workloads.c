#include "bench/report/content/workloads.h"

#include "bench/analyse/growth.h"
#include "bench/report/content/winners.h"

static void add_growth(struct document *document, struct boards boards)
{
    struct arena *const arena = document->arena;
    const struct race **const races = NEW(arena, const struct race *, boards.count);
    const struct series series = {.race_count = boards.count, .races = races};
    struct remarks classes = {0};
    for (size_t i = 0; i < boards.count; i++)
        races[i] = boards.items[i]->race;
    foreach (rival, contest_of(boards)->rivals) {
        const struct growth growth =
            series_growth(&series, rival->first->implementation, rival->first->allocator);
        add_remark(arena, &classes, format(arena, "%s (n^%.2f)", rival->name, growth.exponent.middle),
                   growth_class_name(growth.class));
    }
    foreach (class, classes)
        add_text(document, BLOCK_ITEM, "Growth is %s for %s.", class.text,
                 listed(arena, class.subjects, " and "));
}

/* A table for each race of the series, which is where links to those races lead; then all figures, folded. */
static void add_race_tables(struct document *document, struct boards series)
{
    add_block(document, BLOCK_ROW, "");
    foreach (board, series)
        add_table(document, board->title, race_table(document->arena, board))->anchor = board->anchor;
    add_end(document, BLOCK_ROW);
    add_block(document, BLOCK_FOLD, "All that was measured")->page_only = true;
    add_table(document, "", figures_table(document->arena, series));
    add_end(document, BLOCK_FOLD);
}

/* The main charts are of time, and of what is traded for it. The first workload has them outside its fold. */
enum chart_choice { MAIN_CHARTS = 1, OTHER_CHARTS = 2, ALL_CHARTS = MAIN_CHARTS | OTHER_CHARTS };

static void add_charts(struct document *document, struct boards series, enum chart_choice choice)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = contest_of(series);
    const bool scored = *contest->problem->score;
    const bool traded = scored || contest->problem->advises_libraries;
    add_block(document, BLOCK_ROW, "");
    if (choice & MAIN_CHARTS) {
        add_chart(document, line_chart(arena, series, contest->rivals, NULL, METRIC_TIME));
        add_chart(document, traded ? scatter_chart(arena, main_board(series), scored ? METRIC_SCORE : MEMORY)
                                   : line_chart(arena, series, contest->rivals, NULL, MEMORY));
    }
    if (choice & OTHER_CHARTS && scored)
        add_chart(document, line_chart(arena, series, contest->rivals, NULL, METRIC_SCORE));
    if (choice & OTHER_CHARTS && traded && (series.count > 1 || scored))
        add_chart(document, line_chart(arena, series, contest->rivals, NULL, MEMORY));
    add_end(document, BLOCK_ROW);
}

static void add_workload(struct document *document, struct boards series)
{
    struct arena *const arena = document->arena;
    const struct board *const first = series.items[0];
    struct string heading = string_new(arena);
    put(&heading, *first->series_name ? first->series_name : "Every size");
    put_item(&heading, ": ", workload_shape(arena, first, true));
    add_block(document, BLOCK_FOLD, heading.text)->anchor = first->series_anchor;
    if (first->contest->series.count > 1)
        add_block(document, BLOCK_PARAGRAPH, winner_sentences(arena, series));
    if (*first->workload->settings)
        add_text(document, BLOCK_NOTE, "Settings: %s.", as_code(arena, first->workload->settings));
    if (first->workload->unranked)
        add_block(document, BLOCK_NOTE, "It tests robustness, and stays out of the overall figures.");
    add_charts(document, series, first->series > 0 ? ALL_CHARTS : OTHER_CHARTS);
    if (first->race->operations <= 0)
        add_growth(document, series);
    add_race_tables(document, series);
    add_end(document, BLOCK_FOLD);
}

void add_results(struct document *document, const struct contest *contest)
{
    if (contest->boards.count == 1) {
        add_race_tables(document, contest->boards);
        add_charts(document, contest->boards, ALL_CHARTS);
        return;
    }
    struct string names = string_new(document->arena);
    foreach (rival, contest->rivals)
        put_item(&names, " ", rival->name);
    add_heat_maps(document, contest);
    add_block(document, BLOCK_KEY, names.text);
    add_charts(document, contest->series.items[0], MAIN_CHARTS);
    foreach (series, contest->series)
        add_workload(document, series);
}
