#include "bench/report/content/grids.h"

#include "bench/report/content/figures.h"
#include "bench/report/content/names.h"

#include <math.h>

enum { MOST_PRINTED_CELLS = 100 };

/* The ratio that has the fullest colour. */
#define HOTTEST 30.0

struct grid {
    const struct contest *contest;
    size_t race_count;
    const struct race **races;
    bool sizes_differ;
    bool heat; /* ratios to the best; else the figures themselves */
};

static struct cell heat_cell(struct arena *arena, const struct grid *grid, const struct race *race,
                             const struct entry *entry, enum measure measure)
{
    const struct entry *const best = best_entry(grid->contest, race, measure);
    const double score = entry_figure(entry, METRIC_SCORE);
    if (!best || (measure == BY_SCORE && (score < 0 || (score > 0 && entry_figure(best, METRIC_SCORE) == 0))))
        return (struct cell){"n/a", .tone = TONE_FAINT};
    const double ratio = measure == BY_TIME ? compare(METRIC_TIME, entry, best).ratio.middle
                         : score > 0        ? score / entry_figure(best, METRIC_SCORE)
                                            : 1;
    const bool first = is_first(grid->contest, race, entry, measure);
    const char *const text = figure(arena, ratio, UNIT_RATIO);
    return (struct cell){first ? as_strong(arena, text) : text,
                         entry->status == STATUS_OK ? NULL : "unconfirmed",
                         .tone = first ? TONE_GOOD : TONE_PLAIN, .heat = fmin(1, log(ratio) / log(HOTTEST))};
}

/* The last character is the mark or a space, so that the figures line up. */
static struct cell plain_cell(struct arena *arena, const struct grid *grid, const struct race *race,
                              const struct entry *entry, enum measure measure)
{
    const double time = shown_time(race, entry).middle;
    const char *text = figure(arena, time, UNIT_TIME);
    if (measure == BY_SCORE)
        text = entry_figure(entry, METRIC_SCORE) < 0
                   ? ""
                   : figure(arena, entry_figure(entry, METRIC_SCORE), UNIT_NUMBER);
    else if (grid->contest->problem->counts_bytes)
        text = format(arena, "%s, %s", speed_figure(arena, race, entry), text);
    return (struct cell){format(arena, "%s%s%s", entry->status == STATUS_OK ? "" : "?", text,
                                is_first(grid->contest, race, entry, measure) ? "*" : " ")};
}

static struct cell grid_cell(struct arena *arena, const struct grid *grid, const struct race *race,
                             const struct rival *rival, enum measure measure)
{
    const struct entry *const entry = rival_entry(race, rival);
    struct cell cell = {format(arena, "%s%s", absence(entry), grid->heat ? "" : " "),
                        .tone = entry && entry->status != STATUS_SKIPPED ? TONE_BAD : TONE_FAINT};
    if (entry_has_time(entry))
        cell = (grid->heat ? heat_cell : plain_cell)(arena, grid, race, entry, measure);
    cell.link = anchor_of(arena, grid->contest, race);
    return cell;
}

static struct cell race_heading(struct arena *arena, const struct grid *grid, const struct race *race)
{
    const struct workload_note *const workload = workload_of(grid->contest, race);
    struct string name = string_new(arena);
    put(&name, workload_name(arena, race));
    if (grid->sizes_differ && race->size)
        put_item(&name, ", ", size_name(arena, grid->contest, race->size));
    put_item(&name, ", ", workload && workload->unranked ? "unranked" : "");
    return (struct cell){name.text, .link = anchor_of(arena, grid->contest, race)};
}

/* The longer list runs down the rows. */
static struct table *grid_table(struct arena *arena, const struct grid *grid, enum measure measure)
{
    const struct contest *const contest = grid->contest;
    const bool races_down = grid->race_count > contest->rival_count;
    struct table *const table = table_new(arena, TABLE_HEAT);
    table_column(arena, table, "", false);
    for (size_t i = 0; i < (races_down ? contest->rival_count : grid->race_count); i++) {
        const struct cell heading = races_down ? (struct cell){full_name(arena, &contest->rivals[i])}
                                               : race_heading(arena, grid, grid->races[i]);
        table_column(arena, table, format(arena, "%s%s", heading.text, grid->heat ? "" : " "), true)->link =
            heading.link;
    }
    for (size_t i = 0; i < (races_down ? grid->race_count : contest->rival_count); i++) {
        struct cell *const row = table_row(arena, table);
        row[0] = races_down ? race_heading(arena, grid, grid->races[i])
                            : (struct cell){full_name(arena, &contest->rivals[i])};
        for (size_t j = 0; j + 1 < table->column_count; j++)
            row[1 + j] = grid_cell(arena, grid, grid->races[races_down ? i : j],
                                   &contest->rivals[races_down ? j : i], measure);
    }
    return table;
}

