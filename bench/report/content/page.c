#include "bench/report/content/page.h"

#include "bench/report/base/markup.h"
#include "bench/report/content/advice.h"
#include "bench/report/content/conditions.h"
#include "bench/report/content/failures.h"
#include "bench/report/content/findings.h"
#include "bench/report/content/pairs.h"
#include "bench/report/content/tables.h"
#include "bench/report/content/winners.h"
#include "bench/report/content/workloads.h"

#include <string.h>

static void add_narrowing(struct document *document, const char *what, const char *const *filter)
{
    struct arena *const arena = document->arena;
    struct string names = string_new(arena);
    for (; filter && *filter; filter++)
        put_item(&names, ", ", as_code(arena, harmless(arena, *filter)));
    if (names.length)
        add_text(document, BLOCK_NOTE, "Only these %s are shown: %s.", what, names.text);
}

static void add_opening(struct document *document, const struct outline *outline,
                        const struct report_options *options)
{
    struct arena *const arena = document->arena;
    add_block(document, BLOCK_TITLE, "Which should I use?");
    for (size_t i = 0; i < outline->source_count; i++) {
        const struct source *const source = &outline->sources[i];
        const struct run_header *const header = &source->shown.header;
        struct string line = string_new(arena);
        put(&line, *source->label ? as_code(arena, source->label) : "cranebench");
        put_item(&line, " · ", counted(arena, source->stored->race_count, "race", "races"));
        put_item(&line, " · ", header->machine.processor);
        put_item(&line, " · ", header->build.compiler);
        put_item(&line, " · ", format(arena, "%.*s", (int)strcspn(header->started, "T"), header->started));
        add_block(document, BLOCK_NOTE, line.text);
    }
    add_narrowing(document, "implementations", options->implementations);
    add_narrowing(document, "workloads", options->workloads);
    for (size_t i = 0; i < outline->source_count; i++) {
        const struct source *const source = &outline->sources[i];
        add_shortcomings(document, source);
        for (size_t j = 0; j < source->shown.header.warning_count; j++)
            add_text(document, BLOCK_WARNING, "%s%s%s", source->label, *source->label ? ": " : "",
                     source->shown.header.warnings[j]);
    }
}

/* One line for all the cards, for a reader who sees only the first of them. */
static void add_short_answer(struct document *document, const struct outline *outline)
{
    struct arena *const arena = document->arena;
    struct string answers = string_new(arena);
    size_t count = 0;
    for (size_t i = 0; i < outline->contest_count; i++) {
        const struct contest *const contest = &outline->contests[i];
        if (contest->on_the_side)
            continue;
        put_item(&answers, " ",
                 format(arena, "%s: %s.", contest_name(arena, contest), short_advice(arena, contest)));
        count++;
    }
    if (count > 1 && outline->source_count == 1)
        add_text(document, BLOCK_ANSWER, "%s %s", as_strong(arena, "Fastest."), answers.text);
}

static void add_card(struct document *document, const struct contest *contest)
{
    add_block(document, BLOCK_CARD, "");
    add_block(document, BLOCK_SECTION, contest_name(document->arena, contest));
    add_block(document, BLOCK_ANSWER, advice(document->arena, contest));
    add_headlines(document, contest);
    add_winner_map(document, contest, BY_TIME);
    if (has_scores(contest))
        add_winner_map(document, contest, BY_SCORE);
    add_alternatives(document, contest);
    add_highlights(document, contest);
    if (contest->kind == RACE_ALLOCATORS)
        add_allocator_effect(document, contest);
    add_contest_failures(document, contest);
    add_end(document, BLOCK_CARD);
}

static bool is_listed(const struct implementation_note *const *notes, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(notes[i]->name, name) == 0)
            return true;
    return false;
}

static void add_implementations(struct document *document, const struct contest *contests, size_t count)
{
    struct arena *const arena = document->arena;
    struct table *const table = table_new(arena, TABLE_SORTABLE);
    table_column(arena, table, "Implementation", false);
    table_column(arena, table, "Idea", false);
    table_column(arena, table, "Declared cost", false);
    table_column(arena, table, "Tables", true);
    const struct implementation_note **notes = NULL;
    size_t note_count = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < contests[i].runner_count; j++) {
            const struct implementation_note *const note = contests[i].runners[j].note;
            if (is_listed(notes, note_count, note->name))
                continue;
            *PUSH(arena, notes, note_count) = note;
            struct cell *const row = table_row(arena, table);
            row[0] = name_cell(arena, &(struct runner){note});
            row[1] = text_cell(note->idea);
            row[2] = text_cell(note->cost);
            row[3] =
                figure_cell(arena, note->table_bytes ? (double)note->table_bytes : NOT_MEASURED, UNIT_BYTES);
        }
    add_table(document, table);
}

