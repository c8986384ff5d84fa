#include "bench/report/content/tables.h"

#include "bench/report/base/markup.h"
#include "bench/stats/growth.h"
#include "bench/stats/standings.h"

#include <math.h>
#include <stdlib.h>

enum field {
    FIELD_SIZE,
    FIELD_NAME,
    FIELD_TIME,
    FIELD_PER_ITEM,
    FIELD_RATIO,
    FIELD_VERDICT,
    FIELD_ROUNDS,
    FIELD_SCORE,
    FIELD_GROWTH,
    FIELD_COST,
    FIELD_PEAK,
    FIELD_HELD,
    FIELD_ALLOCATIONS,
    FIELD_TABLES,
    FIELD_RESIDENT,
    FIELD_FAULTS,
    FIELD_REASON,
    FIELD_END,
};

struct row {
    const struct contest *contest;
    const struct series *series;
    const struct race *race;
    const struct entry *entry;
    const struct runner *runner;
    const struct entry *baseline;
    double order;
};

const char *capitalised(struct arena *arena, const char *text)
{
    return *text >= 'a' && *text <= 'z' ? format(arena, "%c%s", *text - 'a' + 'A', text + 1) : text;
}

static struct column column_of(struct arena *arena, const struct contest *contest, enum field field)
{
    static const char titles[FIELD_END][20] = {
        [FIELD_SIZE] = "Size",
        [FIELD_NAME] = "Implementation",
        [FIELD_TIME] = "Time",
        [FIELD_RATIO] = "Ratio",
        [FIELD_VERDICT] = "Verdict",
        [FIELD_ROUNDS] = "Rounds",
        [FIELD_GROWTH] = "Growth",
        [FIELD_COST] = "Declared cost",
        [FIELD_PEAK] = "Peak heap",
        [FIELD_HELD] = "Held",
        [FIELD_ALLOCATIONS] = "Allocations",
        [FIELD_TABLES] = "Tables",
        [FIELD_RESIDENT] = "Peak resident",
        [FIELD_FAULTS] = "Page faults",
        [FIELD_REASON] = "Reason",
    };
    if (field == FIELD_PER_ITEM)
        return (struct column){format(arena, "Per %s", contest->problem->item), true};
    if (field == FIELD_SCORE)
        return (struct column){capitalised(arena, contest->problem->score), true};
    return (struct column){titles[field], field != FIELD_NAME && field != FIELD_VERDICT &&
                                              field != FIELD_COST && field != FIELD_REASON};
}

struct cell figure_cell(struct arena *arena, double value, enum unit unit)
{
    return value < 0 ? (struct cell){0} : (struct cell){figure(arena, value, unit), NULL, true, value};
}

static struct cell estimate_cell(struct arena *arena, struct estimate estimate, enum unit unit)
{
    struct cell cell = figure_cell(arena, estimate.middle, unit);
    cell.aside = estimate.bounded ? figure_range(arena, estimate.low, estimate.high, unit) : "too few rounds";
    return cell;
}

struct cell time_cell(struct arena *arena, const struct entry *entry)
{
    if (!status_is_timed(entry->status))
        return (struct cell){status_name(entry->status),
                             .tone = entry->status == STATUS_SKIPPED ? TONE_FAINT : TONE_BAD};
    struct cell cell = estimate_cell(arena, entry_time(entry), UNIT_TIME);
    if (entry->status == STATUS_UNCONFIRMED)
        cell.aside = format(arena, "%s, unconfirmed", cell.aside);
    return cell;
}

static struct cell ratio_cell(struct arena *arena, const struct row *row)
{
    if (row->entry == row->baseline)
        return figure_cell(arena, 1, UNIT_RATIO);
    return estimate_cell(arena, compare_entries(row->entry, row->baseline).ratio, UNIT_RATIO);
}

static enum tone tone_of(enum verdict verdict)
{
    return verdict == VERDICT_FASTER ? TONE_GOOD : verdict == VERDICT_SLOWER ? TONE_BAD : TONE_PLAIN;
}

static struct cell verdict_cell(const struct row *row)
{
    const enum verdict verdict = compare_entries(row->entry, row->baseline).verdict;
    return (struct cell){verdict_name(verdict), race_is_first(row->race, row->entry) ? "first place" : NULL,
                         .tone = tone_of(verdict)};
}

