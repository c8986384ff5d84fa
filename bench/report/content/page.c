#include "bench/report/content/page.h"

#include "bench/report/content/answers.h"
#include "bench/report/content/checks.h"
#include "bench/report/content/conditions.h"
#include "bench/report/content/pairs.h"
#include "bench/report/content/several_runs.h"
#include "bench/report/content/tables.h"

/* A name has one colour throughout a problem, in every run. The pairs on the cards get the first two, which
 * differ most. */
static void choose_colours(struct arena *arena, const struct outline *outline, struct pairs pairs)
{
    struct names names = {0};
    for (size_t i = 0; i < outline->contests.count; i++) {
        const struct contest *const contest = outline->contests.all[i];
        if (i > 0 && !same_text(contest->problem->name, outline->contests.all[i - 1]->problem->name))
            names = (struct names){0};
        for (size_t j = 0; j < pairs.count; j++)
            if (pairs.all[j].contest == contest) {
                add_once(arena, &names, pairs.all[j].faster->name);
                add_once(arena, &names, pairs.all[j].slower->name);
            }
        for (size_t j = 0; j < contest->rivals.count; j++)
            contest->rivals.all[j]->place = add_once(arena, &names, contest->rivals.all[j]->name);
    }
}

static void add_narrowing(struct document *document, const char *what, const char *const *filter)
{
    struct string names = string_new(document->arena);
    for (; filter && *filter; filter++)
        put_item(&names, ", ", as_code(document->arena, harmless(document->arena, *filter)));
    if (names.length)
        add_text(document, BLOCK_NOTE, "Only these %s are shown: %s.", what, names.text);
}

/* Whether all was checked and right comes before any result. */
static void add_opening(struct document *document, const struct outline *outline)
{
    struct arena *const arena = document->arena;
    struct string name = string_new(arena);
    bool clean = false;
    const char *const checked = checked_sentence(arena, outline, &clean);
    add_block(document, BLOCK_TITLE, PAGE_HEADING);
    for (size_t i = 0; i < outline->selection_count; i++) {
        const struct selection *const selection = &outline->selections[i];
        add_text(document, BLOCK_NOTE, "%s · %s · %s", run_name(arena, selection),
                 selection->shown.header.machine.processor, selection->compilers);
        put_item(&name, " · ", run_name(arena, selection));
    }
    document->name = format(arena, "%s · cranebench", name.text);
    add_block(document, clean ? BLOCK_GOOD_NEWS : BLOCK_BAD_NEWS, checked);
    add_failures(document, outline);
    for (size_t i = 0; i < outline->selection_count; i++) {
        const struct selection *const selection = &outline->selections[i];
        add_shortcomings(document, selection);
        for (size_t j = 0; j < selection->shown.header.warning_count; j++)
            add_text(document, BLOCK_WARNING, "%s%s%s", selection->label, *selection->label ? ": " : "",
                     selection->shown.header.warnings[j]);
        add_gate(document, selection);
    }
}

/* A card shows the first workload, so it would mislead where another one has the opposite winner. */
static bool suits_card(const struct pair *pair)
{
    const struct gap gap = gap_between(pair->contest->boards, METRIC_TIME, pair->faster, pair->slower);
    const bool own = is_own(pair->faster) || is_own(pair->slower);
    return pair->contest->series->count > 1 &&
           !(own && gap.at_worst.verdict == VERDICT_SLOWER && gap.worst->series > 0);
}

static void add_answers(struct document *document, struct contests contests, struct pairs pairs)
{
    for (size_t i = 0; contests.count <= MOST_IN_FULL && i < contests.count; i++) {
        if (contests.count > 1)
            add_block(document, BLOCK_CAPTION, contest_name(document->arena, contests.all[i]));
        add_part(document, contests.all[i], PART_ANSWER);
    }
    add_block(document, BLOCK_ROW, "");
    for (size_t i = 0; i < pairs.count; i++)
        if (suits_card(&pairs.all[i]) || contests.count > MOST_IN_FULL)
            add_card(document, &pairs.all[i]);
    add_end(document, BLOCK_ROW);
    if (contests.count > MOST_IN_FULL)
        add_overviews(document, contests);
}

