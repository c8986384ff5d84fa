#include "bench/report/content/workloads.h"

#include "bench/report/base/markup.h"
#include "bench/report/content/failures.h"
#include "bench/report/content/figures.h"
#include "bench/report/content/findings.h"
#include "bench/report/content/tables.h"
#include "bench/stats/standings.h"

#include <stdlib.h>
#include <string.h>

/* One workload, in each run that has it. */
struct section {
    const struct subject *subjects;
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
        const size_t allocators = subject.contest->allocator_count;
        for (size_t j = 0; j == 0 || (by_allocator && j < allocators); j++) {
            subject.allocator = allocators ? subject.contest->allocators[j] : NULL;
            *PUSH(document->arena, charts, count) = make(document->arena, subject);
        }
    }
    share_axes(charts, count);
    for (size_t i = 0; i < count; i++)
        add_chart(document, charts[i]);
}

static struct chart *allocator_facet(struct arena *arena, struct subject subject)
{
    subject.allocator = NULL;
    return allocator_chart(arena, subject);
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
        add_facets(document, section, allocator_facet, false);
}

static void add_description(struct document *document, const struct subject *subject)
{
    const struct problem_note *const problem = subject->contest->problem;
    if (subject->series->from_file && subject->series->kind != RACE_PROCESSES)
        add_block(document, BLOCK_PARAGRAPH,
                  "One file, solved again and again. The processor learns the branches of a small input, so "
                  "these times can be several times lower than on inputs that it has not seen.");
    for (size_t i = 0; i < problem->workload_count && !subject->series->from_file; i++) {
        const struct workload_note *const note = &problem->workloads[i];
        if (strcmp(note->name, subject->series->workload) != 0)
            continue;
        struct string text = string_new(document->arena);
        if (*note->shape)
            put_format(&text, "%s.", capitalised(document->arena, note->shape));
        if (*note->exposes)
            put_item(
                &text, " ",
                format(document->arena, "%s %s.", as_strong(document->arena, "Exposes:"), note->exposes));
        if (text.length)
            add_block(document, BLOCK_PARAGRAPH, text.text);
    }
}

static const struct race *race_of_size(const struct series *series, size_t size)
{
    for (size_t i = 0; i < series->race_count; i++)
        if (series->races[i]->size == size)
            return series->races[i];
    return NULL;
}

static void fill_times(struct arena *arena, struct cell *row, struct section section,
                       const struct runner *runner, size_t size)
{
    row[0] = name_cell(arena, runner);
    for (size_t i = 0; i < section.count; i++) {
        const struct race *const race = race_of_size(section.subjects[i].series, size);
        const struct entry *const entry =
            race ? race_entry(race, runner->note->name, runner->allocator) : NULL;
        if (entry)
            row[1 + i] = time_cell(arena, entry);
    }
}

/* Each run's times at one size, and no ratio: their rounds were not shared. */
static void add_side_by_side(struct document *document, struct section section)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = section.subjects->contest;
    size_t size = SIZE_MAX;
    struct table *const table = table_new(arena, TABLE_SORTABLE);
    table_column(arena, table, "Implementation", false);
    for (size_t i = 0; i < section.count; i++) {
        const size_t shown = showcase(section.subjects[i].series)->size;
        size = shown < size ? shown : size;
        table_column(arena, table, section.subjects[i].contest->source->label, true);
    }
    for (size_t i = 0; i < section.count; i++)
        for (size_t j = 0; j < section.subjects[i].contest->runner_count; j++) {
            const struct runner *const runner = &section.subjects[i].contest->runners[j];
            const struct entry sought = {runner->note->name, runner->allocator};
            bool has_row = false;
            for (size_t earlier = 0; earlier < i; earlier++)
                has_row |= runner_of(section.subjects[earlier].contest, &sought) != NULL;
            if (!has_row)
                fill_times(arena, table_row(arena, table), section, runner, size);
        }
    add_text(document, BLOCK_CAPTION, "Time in each run at %s", size_name(arena, contest, size));
    add_table(document, table);
}