static struct cell growth_cell(struct arena *arena, const struct row *row)
{
    const struct growth growth =
        series_growth(row->series, row->entry->implementation, row->runner->allocator);
    if (!growth.measured)
        return (struct cell){0};
    /* Adding zero turns -0.00 into 0.00. */
    const double exponent = round(growth.exponent.middle * 100) / 100 + 0.0;
    return (struct cell){format(arena, "n^%.2f", exponent), growth_class_name(growth.class), true, exponent};
}

/* Memory that is there before the clock starts. */
static struct cell tables_cell(struct arena *arena, const struct row *row)
{
    const double built = (double)row->runner->note->table_bytes;
    const double prepared = fmax(0, row->entry->metrics[METRIC_PREPARED]);
    struct cell cell = figure_cell(arena, built + prepared > 0 ? built + prepared : NOT_MEASURED, UNIT_BYTES);
    if (prepared > 0)
        cell.aside =
            built > 0 ? format(arena, "%s prepared", figure(arena, prepared, UNIT_BYTES)) : "prepared";
    return cell;
}

static struct cell measured_cell(struct arena *arena, const struct row *row, enum field field)
{
    const struct entry *const entry = row->entry;
    switch (field) {
    case FIELD_PER_ITEM:
        return row->race->size
                   ? figure_cell(arena, entry_time(entry).middle / (double)row->race->size, UNIT_TIME)
                   : (struct cell){0};
    case FIELD_RATIO:
        return ratio_cell(arena, row);
    case FIELD_VERDICT:
        return verdict_cell(row);
    case FIELD_ROUNDS:
        return figure_cell(arena, (double)entry->samples, UNIT_NUMBER);
    case FIELD_SCORE:
        return figure_cell(arena, *row->contest->problem->score ? entry->metrics[METRIC_SCORE] : NOT_MEASURED,
                           UNIT_NUMBER);
    case FIELD_PEAK:
        return figure_cell(arena, entry->metrics[METRIC_PEAK], UNIT_BYTES);
    case FIELD_HELD:
        return figure_cell(arena, entry->metrics[METRIC_HELD], UNIT_BYTES);
    case FIELD_ALLOCATIONS:
        return figure_cell(arena, entry->metrics[METRIC_ALLOCATIONS], UNIT_NUMBER);
    case FIELD_TABLES:
        return tables_cell(arena, row);
    case FIELD_RESIDENT:
        return figure_cell(arena, entry->metrics[METRIC_RESIDENT], UNIT_BYTES);
    case FIELD_FAULTS:
        return figure_cell(arena, entry->metrics[METRIC_PAGE_FAULTS], UNIT_NUMBER);
    default:
        return (struct cell){0};
    }
}

struct cell name_cell(struct arena *arena, const struct runner *runner)
{
    return (struct cell){runner_name(arena, runner), runner_traits(arena, runner)};
}

struct cell text_cell(const char *text)
{
    return (struct cell){*text ? text : NULL};
}

static struct cell cell_of(struct arena *arena, const struct row *row, enum field field)
{
    switch (field) {
    case FIELD_SIZE:
        return figure_cell(arena, (double)row->race->size, UNIT_NUMBER);
    case FIELD_NAME:
        return name_cell(arena, row->runner);
    case FIELD_TIME:
        return time_cell(arena, row->entry);
    case FIELD_GROWTH:
        return growth_cell(arena, row);
    case FIELD_COST:
        return text_cell(row->runner->note->cost);
    case FIELD_REASON:
        return text_cell(row->entry->reason);
    default:
        return status_is_timed(row->entry->status) ? measured_cell(arena, row, field) : (struct cell){0};
    }
}

static int compare_rows(const void *first, const void *second)
{
    const struct row *const a = first;
    const struct row *const b = second;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return (a->entry > b->entry) - (a->entry < b->entry);
}

static void add_rows(struct arena *arena, struct table *table, const enum field *fields, struct row common)
{
    const struct race *const race = common.race;
    struct row *const rows = NEW(arena, struct row, race->entry_count);
    common.baseline = race_baseline(race);
    for (size_t i = 0; i < race->entry_count; i++) {
        struct row *const row = &rows[i];
        *row = common;
        row->entry = &race->entries[i];
        row->runner = runner_of(common.contest, row->entry);
        row->order = status_is_timed(row->entry->status) ? entry_time(row->entry).middle : HUGE_VAL;
    }
    qsort(rows, race->entry_count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < race->entry_count; i++) {
        struct cell *const cells = table_row(arena, table);
        for (size_t column = 0; fields[column] != FIELD_END; column++)
            cells[column] = cell_of(arena, &rows[i], fields[column]);
    }
}

