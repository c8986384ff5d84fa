#include "bench/report/content/terms.h"

#include <string.h>

const char *clock_words(const struct contest *contest)
{
    if (contest->kind == RACE_BENCHMARKS)
        return "The clock covered one iteration, as each Google Benchmark program times it.";
    if (contest->kind == RACE_PROCESSES)
        return "The clock covered the whole process: starting, reading the input, solving and printing. Such "
               "times cannot be compared with times taken inside a process.";
    if (contest->selection->shown.header.version < 2)
        return "The clock covered solving alone, in a loop over a fixed set of inputs. Reading them, any "
               "preparation and checking the answers were outside it.";
    return "The clock covered solving alone, and no process solved an input twice. Reading the input, "
           "preparing, releasing and checking were outside it, and time spent waiting for a busy core is "
           "left out.";
}

static const struct {
    const char *sign; /* that the page uses it */
    const char *term;
    const char *meaning;
} terms[] = {
    {"race", "A race",
     "is every entry on one workload at one size. They take turns on the same inputs, round after round."},
    {"time", "A time",
     "is the median over the rounds, with its 99% interval. A ratio of times is taken within each round. A "
     "factor in a sentence is the cautious end of its interval."},
    {"Verdict", "A verdict",
     "is faster or slower than the baseline only when the whole interval lies beyond 2% (up to 10% for "
     "solves under 250 ns), same when it lies within 2%, and otherwise unsure. Each errs at most once in "
     "100, so among hundreds a close one may be wrong."},
    {"÷ the best", "In a heat map",
     "1× is the best. Bold entries cannot be told from it, and share first place."},
    {"judge's size", "The judge's size",
     "is that of the real inputs of the puzzle or contest that the problem comes from."},
    {"judge's limit", "The judge's limit", "is the worst score that the contest accepts."},
    {"counting bound", "The counting bound", "is a score that no method can beat on its worst input."},
    {"best trade-offs", "A best trade-off",
     "is one that no other entry surely beats on one axis while matching it on the other."},
    {"too slow", "Too slow",
     "marks a solve that took, or would have taken, longer than the run allows for one."},
    {"Growth", "Growth",
     "is the measured exponent of the time over the larger sizes. Leaving the cache raises it."},
    {"Peak heap", "Peak heap", "is the most bytes that a solve requested and held at once."},
    {"Held\n", "Held", "is what jemalloc set aside at that peak, with its rounding."},
    {"Stack and static", "Stack and static",
     "memory is what a solve touched outside the heap, in whole pages, direct mappings included."},
    {"Prepared heap", "Prepared heap", "was built before the clock started, and is not part of the peak."},
    {"Static tables", "Static tables", "are computed when the code is built."},
    {"Peak resident", "Peak resident", "memory is that of the whole process."},
    {"Processor time", "Processor time", "adds up all threads, and leaves out sleeping and waiting."},
    {"Longest operation", "The longest operation",
     "is the slowest single one, such as an insertion that rehashes."},
    {"Comparisons\n", "Comparisons", "of keys are counted for one operation, outside the timed rounds."},
    {"tuned", "Tuned", "code is written for speed, where the rest is written plainly."},
    {"prepared", "A prepared entry",
     "has a head start: it does work before the clock starts, and a rival does not."},
    {"demo", "A demo", "is cranebench's own code, a demonstration of a design. It is never advised."},
    {"prebuilt", "A prebuilt library", "was compiled elsewhere, without this run's flags."},
    {"unranked", "An unranked workload", "tests robustness, and stays out of the means and the advice."},
    {"unconfirmed", "An unconfirmed entry", "was timed, but nothing independent checked its answer."},
    {"disputed", "A disputed entry",
     "gave another answer than a rival, and nothing could tell which is right."},
};

static void put_cell(struct string *out, const char *text, const char *aside)
{
    put_format(out, "%s\n%s\n", text ? unmarked(out->arena, text) : "", aside ? aside : "");
}

/* Each text of the document, on a line of its own. */
static const char *all_text(const struct document *document)
{
    struct string out = string_new(document->arena);
    for (const struct block *block = document->blocks; block < document->blocks + document->block_count;
         block++) {
        const struct table *const table = block->table;
        const struct chart *const chart = block->chart;
        put_cell(&out, block->kind == BLOCK_VERBATIM ? NULL : block->text,
                 chart ? chart->marked_label : NULL);
        for (size_t i = 0; chart && i < chart->curve_count; i++)
            put_cell(&out, chart->curves[i].label, NULL);
        for (size_t i = 0; table && i < table->column_count; i++) {
            put_cell(&out, table->columns[i].title, NULL);
            for (size_t j = 0; j < table->row_count; j++)
                put_cell(&out, table->rows[j][i].text, table->rows[j][i].aside);
        }
    }
    return out.text;
}

void add_terms(struct document *document, const struct outline *outline)
{
    struct arena *const arena = document->arena;
    const char *const text = all_text(document);
    struct stories variants = {0};
    bool faults = false;
    for (const struct contest *contest = outline->contests;
         contest < outline->contests + outline->contest_count; contest++) {
        for (size_t i = 0; i < contest->series_count; i++)
            if (*contest->series[i]->variant && !same_text(contest->series[i]->variant, "all"))
                tell(arena, &variants, contest->series[i]->variant,
                     format(arena, "%s. %s", contest->problem->title, contest->problem->summary));
        for (size_t i = 0; i < contest->rival_count; i++)
            faults |= contest->rivals[i].fault != STATUS_OK;
    }
    add_block(document, BLOCK_CHAPTER, "How to read this")->anchor = "how-to-read";
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++)
        if (strstr(text, terms[i].sign))
            add_text(document, BLOCK_ITEM, "%s %s", as_strong(arena, terms[i].term), terms[i].meaning);
    for (size_t i = 0; i < variants.told.count; i++)
        add_text(document, BLOCK_ITEM,
                 "%s such as %s, in brackets after a workload, is one set of the rules of %s",
                 as_strong(arena, "A variant"), listed(arena, variants.names[i], " or "),
                 variants.told.items[i]);
    if (faults)
        add_text(
            document, BLOCK_ITEM,
            "%s beside a name says that it failed somewhere in its problem. It is never first or advised.",
            as_strong(arena, "A mark"));
    if (outline->selection_count > 1)
        add_text(document, BLOCK_ITEM,
                 "%s share no rounds, so their times stand side by side and no ratio is taken between them.",
                 as_strong(arena, "Separate runs"));
}
