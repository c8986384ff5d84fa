#include "bench/report/content/summary.h"

#include "bench/report/content/advice.h"
#include "bench/report/content/conditions.h"
#include "bench/report/content/failures.h"
#include "bench/report/content/pairs.h"
#include "bench/report/content/tables.h"
#include "bench/report/content/winners.h"

/* Up to this many races get a table each, and up to this many a row each; more get a row per series. */
enum { MOST_TABLES = 2, MOST_ROWS = 12 };

/* A time or a score with its marks, in a fixed two columns so that the figures line up. */
static struct cell marked_cell(struct arena *arena, const struct race *race, const struct entry *entry,
                               enum measure measure)
{
    if (!entry)
        return (struct cell){0};
    if (!status_is_timed(entry->status))
        return (struct cell){
            entry->status == STATUS_SKIPPED ? "- " : format(arena, "%s ", status_name(entry->status))};
    const struct cell cell = measure == BY_TIME
                                 ? time_cell(arena, entry)
                                 : figure_cell(arena, entry->metrics[METRIC_SCORE], UNIT_NUMBER);
    if (!cell.text)
        return cell;
    return (struct cell){format(arena, "%s%s%s", entry->status == STATUS_UNCONFIRMED ? "?" : "", cell.text,
                                is_first(race, entry, measure) ? "*" : " ")};
}

static void add_grid_rows(struct arena *arena, struct table *table, const struct contest *contest,
                          const struct series *series, const struct race *race, enum measure measure)
{
    for (size_t i = 0; i < contest->allocator_count || i == 0; i++) {
        const char *const allocator = contest->allocator_count ? contest->allocators[i] : NULL;
        struct cell *cell = table_row(arena, table);
        *cell++ = (struct cell){allocator ? format(arena, "%s, %s", series_name(arena, series), allocator)
                                          : series_name(arena, series)};
        *cell++ = figure_cell(arena, (double)race->size, UNIT_SIZE);
        for (size_t j = 0; j < contest->runner_count; j++) {
            const struct implementation_note *const note = contest->runners[j].note;
            if (j == 0 || note != contest->runners[j - 1].note)
                *cell++ = marked_cell(arena, race, race_entry(race, note->name, allocator), measure);
        }
    }
}

/* A row for a race, a column for an implementation. */
static void add_grid(struct document *document, const struct contest *contest, enum measure measure)
{
    struct arena *const arena = document->arena;
    struct table *const table = table_new(arena, TABLE_SORTABLE);
    table_column(arena, table, measure == BY_TIME ? "time" : contest->problem->score, false);
    table_column(arena, table, contest->problem->items, true);
    for (size_t i = 0; i < contest->runner_count; i++)
        if (i == 0 || contest->runners[i].note != contest->runners[i - 1].note)
            table_column(arena, table, format(arena, "%s ", contest->runners[i].note->name), true);

    for (size_t i = 0; i < contest->series_count; i++) {
        const struct series *const series = contest->series[i];
        const struct race *const chosen = showcase(series);
        for (size_t j = 0; j < series->race_count; j++) {
            const struct race *const race = series->races[j];
            if (contest->race_count <= MOST_ROWS || race == chosen ||
                (i == 0 && race->size == contest->problem->judge_size))
                add_grid_rows(arena, table, contest, series, race, measure);
        }
    }
    add_table(document, table);
}

static void add_race_tables(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    for (size_t i = 0; i < contest->series_count; i++)
        for (size_t j = 0; j < contest->series[i]->race_count; j++) {
            const struct race *const race = contest->series[i]->races[j];
            add_block(document, BLOCK_CAPTION, capitalised(arena, race_place(arena, contest, race)));
            add_table(document, race_table(arena, contest, contest->series[i], race, DETAIL_BRIEF));
        }
}

struct document summary_of(struct arena *arena, const struct outline *outline)
{
    struct document document = {arena};
    bool grids = false;
    for (size_t i = 0; i < outline->contest_count; i++) {
        const struct contest *const contest = &outline->contests[i];
        if (!contest->on_the_side) {
            add_block(&document, BLOCK_CHAPTER, contest_name(arena, contest));
            add_headlines(&document, contest);
            add_block(&document, BLOCK_ANSWER, advice(arena, contest));
            if (contest->race_count <= MOST_TABLES) {
                add_race_tables(&document, contest);
            } else {
                grids = true;
                add_grid(&document, contest, BY_TIME);
                if (has_scores(contest))
                    add_grid(&document, contest, BY_SCORE);
            }
        }
        add_contest_failures(&document, contest);
    }
    if (grids)
        add_block(&document, BLOCK_NOTE, "* first, alone or tied   - skipped   ? unconfirmed");
    const char *const noise = noise_outcome(arena, &outline->sources->shown);
    if (noise)
        add_block(&document, BLOCK_NOTE, noise);
    add_shortcomings(&document, outline->sources);
    return document;
}