static struct table *table_of(struct arena *arena, const struct contest *contest, const enum field *fields)
{
    struct table *const table = table_new(arena, TABLE_SORTABLE);
    for (; *fields != FIELD_END; fields++) {
        const struct column column = column_of(arena, contest, *fields);
        table_column(arena, table, column.title, column.numeric);
    }
    return table;
}

struct table *race_table(struct arena *arena, const struct contest *contest, const struct series *series,
                         const struct race *race, enum table_detail detail)
{
    static const enum field fields[][FIELD_END] = {
        [DETAIL_BRIEF] = {FIELD_NAME, FIELD_TIME, FIELD_RATIO, FIELD_VERDICT, FIELD_SCORE, FIELD_PEAK,
                          FIELD_TABLES, FIELD_RESIDENT, FIELD_END},
        [DETAIL_FULL] = {FIELD_NAME, FIELD_TIME, FIELD_PER_ITEM, FIELD_RATIO, FIELD_VERDICT, FIELD_SCORE,
                         FIELD_GROWTH, FIELD_COST, FIELD_PEAK, FIELD_HELD, FIELD_ALLOCATIONS, FIELD_TABLES,
                         FIELD_RESIDENT, FIELD_END},
    };
    struct table *const table = table_of(arena, contest, fields[detail]);
    add_rows(arena, table, fields[detail], (struct row){contest, series, race});
    return table;
}

struct table *series_table(struct arena *arena, const struct contest *contest, const struct series *series)
{
    const enum field memory = contest->kind == RACE_PROCESSES    ? FIELD_RESIDENT
                              : contest->kind == RACE_ALLOCATORS ? FIELD_FAULTS
                                                                 : FIELD_PEAK;
    const enum field fields[] = {FIELD_SIZE,   FIELD_NAME,  FIELD_TIME, FIELD_RATIO,  FIELD_VERDICT,
                                 FIELD_ROUNDS, FIELD_SCORE, memory,     FIELD_REASON, FIELD_END};
    struct table *const table = table_of(arena, contest, fields);
    for (size_t i = 0; i < series->race_count; i++)
        add_rows(arena, table, fields, (struct row){contest, series, series->races[i]});
    return table;
}

static struct cell allocator_cell(struct arena *arena, const struct entry *entry, const struct entry *first)
{
    struct cell cell = time_cell(arena, entry);
    if (!first || entry == first || !status_is_timed(entry->status))
        return cell;
    const struct comparison comparison = compare_entries(entry, first);
    cell.aside =
        format(arena, "%s, %s%s", figure(arena, comparison.ratio.middle, UNIT_RATIO),
               verdict_name(comparison.verdict), entry->status == STATUS_UNCONFIRMED ? ", unconfirmed" : "");
    cell.tone = tone_of(comparison.verdict);
    return cell;
}

struct table *allocator_table(struct arena *arena, const struct contest *contest, const struct race *race)
{
    struct table *const table = table_of(arena, contest, (const enum field[]){FIELD_NAME, FIELD_END});
    for (size_t i = 0; i < contest->allocator_count; i++) {
        table_column(arena, table, contest->allocators[i], true);
        table_column(arena, table, column_of(arena, contest, FIELD_FAULTS).title, true);
    }
    for (size_t i = 0; i < contest->runner_count; i++) {
        const struct implementation_note *const note = contest->runners[i].note;
        if (i > 0 && note == contest->runners[i - 1].note)
            continue;
        const struct entry *const first = timed_entry(race, &(struct runner){note, contest->allocators[0]});
        struct cell *const row = table_row(arena, table);
        row[0] = name_cell(arena, &(struct runner){note});
        for (size_t j = 0; j < contest->allocator_count; j++) {
            const struct entry *const entry = race_entry(race, note->name, contest->allocators[j]);
            if (entry) {
                row[1 + 2 * j] = allocator_cell(arena, entry, first);
                row[2 + 2 * j] = figure_cell(arena, entry->metrics[METRIC_PAGE_FAULTS], UNIT_NUMBER);
            }
        }
    }
    return table;
}
