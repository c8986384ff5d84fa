#include "bench/report/content/workloads.h"

#include "bench/report/content/failures.h"
#include "bench/report/content/figures.h"
#include "bench/report/content/findings.h"
#include "bench/report/content/tables.h"

/* One workload, in each run that has it. */
struct section {
    struct subject *subjects;
    size_t count;
};

typedef struct chart *chart_maker(struct arena *arena, struct subject subject);

/* A chart for each run, on the same axes; with `by_allocator`, for each allocator as well. */
static void add_facets(struct document *document, struct section section, chart_maker *make,
                       bool by_allocator)
{
    struct chart **charts = NULL;
    size_t count = 0;
    for (size_t i = 0; i < section.count; i++) {
        struct subject subject = section.subjects[i];
        const size_t allocators = subject.contest->allocators.count;
        for (size_t j = 0; j == 0 || (by_allocator && j < allocators); j++) {
            subject.allocator = allocators ? subject.contest->allocators.items[j] : NULL;
            *PUSH(document->arena, charts, count) = make(document->arena, subject);
        }
    }
    share_axes(charts, count);
    for (size_t i = 0; i < count; i++)
        add_chart(document, charts[i]);
}

static void add_charts(struct document *document, struct section section)
{
    const struct contest *const contest = section.subjects->contest;
    if (!contest->on_the_side) {
        add_facets(document, section, time_chart, true);
        add_facets(document, section, memory_chart, false);
        add_facets(document, section, score_chart, false);
        add_facets(document, section, trade_off_chart, false);
    }
    if (contest->kind == RACE_ALLOCATORS)
        add_facets(document, section, allocator_chart, false);
}

/* The shape, with the value in force wherever it has a setting's key in back-ticks. */
static const char *settled_shape(struct arena *arena, const struct workload_note *note)
{
    const char *const settings = format(arena, " %s", note->settings);
    struct string text = string_new(arena);
    for (const char *at = note->shape; *at; at++) {
        const int length = (int)strcspn(at + 1, "`");
        const char *const found =
            *at == '`' && at[1 + length] ? strstr(settings, format(arena, " %.*s=", length, at + 1)) : NULL;
        const char *const value = found ? found + length + 2 : at;
        put_bytes(&text, value, found ? strcspn(value, ",") : 1);
        at += found ? length + 1 : 0;
    }
    return text.text;
}

static void add_description(struct document *document, struct section section)
{
    struct arena *const arena = document->arena;
    const struct workload_note *const note =
        workload_of(section.subjects->contest, section.subjects->series->races[0]);
    struct string text = string_new(arena);
    if (note && *note->shape)
        put_format(&text, "%s.",
                   capitalised(arena, section.count > 1 ? note->shape : settled_shape(arena, note)));
    if (note && *note->exposes)
        put_item(&text, " ", format(arena, "%s %s.", as_strong(arena, "Exposes:"), note->exposes));
    if (note && note->unranked)
        put_item(&text, " ", "It is unranked.");
    for (const struct subject *subject = section.subjects; subject < section.subjects + section.count;
         subject++) {
        const struct workload_note *const own = workload_of(subject->contest, subject->series->races[0]);
        const char *const label = subject->contest->selection->label;
        if (own && *own->settings)
            put_item(&text, " ",
                     format(arena, "%s %s.",
                            as_strong(arena, format(arena, "Settings%s%s:", *label ? " in " : "", label)),
                            as_code(arena, own->settings)));
    }
    if (text.length)
        add_block(document, BLOCK_PARAGRAPH, text.text);
}

/* The labels of the runs that raced this size, or else this rival; empty if all did. */
static const char *only_in(struct arena *arena, struct section section, size_t size,
                           const struct rival *rival)
{
    struct names labels = {0};
    for (const struct subject *subject = section.subjects; subject < section.subjects + section.count;
         subject++)
        if (rival ? rival_entry(showcase(subject->series), rival) != NULL
                  : race_of_size(subject->series, size) != NULL)
            add_once(arena, &labels, subject->contest->selection->label);
    return labels.count < section.count ? listed(arena, labels, " and ") : "";
}

static void add_times(struct arena *arena, struct table *table, struct section section, size_t size)
{
    struct names names = {0};
    for (size_t i = 0; i < section.count; i++)
        for (size_t j = 0; j < section.subjects[i].contest->rival_count; j++) {
            const struct rival *const rival = &section.subjects[i].contest->rivals[j];
            const size_t known = names.count;
            if (add_once(arena, &names, bare_name(arena, rival)) < known)
                continue;
            struct cell *const row = table_row(arena, table);
            struct rival marked = *rival;
            for (size_t k = 0; k < section.count; k++) {
                const struct race *const race = race_of_size(section.subjects[k].series, size);
                const struct entry *const entry = rival_entry(race, rival);
                row[2 + k] = time_cell(arena, race, entry);
                if (entry && !marked.fault)
                    marked.fault = rival_of(section.subjects[k].contest, entry)->fault;
            }
            row[0] = name_cell(arena, &marked);
            row[1] = figure_cell(arena, size ? (double)size : NOT_MEASURED, UNIT_NUMBER);
        }
}

