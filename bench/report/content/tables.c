#include "bench/report/content/tables.h"

#include "bench/analyse/growth.h"

#include <math.h>
#include <stdlib.h>

/* Processor time is shown for code in a worker only where it differs from the clock's by this factor. */
#define NOTABLE_PROCESSOR_TIME 1.25

/* A table's columns: these, a field for each metric from FIELD_METRICS on, and one for each counter. */
enum field {
    FIELD_NAME = COLUMN_NAME,
    FIELD_SIZE = COLUMN_SIZE,
    FIELD_TIME = COLUMN_TIME,
    FIELD_RATE,
    FIELD_RATIO,
    FIELD_VERDICT,
    FIELD_ROUNDS,
    FIELD_GROWTH,
    FIELD_METRICS,
    FIELD_TABLES = FIELD_METRICS + (int)METRICS,
    FIELD_COUNTERS,
};

#define FIELD_OF(metric) (FIELD_METRICS + (int)METRIC_##metric)

/* The details that leave a field out. */
static const unsigned char hidden[FIELD_COUNTERS] = {
    [FIELD_SIZE] = DETAIL_BRIEF | DETAIL_FULL | DETAIL_ALLOCATORS,
    [FIELD_ROUNDS] = DETAIL_BRIEF | DETAIL_FULL | DETAIL_ALLOCATORS,
    [FIELD_GROWTH] = DETAIL_BRIEF | DETAIL_SIZES | DETAIL_ALLOCATORS,
    [FIELD_OF(SLOWEST)] = DETAIL_SIZES,
    [FIELD_OF(PREPARE)] = DETAIL_BRIEF | DETAIL_SIZES,
    [FIELD_OF(LONGEST)] = DETAIL_BRIEF | DETAIL_SIZES,
    [FIELD_OF(COMPARISONS)] = DETAIL_BRIEF | DETAIL_SIZES,
    [FIELD_OF(HELD)] = DETAIL_BRIEF | DETAIL_SIZES,
    [FIELD_OF(ALLOCATIONS)] = DETAIL_BRIEF | DETAIL_SIZES,
    [FIELD_OF(PREPARED)] = DETAIL_BRIEF | DETAIL_SIZES,
    [FIELD_OF(PAGE_FAULTS)] = DETAIL_BRIEF | DETAIL_SIZES,
    [FIELD_TABLES] = DETAIL_SIZES,
};

struct row {
    const struct contest *contest;
    const struct series *series;
    enum table_detail detail;
    const struct rival *baseline; /* NULL if nothing has a time */
    struct names counters;
    const struct race *race;
    const struct entry *entry;
    const struct rival *rival;
    double order;
};