static void add_results(struct document *document, const struct subject *subject)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = subject->contest;
    const struct series *const series = subject->series;
    const struct race *const race = showcase(series);
    const char *const size = size_name(arena, contest, race->size);
    if (!contest->on_the_side) {
        add_text(document, BLOCK_CAPTION, "At %s", size);
        add_table(document, race_table(arena, contest, series, race, DETAIL_FULL));
    }
    if (contest->kind == RACE_ALLOCATORS) {
        add_text(document, BLOCK_CAPTION, "Time with each allocator at %s, against that with %s", size,
                 contest->allocators[0]);
        add_table(document, allocator_table(arena, contest, race));
    }
    if (contest->on_the_side)
        add_allocator_effect(document, contest);
    add_series_failures(document, contest, series);
    add_crossovers(document, contest, series);
    if (series->race_count > 1) {
        add_block(document, BLOCK_FOLD, "Every size");
        add_table(document, series_table(arena, contest, series));
        add_end(document, BLOCK_FOLD);
    }
}

static void add_section(struct document *document, struct section section)
{
    struct arena *const arena = document->arena;
    const struct subject *const first = section.subjects;
    const char *const name = series_name(arena, first->series);
    if (first->contest->on_the_side) {
        add_text(document, BLOCK_SECTION, "%s · %s", first->contest->problem->title, name);
    } else {
        add_block(document, BLOCK_SECTION, name);
        add_description(document, first);
    }
    add_block(document, BLOCK_ROW, "");
    add_charts(document, section);
    if (first->contest->on_the_side && section.count == 1) {
        /* Its one chart leaves room for its table. */
        add_block(document, BLOCK_CARD, "");
        add_results(document, first);
        add_end(document, BLOCK_CARD);
        add_end(document, BLOCK_ROW);
        return;
    }
    add_end(document, BLOCK_ROW);
    if (section.count > 1)
        add_side_by_side(document, section);
    for (const struct subject *subject = first; subject < first + section.count; subject++) {
        const char *const label = subject->contest->source->label;
        if (*label)
            add_text(document, BLOCK_FOLD, "Within %s", label);
        add_results(document, subject);
        if (*label)
            add_end(document, BLOCK_FOLD);
    }
}

/* Earlier runs first, and within a run its own order. */
static int compare_origins(const struct subject *a, const struct subject *b)
{
    if (a->contest != b->contest)
        return a->contest < b->contest ? -1 : 1;
    return (a->series > b->series) - (a->series < b->series);
}

static int compare_workloads(const struct subject *a, const struct subject *b)
{
    return series_order(a->series->races[0], b->series->races[0]);
}

static int compare_subjects(const void *first, const void *second)
{
    const int order = compare_workloads(first, second);
    return order ? order : compare_origins(first, second);
}

static int compare_sections(const void *first, const void *second)
{
    return compare_origins(((const struct section *)first)->subjects,
                           ((const struct section *)second)->subjects);
}

void add_workloads(struct document *document, const struct contest *contests, size_t count)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += contests[i].series_count;
    struct subject *const subjects = NEW(document->arena, struct subject, total);
    struct subject *next = subjects;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < contests[i].series_count; j++)
            *next++ = (struct subject){&contests[i], contests[i].series[j]};
    qsort(subjects, total, sizeof *subjects, compare_subjects);

    struct section *const sections = NEW(document->arena, struct section, total);
    size_t section_count = 0;
    for (size_t i = 0; i < total; i++) {
        if (i == 0 || compare_workloads(&subjects[i - 1], &subjects[i]) != 0)
            sections[section_count++].subjects = &subjects[i];
        sections[section_count - 1].count++;
    }
    qsort(sections, section_count, sizeof *sections, compare_sections);
    for (size_t i = 0; i < section_count; i++)
        add_section(document, sections[i]);
}