/* Each run's times at the sizes that all have, and no ratio: their rounds were not shared. */
static void add_side_by_side(struct document *document, struct section section)
{
    struct arena *const arena = document->arena;
    const struct series *const first = section.subjects->series;
    struct table *const table = table_new(arena, TABLE_SORTABLE);
    struct stories lone = {0};
    table_column(arena, table, "Implementation", false);
    table_column(arena, table, "Size", true);
    for (const struct subject *subject = section.subjects; subject < section.subjects + section.count;
         subject++) {
        const struct contest *const contest = subject->contest;
        table_column(arena, table, contest->selection->label, true);
        for (size_t i = 0; i < subject->series->race_count; i++) {
            const struct race *const race = subject->series->races[i];
            tell(arena, &lone, size_name(arena, contest, race->size),
                 only_in(arena, section, race->size, NULL));
        }
        for (size_t i = 0; i < contest->rival_count; i++)
            tell(arena, &lone, rival_name(arena, &contest->rivals[i]),
                 only_in(arena, section, 0, &contest->rivals[i]));
    }
    for (size_t i = 0; i < first->race_count; i++)
        if (!*only_in(arena, section, first->races[i]->size, NULL))
            add_times(arena, table, section, first->races[i]->size);
    add_table(document,
              format(arena, "%s in each run, at the sizes that they share", time_title(first->races[0])),
              table);
    if (!table->row_count)
        add_block(document, BLOCK_ITEM, "The runs share no size.");
    for (size_t i = 0; i < lone.told.count; i++)
        add_text(document, BLOCK_ITEM, "Only in %s: %s.", lone.told.items[i],
                 listed(arena, lone.names[i], " and "));
}

static void add_results(struct document *document, const struct subject *subject)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = subject->contest;
    const struct series *const series = subject->series;
    const struct race *const race = showcase(series);
    if (!contest->on_the_side)
        add_table(document, race_title(arena, contest, race),
                  entry_table(arena, contest, series, race, DETAIL_FULL));
    if (contest->kind == RACE_ALLOCATORS)
        add_table(document, format(arena, "What the allocator changes%s", race_place(arena, contest, race)),
                  entry_table(arena, contest, series, race, DETAIL_ALLOCATORS));
    if (contest->on_the_side)
        add_allocator_effect(document, contest);
    add_series_remarks(document, contest, series);
    add_crossovers(document, contest, series);
    if (series->race_count > 1) {
        add_block(document, BLOCK_FOLD, "Every size");
        add_table(document, "", entry_table(arena, contest, series, race, DETAIL_SIZES));
        add_end(document, BLOCK_FOLD);
    }
}

static void add_section(struct document *document, struct section section)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = section.subjects->contest;
    const struct race *const race = section.subjects->series->races[0];
    const char *const name = workload_name(arena, race);
    add_block(document, BLOCK_GROUP, "");
    if (*name || race->from_file)
        add_text(document, BLOCK_SECTION, "%s%s", name, contest->on_the_side ? ", by allocator" : "")
            ->anchor = anchor_of(arena, contest, race);
    if (contest->on_the_side)
        add_block(document, BLOCK_PARAGRAPH,
                  "The same implementations in the same rounds, under each allocator as it ships.");
    else
        add_description(document, section);
    if (section.count == 1 && *contest->selection->label)
        add_text(document, BLOCK_NOTE, "Only %s has this workload.", contest->selection->label);
    if (!race->totals) {
        add_block(document, BLOCK_ROW, "");
        add_charts(document, section);
        add_end(document, BLOCK_ROW);
    }
    add_end(document, BLOCK_GROUP);
    if (section.count > 1)
        add_side_by_side(document, section);
    for (const struct subject *subject = section.subjects; subject < section.subjects + section.count;
         subject++) {
        if (section.count > 1)
            add_text(document, BLOCK_FOLD, "Within %s", subject->contest->selection->label);
        add_results(document, subject);
        if (section.count > 1)
            add_end(document, BLOCK_FOLD);
    }
}

static const struct series *same_series(const struct contest *contest, const struct series *series)
{
    for (size_t i = 0; i < contest->series_count; i++)
        if (series_order(contest->series[i]->races[0], series->races[0]) == 0)
            return contest->series[i];
    return NULL;
}

/* A workload's section stands where the first run that has it puts it. */
void add_workloads(struct document *document, const struct contest *contests, size_t count)
{
    for (const struct contest *contest = contests; contest < contests + count; contest++)
        for (size_t i = 0; i < contest->series_count; i++) {
            struct section section = {0};
            for (const struct contest *other = contests; other < contests + count; other++) {
                const struct series *const series = same_series(other, contest->series[i]);
                if (series)
                    *PUSH(document->arena, section.subjects, section.count) = (struct subject){other, series};
            }
            if (section.count && section.subjects->contest == contest)
                add_section(document, section);
        }
}
