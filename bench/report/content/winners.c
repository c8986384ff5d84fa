#include "bench/report/content/winners.h"

#include "bench/report/base/markup.h"
#include "bench/report/base/units.h"
#include "bench/stats/standings.h"

#include <stdlib.h>

bool is_first(const struct race *race, const struct entry *entry, enum measure measure)
{
    if (measure == BY_TIME)
        return race_is_first(race, entry);
    for (const struct entry *other = race->entries; other < race->entries + race->entry_count; other++)
        if (status_is_timed(other->status) && other->metrics[METRIC_SCORE] >= 0 &&
            other->metrics[METRIC_SCORE] < entry->metrics[METRIC_SCORE])
            return false;
    return entry->metrics[METRIC_SCORE] >= 0;
}

/* What a map's key has to explain. */
struct legend {
    bool *winners; /* for each runner */
    bool shared;
    bool unconfirmed;
};

/* Whether the runner's implementation is first whichever allocator it has. */
static bool is_always_first(const struct contest *contest, const struct race *race,
                            const struct runner *runner, enum measure measure)
{
    for (size_t i = 0; i < contest->allocator_count; i++) {
        const struct entry *const entry =
            timed_entry(race, &(struct runner){runner->note, contest->allocators[i]});
        if (!entry || !is_first(race, entry, measure))
            return false;
    }
    return true;
}

static struct cell winners_cell(struct arena *arena, const struct contest *contest, const struct race *race,
                                enum measure measure, struct legend *legend)
{
    struct string names = string_new(arena);
    for (size_t i = 0; i < contest->runner_count; i++) {
        struct runner runner = contest->runners[i];
        const struct entry *const entry = timed_entry(race, &runner);
        if (!entry || !is_first(race, entry, measure))
            continue;
        if (is_always_first(contest, race, &runner, measure)) {
            if (i > 0 && contest->runners[i - 1].note == runner.note)
                continue;
            runner.allocator = NULL;
        }
        legend->winners[i] = true;
        legend->shared |= names.length > 0;
        put_item(&names, " ", runner_name(arena, &runner));
        if (entry->status == STATUS_UNCONFIRMED) {
            legend->unconfirmed = true;
            put(&names, as_strong(arena, "?"));
        }
    }
    return (struct cell){names.length ? names.text : NULL};
}

static int compare_sizes(const void *first, const void *second)
{
    const size_t a = *(const size_t *)first;
    const size_t b = *(const size_t *)second;
    return (a > b) - (a < b);
}

/* The contest's distinct sizes, in order. */
static size_t *sizes_of(struct arena *arena, const struct contest *contest, size_t *count)
{
    size_t *const sizes = NEW(arena, size_t, contest->race_count);
    for (size_t i = 0; i < contest->race_count; i++)
        sizes[i] = contest->races[i]->size;
    qsort(sizes, contest->race_count, sizeof *sizes, compare_sizes);
    *count = 0;
    for (size_t i = 0; i < contest->race_count; i++)
        if (i == 0 || sizes[i] != sizes[i - 1])
            sizes[(*count)++] = sizes[i];
    return sizes;
}

static void add_key(struct document *document, const struct contest *contest, const struct legend *legend)
{
    struct arena *const arena = document->arena;
    struct string key = string_new(arena);
    const struct implementation_note *last = NULL;
    for (size_t i = 0; i < contest->runner_count; i++)
        if (legend->winners[i] && contest->runners[i].note != last) {
            last = contest->runners[i].note;
            put_item(&key, " ", as_name(arena, last->name, last->place));
        }
    put_item(&key, " · ", legend->shared ? "ties share a cell" : "");
    add_block(document, BLOCK_KEY, key.text);
    if (legend->unconfirmed)
        add_block(document, BLOCK_NOTE, "? marks an answer that nothing else could confirm.");
}

void add_winner_map(struct document *document, const struct contest *contest, enum measure measure)
{
    struct arena *const arena = document->arena;
    size_t size_count;
    const size_t *const sizes = sizes_of(arena, contest, &size_count);
    /* Files each have a size of their own, which would leave a grid empty but for its diagonal. */
    const bool grid = contest->race_count > contest->series_count;

    struct table *const map = table_new(arena, TABLE_MAP);
    table_column(arena, map, grid ? contest->problem->items : "", false);
    for (size_t i = 0; i < (grid ? size_count : 1); i++)
        table_column(arena, map, grid ? figure(arena, (double)sizes[i], UNIT_SIZE) : "first place", false);

    struct legend legend = {NEW(arena, bool, contest->runner_count)};
    for (size_t i = 0; i < contest->series_count; i++) {
        const struct series *const series = contest->series[i];
        struct cell *const row = table_row(arena, map);
        row[0] = (struct cell){series_name(arena, series),
                               grid ? NULL : size_name(arena, contest, series->races[0]->size)};
        size_t column = 0;
        for (size_t j = 0; j < series->race_count; j++) {
            while (grid && sizes[column] < series->races[j]->size)
                column++;
            row[1 + column] = winners_cell(arena, contest, series->races[j], measure, &legend);
        }
    }
    add_block(document, BLOCK_CAPTION,
              measure == BY_TIME ? "Fastest" : format(arena, "Fewest %s", contest->problem->score));
    add_table(document, map);
    add_key(document, contest, &legend);
}