static void add_race(struct arena *arena, struct grid *grid, const struct race *race)
{
    *PUSH(arena, grid->races, grid->race_count) = race;
    grid->sizes_differ |= race->size != grid->races[0]->size;
}

static const char *common_size(struct arena *arena, const struct grid *grid)
{
    return grid->sizes_differ ? "" : at_size(arena, grid->contest, grid->races[0]);
}

/* A grid for each size, the smallest first. Files and benchmarks have sizes of their own, and share one grid.
 */
static struct grid *grids_by_size(struct arena *arena, const struct contest *contest, size_t *count)
{
    struct grid *grids = NULL;
    const bool apart = contest->race_count > contest->series_count && contest->kind != RACE_BENCHMARKS;
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct race *const race = contest->races[i];
        size_t at = 0;
        while (apart && at < *count && grids[at].races[0]->size < race->size)
            at++;
        if (at == *count || (apart && grids[at].races[0]->size != race->size)) {
            struct grid *slot = PUSH(arena, grids, *count);
            for (; slot > grids + at; slot--)
                *slot = slot[-1];
            *slot = (struct grid){contest, .heat = true};
        }
        add_race(arena, &grids[at], race);
    }
    return grids;
}

static size_t times_in(const struct grid *grid)
{
    size_t count = 0;
    for (size_t i = 0; i < grid->race_count; i++)
        for (size_t j = 0; j < grid->races[i]->entry_count; j++)
            count += entry_has_time(&grid->races[i]->entries[j]);
    return count;
}

static void add_heat_row(struct document *document, const struct grid *grid, bool chosen)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = grid->contest;
    const char *const size = common_size(arena, grid);
    add_block(document, BLOCK_ROW, "");
    add_table(document, format(arena, "Time ÷ the best time%s", size), grid_table(arena, grid, BY_TIME));
    if (has_scores(contest))
        add_table(document,
                  format(arena, "%s ÷ the fewest%s", capitalised(arena, contest->problem->score), size),
                  grid_table(arena, grid, BY_SCORE));
    struct chart *const chart = time_and_memory_chart(arena, contest, grid->races[0]);
    if (chart)
        chart->page_only = !chosen;
    add_chart(document, chart);
    add_end(document, BLOCK_ROW);
}

void add_heat_maps(struct document *document, const struct contest *contest)
{
    size_t count = 0;
    const struct grid *const grids = grids_by_size(document->arena, contest, &count);
    if (count == 1) {
        add_heat_row(document, grids, true);
        return;
    }
    /* It opens at the largest size whose map is nearly as full as any. */
    size_t chosen = 0;
    for (size_t i = 0, most = 0; i < count; i++) {
        const size_t times = times_in(&grids[i]);
        most = times > most ? times : most;
        chosen = 5 * times >= 4 * most ? i : chosen;
    }
    add_block(document, BLOCK_PANELS, "Size:");
    for (size_t i = 0; i < count; i++) {
        add_block(document, BLOCK_PANEL, size_figure(document->arena, contest, grids[i].races[0]->size))
            ->chosen = i == chosen;
        add_heat_row(document, &grids[i], i == chosen);
        add_end(document, BLOCK_PANEL);
    }
    add_end(document, BLOCK_PANELS);
}

void add_grids(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    struct grid grid = {contest};
    for (size_t i = 0; i < contest->series_count; i++)
        for (size_t j = 0; j < contest->series[i]->race_count; j++) {
            const struct race *const race = contest->series[i]->races[j];
            if (contest->race_count * contest->rival_count <= MOST_PRINTED_CELLS ||
                race == showcase(contest->series[i]) ||
                (i == 0 && race->size == contest->problem->judge_size))
                add_race(arena, &grid, race);
        }
    if (!grid.race_count)
        return;
    add_table(document,
              format(arena, "%s%s (* first or tied, ? unconfirmed)", time_title(contest->races[0]),
                     common_size(arena, &grid)),
              grid_table(arena, &grid, BY_TIME));
    if (has_scores(contest))
        add_table(document, capitalised(arena, contest->problem->score), grid_table(arena, &grid, BY_SCORE));
}