static struct column column_of(struct arena *arena, const struct row *row, size_t field)
{
    static const char titles[FIELD_COUNTERS][16] = {
        [FIELD_NAME] = "Implementation", [FIELD_SIZE] = "Size",     [FIELD_VERDICT] = "Verdict",
        [FIELD_ROUNDS] = "Rounds",       [FIELD_GROWTH] = "Growth", [FIELD_TABLES] = "Static tables",
    };
    const struct problem_note *const problem = row->contest->problem;
    if (field >= FIELD_COUNTERS)
        return (struct column){row->counters.items[field - FIELD_COUNTERS], true};
    if (field == FIELD_TIME)
        return (struct column){time_title(row->race), true};
    if (field == FIELD_RATE)
        return (struct column){problem->counts_bytes ? "Speed" : format(arena, "Per %s", problem->item),
                               true};
    if (field == FIELD_RATIO && row->detail == DETAIL_ALLOCATORS)
        return (struct column){format(arena, "Time ÷ its own with %s", row->contest->allocators.items[0]),
                               true};
    if (field == FIELD_RATIO)
        return (struct column){
            format(arena, "Time ÷ %s", row->baseline ? rival_name(arena, row->baseline) : ""), true};
    if (field == FIELD_OF(SCORE) && *problem->score)
        return (struct column){capitalised(arena, problem->score), true};
    if (field < FIELD_METRICS || field == FIELD_TABLES)
        return (struct column){titles[field], field != FIELD_NAME && field != FIELD_VERDICT,
                               field == FIELD_TABLES};
    const size_t metric = field - FIELD_METRICS;
    return (struct column){metric_rows[metric].title, true,
                           row->detail == DETAIL_FULL && metric >= METRIC_ITEM_BYTES};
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

struct cell time_cell(struct arena *arena, const struct race *race, const struct entry *entry)
{
    if (!entry_has_time(entry))
        return (struct cell){absence(entry),
                             .tone = entry && entry->status != STATUS_SKIPPED ? TONE_BAD : TONE_FAINT};
    struct cell cell = estimate_cell(arena, shown_time(race, entry), UNIT_TIME);
    if (entry->status == STATUS_UNCONFIRMED)
        cell.aside = format(arena, "%s, unconfirmed", cell.aside);
    return cell;
}

static struct cell rate_cell(struct arena *arena, const struct row *row)
{
    const struct race *const race = row->race;
    const double time = entry_time(row->entry).middle / fmax(1, (double)race->size);
    if (race->size && row->contest->problem->counts_bytes)
        return (struct cell){speed_figure(arena, race, row->entry), NULL, true, 1 / time};
    const bool shown = row->detail == DETAIL_FULL && race->size && is_timed_by_item(race);
    return figure_cell(arena, shown ? time : NOT_MEASURED, UNIT_TIME);
}

/* `baseline` is NULL where it has no time. */
static struct cell verdict_cell(const struct row *row, const struct entry *baseline)
{
    const char *const place = is_first(row->contest, row->race, row->entry, BY_TIME) ? "first place" : NULL;
    if (row->rival->fault)
        return (struct cell){"not judged", .tone = TONE_FAINT};
    if (!baseline)
        return (struct cell){place};
    const enum verdict verdict = compare(METRIC_TIME, row->entry, baseline).verdict;
    return (struct cell){verdict_name(verdict),
                         row->detail & (DETAIL_BRIEF | DETAIL_ALLOCATORS) ? NULL : place,
                         .tone = verdict == VERDICT_FASTER   ? TONE_GOOD
                                 : verdict == VERDICT_SLOWER ? TONE_BAD
                                                             : TONE_PLAIN};
}

static struct cell growth_cell(struct arena *arena, const struct row *row)
{
    const struct growth growth =
        series_growth(row->series, row->entry->implementation, row->rival->allocator);
    if (!growth.measured || row->race->operations > 0)
        return (struct cell){0};
    /* Adding zero turns -0.00 into 0.00. */
    const double exponent = round(growth.exponent.middle * 100) / 100 + 0.0;
    return (struct cell){format(arena, "n^%.2f", exponent), growth_class_name(growth.class), true, exponent};
}

static struct cell metric_cell(struct arena *arena, const struct row *row, enum metric metric)
{
    const struct race *const race = row->race;
    double value = entry_figure(row->entry, metric);
    if (metric == METRIC_CPU && contest_kind_of(race) != RACE_PROCESSES &&
        contest_kind_of(race) != RACE_BENCHMARKS) {
        const double share = value / entry_time(row->entry).middle;
        const bool notable = share > NOTABLE_PROCESSOR_TIME || share < 1 / NOTABLE_PROCESSOR_TIME;
        value = notable && row->detail != DETAIL_SIZES ? share * shown_time(race, row->entry).middle
                                                       : NOT_MEASURED;
    }
    if (metric == METRIC_TIME)
        value = NOT_MEASURED;
    if (metric == METRIC_SCORE && !*row->contest->problem->score)
        value = NOT_MEASURED;
    struct cell cell = figure_cell(arena, value, metric_rows[metric].unit);
    cell.aside = metric == METRIC_SLOWEST && cell.text ? row->entry->slowest_input : NULL;
    return cell;
}

static struct cell counter_cell(struct arena *arena, const struct entry *entry, const char *name)
{
    for (const struct counter *counter = entry->counters; counter != entry->counters + entry->counter_count;
         counter++)
        if (same_text(counter->name, name))
            return (struct cell){figure(arena, counter->value, UNIT_SIZE), NULL, true, counter->value};
    return (struct cell){0};
}

static struct cell measured_cell(struct arena *arena, const struct row *row, size_t field)
{
    const struct entry *const entry = row->entry;
    const struct entry *const baseline = row->baseline ? timed_entry(row->race, row->baseline) : NULL;
    const size_t tables = row->rival->note->table_bytes;
    switch (field) {
    case FIELD_RATE:
        return rate_cell(arena, row);
    case FIELD_RATIO:
        if (!baseline || entry == baseline)
            return figure_cell(arena, baseline ? 1 : NOT_MEASURED, UNIT_RATIO);
        return estimate_cell(arena, compare(METRIC_TIME, entry, baseline).ratio, UNIT_RATIO);
    case FIELD_VERDICT:
        return verdict_cell(row, baseline);
    case FIELD_ROUNDS:
        return figure_cell(arena, (double)entry_rounds(entry), UNIT_NUMBER);
    case FIELD_GROWTH:
        return growth_cell(arena, row);
    case FIELD_TABLES:
        return figure_cell(arena, tables ? (double)tables : NOT_MEASURED, UNIT_BYTES);
    default:
        return field < FIELD_COUNTERS
                   ? metric_cell(arena, row, (enum metric)(field - FIELD_METRICS))
                   : counter_cell(arena, entry, row->counters.items[field - FIELD_COUNTERS]);
    }
}

struct cell name_cell(struct arena *arena, const struct rival *rival)
{
    return (struct cell){rival_name(arena, rival), rival_traits(arena, rival)};
}

struct cell text_cell(const char *text)
{
    return (struct cell){*text ? text : NULL};
}

static struct cell cell_of(struct arena *arena, const struct row *row, size_t field)
{
    if (field < FIELD_COUNTERS && hidden[field] & row->detail)
        return (struct cell){0};
    if (field == FIELD_NAME)
        return name_cell(arena, row->rival);
    if (field == FIELD_SIZE)
        return figure_cell(arena, (double)row->race->size, UNIT_NUMBER);
    if (field != FIELD_TIME)
        return entry_has_time(row->entry) ? measured_cell(arena, row, field) : (struct cell){0};
    struct cell time = time_cell(arena, row->race, row->entry);
    if (row->detail == DETAIL_BRIEF && row->entry->status == STATUS_OK)
        time.aside = NULL;
    return time;
}

static int compare_rows(const void *first, const void *second)
{
    const struct row *const a = first;
    const struct row *const b = second;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return (a->entry > b->entry) - (a->entry < b->entry);
}

static void add_rows(struct arena *arena, struct table *table, struct row common)
{
    const struct race *const race = common.race;
    struct row *const rows = NEW(arena, struct row, race->entry_count);
    for (size_t i = 0; i < race->entry_count; i++) {
        struct row *const row = &rows[i];
        *row = common;
        row->entry = &race->entries[i];
        row->rival = rival_of(common.contest, row->entry);
        row->order = entry_has_time(row->entry) ? entry_time(row->entry).middle : HUGE_VAL;
        if (common.detail == DETAIL_ALLOCATORS) {
            row->baseline = rival_named(common.contest, row->entry->implementation);
            row->order = (double)row->rival->note->place;
        }
    }
    qsort(rows, race->entry_count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < race->entry_count; i++) {
        struct cell *const cells = table_row(arena, table);
        for (size_t column = 0; column < table->column_count; column++)
            cells[column] = cell_of(arena, &rows[i], column);
    }
}

struct table *entry_table(struct arena *arena, const struct contest *contest, const struct series *series,
                          const struct race *race, enum table_detail detail)
{
    const struct entry *const baseline = race_baseline(showcase(series));
    struct row common = {contest, series, detail, baseline ? rival_of(contest, baseline) : NULL,
                         .race = race};
    for (size_t i = 0; i < race->entry_count; i++)
        for (size_t j = 0; j < race->entries[i].counter_count; j++)
            add_once(arena, &common.counters, race->entries[i].counters[j].name);
    struct table *const table = table_new(arena, TABLE_SORTABLE);
    for (size_t field = 0; field < FIELD_COUNTERS + common.counters.count; field++)
        *table_column(arena, table, "", false) = column_of(arena, &common, field);
    for (size_t i = 0; i < series->race_count; i++) {
        common.race = series->races[i];
        if (detail == DETAIL_SIZES || common.race == race)
            add_rows(arena, table, common);
    }
    return table;
}