/* How many contests from `first` on show the same thing, each for another run. */
static size_t group_size(const struct outline *outline, const struct contest *first)
{
    const struct contest *end = first + 1;
    while (end < outline->contests + outline->contest_count && end->kind == first->kind &&
           end->on_the_side == first->on_the_side && strcmp(end->problem->name, first->problem->name) == 0)
        end++;
    return (size_t)(end - first);
}

/* Problems stand side by side; where there are several runs, each problem's runs do. */
static void add_cards(struct document *document, const struct outline *outline)
{
    for (size_t i = 0, count; i < outline->contest_count; i += count) {
        count =
            outline->source_count > 1 ? group_size(outline, &outline->contests[i]) : outline->contest_count;
        if (outline->contests[i].on_the_side)
            continue;
        add_block(document, BLOCK_ROW, "");
        for (size_t j = i; j < i + count; j++)
            if (!outline->contests[j].on_the_side)
                add_card(document, &outline->contests[j]);
        add_end(document, BLOCK_ROW);
    }
}

static void add_chapter(struct document *document, const struct contest *contests, size_t count)
{
    add_block(document, BLOCK_CHAPTER, contest_title(document->arena, contests));
    if (*contests->problem->summary)
        add_block(document, BLOCK_PARAGRAPH, contests->problem->summary);
    if (contests->kind == RACE_PROCESSES)
        add_block(
            document, BLOCK_PARAGRAPH,
            "These times are for whole processes: starting, reading the input, solving and printing. They "
            "cannot be compared with times taken inside a process.");
    add_implementations(document, contests, count);
    add_workloads(document, contests, count);
}

static void add_chapters(struct document *document, const struct outline *outline, bool on_the_side)
{
    bool opened = false;
    for (size_t i = 0, count; i < outline->contest_count; i += count) {
        const struct contest *const first = &outline->contests[i];
        count = group_size(outline, first);
        if (first->on_the_side != on_the_side)
            continue;
        if (!on_the_side) {
            add_chapter(document, first, count);
            continue;
        }
        if (!opened) {
            add_block(document, BLOCK_CHAPTER, "Allocators");
            add_block(
                document, BLOCK_PARAGRAPH,
                "The same implementations under each allocator, in the same rounds. Here every allocator "
                "runs with the settings that it ships with.");
        }
        opened = true;
        add_workloads(document, first, count);
    }
}

static void add_term(struct document *document, const char *term, const char *meaning)
{
    add_text(document, BLOCK_ITEM, "%s %s", as_strong(document->arena, term), meaning);
}

static void add_glossary(struct document *document, const struct outline *outline)
{
    add_block(document, BLOCK_CHAPTER, "How to read this");
    add_term(document, "Time",
             "is the median over the rounds for one input, with its 99% interval. A ratio is a time over the "
             "baseline's in the same rounds. A factor in a sentence is the cautious end of its interval.");
    add_term(
        document, "Verdicts",
        format(
            document->arena,
            "are faster or slower only when the whole interval lies beyond %g%%, same when it lies within, "
            "and otherwise unsure. Entries that cannot be told from the fastest share first place. The error "
            "rate of at most 1%% is for each comparison, so among hundreds a close one may be wrong.",
            VERDICT_MARGIN * 100));
    add_term(
        document, "Growth",
        "is the measured exponent of the whole time over the larger sizes. Leaving the cache raises it.");
    add_term(
        document, "Peak heap",
        "is the most bytes requested and live at once. Held is what jemalloc set aside for them. Tables are "
        "built before the clock starts, and are in neither.");
    add_term(document, "Tuned",
             "code is written for speed, where the rest is written plainly. A prepared implementation does "
             "part of its work before the clock starts. An unconfirmed one was timed where nothing else "
             "could finish to "
             "confirm its answer.");
    if (outline->source_count > 1)
        add_term(document, "Separate runs",
                 "share no rounds, so their times stand side by side and no ratio is taken between them.");
}

struct document page_of(struct arena *arena, const struct outline *outline,
                        const struct report_options *options)
{
    struct document document = {arena};
    add_opening(&document, outline, options);
    add_short_answer(&document, outline);
    add_cards(&document, outline);
    add_chapters(&document, outline, false);
    add_chapters(&document, outline, true);
    add_conditions(&document, outline);
    if (outline->contest_count)
        add_glossary(&document, outline);
    return document;
}
