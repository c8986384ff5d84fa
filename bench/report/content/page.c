#include "bench/report/content/page.h"

#include "bench/report/answers/answers.h"
#include "bench/report/content/checks.h"
#include "bench/report/content/conditions.h"
#include "bench/report/content/failures.h"
#include "bench/report/content/pairs.h"
#include "bench/report/content/several_runs.h"

/* In a chapter that is one of many. */
enum { MOST_CAUTIONS = 2 };

/* A name has one colour throughout a problem, in every run. The pairs on the cards get the first two, which
 * differ most. */
static void choose_colours(struct arena *arena, struct contests contests, struct pairs pairs)
{
    struct names names = {0};
    const char *problem = "";
    foreach (contest, contests) {
        if (!same_text(contest->problem->name, problem))
            names = (struct names){0};
        problem = contest->problem->name;
        foreach (pair, pairs)
            if (pair.board->contest == contest) {
                add_once(arena, &names, pair.faster->plain_name);
                add_once(arena, &names, pair.slower->plain_name);
            }
        foreach (rival, contest->rivals)
            colour_rival(arena, (struct rival *)rival, add_once(arena, &names, rival->plain_name));
    }
}

static void add_filter(struct document *document, const char *what, const char *const *filter)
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
    add_block(document, BLOCK_TITLE, question_of(outline->chapters));
    foreach (run, outline->runs) {
        add_text(document, BLOCK_NOTE, "%s · %s · %s", run_name(arena, run),
                 run->shown.header.machine.processor, run->compilers);
        put_format(&name, "%s · ", run_name(arena, run));
    }
    document->name = format(arena, "%scranebench", name.text);
    if (*checked)
        add_block(document, clean ? BLOCK_GOOD_NEWS : BLOCK_BAD_NEWS, checked);
    add_failures(document, outline);
    foreach (run, outline->runs) {
        add_shortcomings(document, run);
        add_warnings(document, run);
        add_gate(document, run);
    }
}

/* A card shows the first workload's sizes, so it would mislead where another workload has the opposite
 * winner. */
static bool suits_card(struct pair pair)
{
    const struct contest *const contest = pair.board->contest;
    const struct gap gap = gap_between(contest->boards, METRIC_TIME, pair.faster, pair.slower);
    const bool own = is_own(pair.faster) || is_own(pair.slower);
    return contest->series.items[0].count > 1 &&
           !(own && gap.at_worst.verdict == VERDICT_SLOWER && gap.worst->series > 0);
}

static void add_answers(struct document *document, struct contests contests, struct pairs pairs)
{
    const bool in_full = contests.count <= MOST_IN_FULL;
    for (size_t i = 0; in_full && i < contests.count; i++) {
        if (contests.count > 1)
            add_block(document, BLOCK_CAPTION, contests.items[i]->name);
        add_part(document, contests.items[i], PART_ANSWER);
    }
    add_block(document, BLOCK_ROW, "");
    foreach (pair, pairs)
        if (!in_full || suits_card(pair))
            add_card(document, pair);
    add_end(document, BLOCK_ROW);
    if (!in_full)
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
            APPEND(arena, workloads) = as_code(arena, problem->workloads[i].name);
    }
    for (const struct absent_library *each = problem->absent; each < problem->absent + problem->absent_count;
         each++)
        add_once(arena, &libraries, format(arena, "%s (%s)", each->name, as_code(arena, each->package)));
    if (workloads.count)
        add_text(document, BLOCK_NOTE, "Workloads that were not run: %s.", names_joined(arena, &workloads));
    if (libraries.count)
        add_text(document, BLOCK_NOTE, "Not installed, so not run: %s.", names_joined(arena, &libraries));
}

static void add_descriptions(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    struct table *const table =
        new_table(arena, TABLE_SORTABLE, "Name|What it is|Cost|Traits|Library|Compiler");
    foreach (rival, contest->rivals) {
        const struct implementation_note *const note = rival->note;
        const char *const compiler =
            same_text(note->compiler, contest->selection->compilers) ? "" : note->compiler;
        const char *const texts[] = {note->idea, note->cost, note->traits, library_name(arena, note),
                                     compiler};
        if (!*note->idea && !*compiler)
            continue;
        struct cell *const row = add_row(table);
        row[0] = name_cell(arena, rival);
        for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
            row[1 + i].text = *texts[i] ? texts[i] : NULL;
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
    for (struct block *block = document->items + start; block < document->items + document->count; block++) {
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
    const size_t start = document->count;
    struct string about = string_new(arena);
    put(&about, contest->problem->summary);
    put_item(&about, " ", timed_sentence(arena, contest));
    put_item(&about, " ", untimed_sentence(arena, contest));
    add_block(document, BLOCK_CHAPTER, contest->name)->anchor = contest->anchor;
    add_block(document, BLOCK_NOTE, about.text);
    if (one_of_many)
        add_part(document, contest, PART_ANSWER);
    add_part(document, contest, PART_PAGE);
    add_why_sections(document, contest);
    add_part(document, contest, PART_EXTRA);
    if (contest->allocators) {
        add_block(document, BLOCK_FOLD, "Other allocators");
        add_part(document, contest->allocators, PART_EXTRA);
        add_end(document, BLOCK_FOLD);
    }
    if (pairs.count && contest->boards.count > 1) {
        add_block(document, BLOCK_FOLD, "Design against design");
        foreach (pair, pairs)
            add_block(document, BLOCK_ITEM, pair_sentence(arena, pair, false));
        add_end(document, BLOCK_FOLD);
    }
    add_descriptions(document, contest);
    add_cautions(document, contest, one_of_many ? MOST_CAUTIONS : ALL_CAUTIONS);
    add_omissions(document, contest);
    if (one_of_many)
        keep_folds_to_page(document, start);
}

struct document page_of(struct arena *arena, const struct outline *outline,
                        const struct report_options *options)
{
    const bool several = outline->runs.count > 1;
    const struct pairs pairs = several ? (struct pairs){0} : leading_pairs(arena, outline);
    struct document document = {arena};
    choose_colours(arena, outline->contests, pairs);
    add_opening(&document, outline);
    add_filter(&document, "implementations", options->implementations);
    add_filter(&document, "workloads", options->workloads);
    if (several)
        add_run_facts(&document, outline, true);
    else
        add_answers(&document, outline->chapters, pairs);
    add_evidence(&document, outline);
    foreach (contest, outline->chapters) {
        add_side_by_side(&document, outline->chapters, contest);
        add_chapter(&document, contest, several || outline->chapters.count > MOST_IN_FULL);
    }
    add_conditions(&document, outline);
    if (several)
        share_axes(document.charts);
    return document;
}