/* The workloads and the libraries that are not in the results. */
static void add_omissions(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    const struct problem_note *const problem = contest->problem;
    const struct run *const run = &contest->selection->whole;
    struct names workloads = {0};
    struct names libraries = {0};
    for (size_t i = 0; i < problem->workload_count; i++) {
        bool raced = false;
        for (const struct race *race = run->races; race < run->races + run->race_count; race++)
            raced |= same_text(race->problem, problem->name) &&
                     same_text(race->workload, problem->workloads[i].name);
        if (!raced)
            names_add(arena, &workloads, as_code(arena, problem->workloads[i].name));
    }
    for (size_t i = 0; i < problem->absent_count; i++)
        add_once(
            arena, &libraries,
            format(arena, "%s (%s)", problem->absent[i].name, as_code(arena, problem->absent[i].package)));
    if (workloads.count)
        add_text(document, BLOCK_NOTE, "Workloads that were not run: %s.", names_joined(arena, &workloads));
    if (libraries.count)
        add_text(document, BLOCK_NOTE, "Not installed, so not run: %s.", names_joined(arena, &libraries));
}

static void add_descriptions(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    struct table *const table =
        table_with(arena, TABLE_SORTABLE, "Name|What it is|Cost|Traits|Library|Compiler");
    for (size_t i = 0; i < contest->rivals.count; i++) {
        const struct implementation_note *const note = contest->rivals.all[i]->note;
        const char *const texts[] = {
            note->idea, note->cost, note->traits,
            *note->library ? format(arena, "%s %s", note->library, note->library_version) : "",
            same_text(note->compiler, contest->selection->compilers) ? "" : note->compiler};
        if (!*note->idea && !*texts[4])
            continue;
        struct cell *const row = table_row(arena, table);
        row[0] = name_cell(arena, contest->rivals.all[i]);
        for (size_t j = 0; j < sizeof texts / sizeof *texts; j++)
            row[1 + j].text = *texts[j] ? texts[j] : NULL;
    }
    if (!table->row_count)
        return;
    add_block(document, BLOCK_FOLD, "What each name stands for");
    add_table(document, "", table);
    add_end(document, BLOCK_FOLD);
}

static void keep_folds_to_page(struct document *document, size_t start)
{
    size_t depth = 0;
    for (struct block *block = document->blocks + start; block < document->blocks + document->block_count;
         block++) {
        block->page_only |= block->kind == BLOCK_FOLD;
        depth += block->kind == BLOCK_FOLD;
        depth -= block->kind == BLOCK_END && block->ends == BLOCK_FOLD;
        if (block->chart)
            block->chart->page_only = depth > 0;
    }
}

/* Where there are many, each repeats its answer, and report.md leaves out what is folded. */
static void add_chapter(struct document *document, const struct contest *contest, bool one_of_many)
{
    struct arena *const arena = document->arena;
    const struct pairs pairs = headline_pairs(arena, contest);
    const size_t start = document->block_count;
    struct string about = string_new(arena);
    put(&about, contest->problem->summary);
    put_item(&about, " ", timed_in_full(arena, contest));
    add_block(document, BLOCK_CHAPTER, contest_name(arena, contest))->anchor = contest_anchor(arena, contest);
    add_block(document, BLOCK_NOTE, about.text);
    if (one_of_many)
        add_part(document, contest, PART_ANSWER);
    add_part(document, contest, PART_PAGE);
    add_why_sections(document, contest);
    add_part(document, contest, PART_EXTRA);
    if (contest->side) {
        add_block(document, BLOCK_FOLD, "Other allocators");
        add_part(document, contest->side, PART_EXTRA);
        add_end(document, BLOCK_FOLD);
    }
    if (pairs.count && contest->boards.count > 1) {
        add_block(document, BLOCK_FOLD, "Design against design");
        for (size_t i = 0; i < pairs.count; i++)
            add_block(document, BLOCK_ITEM, pair_sentence(arena, &pairs.all[i], false));
        add_end(document, BLOCK_FOLD);
    }
    add_descriptions(document, contest);
    add_cautions(document, contest, one_of_many ? 2 : SIZE_MAX);
    add_omissions(document, contest);
    if (one_of_many)
        keep_folds_to_page(document, start);
}

struct document page_of(struct arena *arena, const struct outline *outline,
                        const struct report_options *options)
{
    const struct contests contests = outline->leading;
    const bool several = outline->selection_count > 1;
    const struct pairs pairs = several ? (struct pairs){0} : leading_pairs(arena, outline);
    struct document document = {arena};
    choose_colours(arena, outline, pairs);
    add_opening(&document, outline);
    add_narrowing(&document, "implementations", options->implementations);
    add_narrowing(&document, "workloads", options->workloads);
    if (several)
        add_run_facts(&document, outline, true);
    else
        add_answers(&document, contests, pairs);
    add_evidence(&document, outline);
    for (size_t i = 0; i < contests.count; i++) {
        add_side_by_side(&document, contests, i);
        add_chapter(&document, contests.all[i], several || contests.count > MOST_IN_FULL);
    }
    add_conditions(&document, outline);
    if (several)
        share_axes(document.charts, document.chart_count);
    return document;
}
