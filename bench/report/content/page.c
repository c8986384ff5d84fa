#include "bench/report/content/page.h"

#include "bench/report/content/advice.h"
#include "bench/report/content/conditions.h"
#include "bench/report/content/failures.h"
#include "bench/report/content/figures.h"
#include "bench/report/content/findings.h"
#include "bench/report/content/grids.h"
#include "bench/report/content/tables.h"
#include "bench/report/content/terms.h"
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

/* "PROBLEM, default profile, 2027-01-02 12:27" */
static const char *run_name(struct arena *arena, const struct selection *selection)
{
    const struct run_header *const header = &selection->shown.header;
    const size_t day = strcspn(header->started, "T");
    struct string name = string_new(arena);
    put(&name, selection->label);
    if (header->problem_count > 1)
        put_item(&name, ", ", format(arena, "%zu problems", header->problem_count));
    else if (header->problem_count)
        put_item(&name, ", ", header->problems->name);
    put_item(&name, ", ", *header->profile ? format(arena, "%s run", header->profile) : "");
    put_item(&name, ", ", format(arena, "%.*s", (int)day, header->started));
    put_item(&name, " ", header->started[day] ? format(arena, "%.5s UTC", header->started + day + 1) : "");
    return name.text;
}

/* What is wrong comes before any result. */
static void add_opening(struct document *document, const struct outline *outline,
                        const struct report_options *options)
{
    struct arena *const arena = document->arena;
    struct string name = string_new(arena);
    add_block(document, BLOCK_TITLE, PAGE_HEADING);
    for (size_t i = 0; i < outline->contest_count; i++)
        add_contest_failures(document, &outline->contests[i]);
    for (size_t i = 0; i < outline->selection_count; i++) {
        const struct selection *const selection = &outline->selections[i];
        const struct run_header *const header = &selection->shown.header;
        add_gate(document, selection);
        add_shortcomings(document, selection);
        for (size_t j = 0; j < header->warning_count; j++)
            add_text(document, BLOCK_WARNING, "%s%s%s", selection->label, *selection->label ? ": " : "",
                     header->warnings[j]);
        struct string line = string_new(arena);
        put_format(&line, "%s · %s", run_name(arena, selection), header->machine.processor);
        put_item(&line, " · ", selection->compilers);
        add_block(document, BLOCK_NOTE, line.text);
        put_item(&name, " · ", run_name(arena, selection));
    }
    document->name = format(arena, "%s · cranebench", name.text);
    add_narrowing(document, "implementations", options->implementations);
    add_narrowing(document, "workloads", options->workloads);
}

static void add_cards(struct document *document, const struct outline *outline)
{
    struct arena *const arena = document->arena;
    const struct pairs pairs = leading_pairs(arena, outline);
    add_block(document, BLOCK_ROW, "");
    for (const struct pair *pair = pairs.all; pair != pairs.all + pairs.count; pair++) {
        add_block(document, BLOCK_CARD, "");
        add_text(document, BLOCK_CALLOUT, "%s: %s", contest_name(arena, pair->contest),
                 pair_sentences(arena, pair, true))
            ->aside = pair_figure(arena, pair);
        add_chart(document, pair_chart(arena, pair));
        add_end(document, BLOCK_CARD);
    }
    add_end(document, BLOCK_ROW);
}

static void add_answers(struct document *document, const struct outline *outline)
{
    struct arena *const arena = document->arena;
    struct table *const table = table_new(arena, TABLE_FACTS);
    table_column(arena, table, "", false);
    table_column(arena, table, "", false);
    for (size_t i = 0; i < outline->contest_count; i++) {
        const struct contest *const contest = &outline->contests[i];
        if (contest->on_the_side)
            continue;
        struct cell *const row = table_row(arena, table);
        row[0] = (struct cell){contest_name(arena, contest), .link = anchor_of(arena, contest, NULL)};
        row[1].text = advice(arena, contest);
    }
    add_table(document, "", table);
}

