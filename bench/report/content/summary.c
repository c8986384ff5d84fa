#include "bench/report/content/summary.h"

#include "bench/report/content/advice.h"
#include "bench/report/content/conditions.h"
#include "bench/report/content/failures.h"
#include "bench/report/content/grids.h"
#include "bench/report/content/pairs.h"
#include "bench/report/content/tables.h"

/* Up to this many contests are told in full, and up to this many of their races get a table each. */
enum { MOST_IN_FULL = 2, MOST_TABLES = 2, MOST_PAIRS = 6, MOST_NOTES = 4, MOST_RANKED = 3 };

static void add_in_full(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct pairs pairs = pairs_of(arena, contest);
    add_block(document, BLOCK_CHAPTER, contest_name(arena, contest));
    for (size_t i = 0; i < pairs.count && i < MOST_PAIRS; i++)
        add_block(document, BLOCK_ITEM, pair_sentences(arena, &pairs.all[i], false));
    add_block(document, BLOCK_ANSWER, advice(arena, contest));
    add_alternatives(document, contest);
    if (contest->race_count > MOST_TABLES)
        add_grids(document, contest);
    for (size_t i = 0; contest->race_count <= MOST_TABLES && i < contest->series_count; i++)
        for (size_t j = 0; j < contest->series[i]->race_count; j++) {
            const struct race *const race = contest->series[i]->races[j];
            add_table(document, race_title(arena, contest, race),
                      entry_table(arena, contest, contest->series[i], race, DETAIL_BRIEF));
        }
    add_notes(document, contest, MOST_NOTES);
}

/* The advice, and the fastest few in one race. */
static void add_in_brief(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct series *const series = contest->series[0];
    const struct race *const race = showcase(series);
    const struct table *const table = entry_table(arena, contest, series, race, DETAIL_BRIEF);
    struct string times = string_new(arena);
    for (size_t i = 0; i < table->row_count && i < MOST_RANKED; i++)
        put_item(&times, ", ",
                 format(arena, "%s %s", cell_line(arena, &table->rows[i][COLUMN_NAME]),
                        cell_line(arena, &table->rows[i][COLUMN_TIME])));
    add_text(document, BLOCK_CHAPTER, "%s. %s", contest_name(arena, contest), advice(arena, contest));
    add_text(document, BLOCK_ITEM, "Fastest%s%s: %s", race->operations > 0 ? " per operation" : "",
             race_place(arena, contest, race), times.text);
    add_notes(document, contest, 1);
}

struct document summary_of(struct arena *arena, const struct outline *outline)
{
    struct document document = {arena};
    size_t count = 0;
    bool demonstrations = false;
    for (size_t i = 0; i < outline->contest_count; i++) {
        count += !outline->contests[i].on_the_side;
        for (size_t j = 0; j < outline->contests[i].rival_count; j++)
            demonstrations |= outline->contests[i].rivals[j].demonstration;
    }
    const struct pairs leading = count > MOST_IN_FULL ? leading_pairs(arena, outline) : (struct pairs){0};
    for (size_t i = 0; i < leading.count; i++)
        add_block(&document, BLOCK_NOTE, pair_sentences(arena, &leading.all[i], true));
    for (size_t i = 0; i < outline->contest_count; i++)
        if (!outline->contests[i].on_the_side)
            (count > MOST_IN_FULL ? add_in_brief : add_in_full)(&document, &outline->contests[i]);
    if (demonstrations)
        add_block(&document, BLOCK_NOTE,
                  "A demo is cranebench's own demonstration of a design, and is never advised.");
    const char *const noise = noise_outcome(arena, &outline->selections->shown);
    if (noise)
        add_block(&document, BLOCK_NOTE, noise);
    /* Last, where they cannot scroll away. */
    for (size_t i = 0; i < outline->contest_count; i++)
        add_contest_failures(&document, &outline->contests[i]);
    add_shortcomings(&document, outline->selections);
    return document;
}