/* Each implementation once, whatever its allocators and runs. */
static struct rival *implementations_of(struct arena *arena, const struct contest *contests, size_t count,
                                        size_t *found)
{
    size_t room = 0;
    for (size_t i = 0; i < count; i++)
        room += contests[i].rival_count;
    struct rival *const rivals = NEW(arena, struct rival, room);
    struct names names = {0};
    for (size_t i = 0; i < count; i++)
        for (const struct rival *rival = contests[i].rivals;
             rival < contests[i].rivals + contests[i].rival_count; rival++) {
            const size_t index = add_once(arena, &names, rival->note->name);
            if (index == *found)
                rivals[(*found)++] = *rival;
            rivals[index].allocator = NULL;
            rivals[index].fault = rival->fault ? rival->fault : rivals[index].fault;
        }
    return rivals;
}

static void add_implementations(struct document *document, const struct selection *selection,
                                const struct rival *rivals, size_t count)
{
    static const char titles[][16] = {"Implementation", "Idea",    "Declared cost",
                                      "Traits",         "Library", "Compiler"};
    struct arena *const arena = document->arena;
    struct table *const table = table_new(arena, TABLE_SORTABLE);
    bool described = false;
    for (size_t i = 0; i < sizeof titles / sizeof *titles; i++)
        table_column(arena, table, titles[i], false);
    for (const struct rival *rival = rivals; rival != rivals + count; rival++) {
        const struct implementation_note *const note = rival->note;
        struct cell *const row = table_row(arena, table);
        row[0] = name_cell(arena, rival);
        row[1] = text_cell(note->idea);
        row[2] = text_cell(note->cost);
        row[3] = text_cell(note->traits);
        row[4] = (struct cell){*note->library ? note->library : NULL, note->library_version};
        row[5] = text_cell(strcmp(note->compiler, selection->compilers) ? note->compiler : "");
        for (size_t i = 1; i < table->column_count; i++)
            described |= row[i].text != NULL;
    }
    if (described)
        add_table(document, "", table);
}

/* How many contests from `first` on show the same thing, each for another run. */
static size_t group_size(const struct outline *outline, const struct contest *first)
{
    const struct contest *end = first + 1;
    while (end < outline->contests + outline->contest_count && end->kind == first->kind &&
           end->on_the_side == first->on_the_side && same_text(end->problem->name, first->problem->name))
        end++;
    return (size_t)(end - first);
}

static void add_overview(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct pairs pairs = pairs_of(arena, contest);
    if (*contest->selection->label)
        add_text(document, BLOCK_SECTION, "In %s", contest->selection->label);
    if (!contest->races[0]->totals)
        add_heat_maps(document, contest);
    add_block(document, BLOCK_NOTE, clock_words(contest));
    if (contest->selection->shown.header.problem_count > 1)
        add_block(document, BLOCK_ITEM, advice(arena, contest));
    for (size_t i = 0; contest->race_count > 1 && i < pairs.count; i++)
        add_block(document, BLOCK_ITEM, pair_sentences(arena, &pairs.all[i], false));
    add_alternatives(document, contest);
    if (contest->kind == RACE_ALLOCATORS)
        add_allocator_effect(document, contest);
}

static void add_chapter(struct document *document, const struct contest *contests, size_t count)
{
    struct arena *const arena = document->arena;
    size_t rival_count = 0;
    const struct rival *const rivals = implementations_of(arena, contests, count, &rival_count);
    struct string names = string_new(arena);
    for (size_t i = 0; i < rival_count; i++)
        put_item(&names, " ", rival_name(arena, &rivals[i]));
    add_block(document, BLOCK_CHAPTER, contest_title(arena, contests))->anchor =
        anchor_of(arena, contests, NULL);
    if (*contests->problem->summary)
        add_block(document, BLOCK_PARAGRAPH, contests->problem->summary);
    if (!contests->races[0]->totals)
        add_block(document, BLOCK_KEY, names.text);
    for (size_t i = 0; i < count; i++)
        add_overview(document, &contests[i]);
    add_implementations(document, contests->selection, rivals, rival_count);
}

struct document page_of(struct arena *arena, const struct outline *outline,
                        const struct report_options *options)
{
    struct document document = {arena};
    add_opening(&document, outline, options);
    add_cards(&document, outline);
    add_answers(&document, outline);
    add_evidence(&document, outline);
    for (size_t i = 0, count; i < outline->contest_count; i += count) {
        count = group_size(outline, &outline->contests[i]);
        if (!outline->contests[i].on_the_side)
            add_chapter(&document, &outline->contests[i], count);
        add_workloads(&document, &outline->contests[i], count);
    }
    add_conditions(&document, outline);
    if (outline->contest_count)
        add_terms(&document, outline);
    return document;
}
