#include "bench/report/content/conditions.h"

#include "bench/report/content/gaps.h"
#include "bench/report/gate_text.h"

#include <inttypes.h>
#include <math.h>

/* What the races of an implementation against itself showed. */
struct noise {
    size_t races;
    size_t false_verdicts;
    double widest_gap;
};

static struct noise noise_of(const struct run *run)
{
    struct noise noise = {.widest_gap = 1};
    for (const struct race *race = run->races; race < run->races + run->race_count; race++) {
        if (!race->control || race->entry_count != 2 || !entry_has_time(&race->entries[0]) ||
            !entry_has_time(&race->entries[1]))
            continue;
        const struct comparison comparison = compare(METRIC_TIME, &race->entries[0], &race->entries[1]);
        noise.races++;
        noise.false_verdicts += is_sure(comparison);
        noise.widest_gap = fmax(noise.widest_gap, factor_of(comparison.ratio.middle));
    }
    return noise;
}

void add_shortcomings(struct document *document, const struct selection *selection)
{
    struct arena *const arena = document->arena;
    const struct run *const run = &selection->whole;
    const struct noise noise = noise_of(run);
    const char *const subject =
        *selection->label ? format(arena, "The run %s", as_code(arena, selection->label)) : "This run";
    if (run->race_count < run->header.planned_races)
        add_text(document, BLOCK_WARNING, "%s was cut short: %zu of its %s finished. %s runs the rest.",
                 subject, run->race_count, counted(arena, run->header.planned_races, "race", "races"),
                 as_code(arena, "cranebench run --resume --out FOLDER"));
    if (run->header.shard.count)
        add_text(document, BLOCK_WARNING, "%s is only shard %zu of %zu. %s joins it to the others.", subject,
                 run->header.shard.number, run->header.shard.count, as_code(arena, "cranebench merge"));
    if (run->torn)
        add_text(document, BLOCK_WARNING, "%s ends in an unfinished line, which was left out.", subject);
    if (noise.false_verdicts)
        add_text(document, BLOCK_WARNING,
                 "%s called an implementation faster or slower than itself. Distrust its gaps of up to %s, "
                 "or run again on a quieter machine.",
                 subject, gap_figure(arena, noise.widest_gap));
    if (run->header.version < 3)
        add_text(document, BLOCK_NOTE,
                 "%s was stored by cranebench %s. Its figures were worked out anew, as means, from the "
                 "stored samples.",
                 subject, run->header.build.version);
}

void add_warnings(struct document *document, const struct selection *selection)
{
    for (size_t i = 0; i < selection->whole.header.warning_count; i++)
        add_text(document, BLOCK_WARNING, "%s%s%s", selection->label, *selection->label ? ": " : "",
                 selection->whole.header.warnings[i]);
}

void add_gate(struct document *document, const struct selection *selection)
{
    if (!selection->whole.header.gate.count)
        return;
    const struct gate_result result = gate_within_run(document->arena, &selection->whole);
    const struct names lines = gate_lines(document->arena, &result);
    for (size_t i = 0; i + 1 < lines.count; i++)
        add_block(document, BLOCK_ITEM, lines.items[i]);
    add_block(document, result.outcome == GATE_PASSED ? BLOCK_GOOD_NEWS : BLOCK_BAD_NEWS,
              lines.items[lines.count - 1]);
}

const char *run_name(struct arena *arena, const struct selection *selection)
{
    const struct run_header *const header = &selection->shown.header;
    const size_t day = strcspn(header->started, "T");
    struct string name = string_new(arena);
    put(&name, selection->label);
    put_item(&name, ", ", header->problem_count == 1 ? header->problems->name : "");
    put_item(&name, ", ", *header->profile ? format(arena, "%s run", header->profile) : "");
    put_item(&name, ", ", format(arena, "%.*s", (int)day, header->started));
    put_item(&name, " ", header->started[day] ? format(arena, "%.5s UTC", header->started + day + 1) : "");
    return name.text;
}

static const char *state_of(struct arena *arena, const struct run_header *header)
{
    const struct machine *const machine = &header->machine;
    const char *const facts[][2] = {
        {"governor", machine->governor},
        {"power", machine->power},
        {"huge pages", machine->huge_pages},
        {"kind of core", machine->core_kind},
        {"cores for each entry", header->entry_cores ? format(arena, "%zu", header->entry_cores) : ""},
    };
    struct string state = string_new(arena);
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        put_item(&state, "; ", *facts[i][1] ? format(arena, "%s: %s", facts[i][0], facts[i][1]) : "");
    return state.text;
}

static const char *allocators_of(struct arena *arena, const struct run *run)
{
    struct names names = {0};
    for (const struct race *race = run->races; race < run->races + run->race_count; race++)
        if (*or_empty(race_allocator(race)))
            add_once(arena, &names, race_allocator(race));
    const char *const settings = run->header.build.allocator_settings;
    const char *const all = names_joined(arena, &names);
    return *settings && *all ? format(arena, "%s with %s", all, as_code(arena, settings)) : all;
}

/* Fills in one run's column. The first run also makes the rows. */
static void state_facts(struct arena *arena, const struct selection *selection, struct table *table,
                        size_t column)
{
    const struct run_header *const header = &selection->shown.header;
    const struct machine *const machine = &header->machine;
    const struct build *const build = &header->build;
    const struct noise noise = noise_of(&selection->whole);
    const char *const facts[][2] = {
        {"Command", as_code(arena, header->command)},
        {"Started", header->started},
        {"Seed", format(arena, "%" PRIu64, header->seed)},
        {"Processor", !machine->cores
                          ? machine->processor
                          : format(arena, "%s, %s, vector level %s", machine->processor,
                                   counted(arena, machine->cores, "core", "cores"), machine->isa)},
        {"Memory", machine->memory_bytes ? figure(arena, (double)machine->memory_bytes, UNIT_BYTES) : ""},
        {"System", machine->system},
        {"Conditions", state_of(arena, header)},
        {"Load at the start", machine->load >= 0 ? format(arena, "%.2f", machine->load) : ""},
        {"cranebench",
         format(arena, "%s%s%s", build->version, *build->commit ? ", commit " : "", build->commit)},
        {"Compiler", selection->compilers},
        {"Flags", *build->flags ? as_code(arena, build->flags) : ""},
        {"Allocator", allocators_of(arena, &selection->whole)},
        {"Noise", noise.races ? format(arena, "Code that was timed against itself came out within %s.",
                                       gap_figure(arena, noise.widest_gap))
                              : ""},
    };
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        if (column == 1)
            add_row(table)->text = facts[i][0];
        table->rows[i][column].text = facts[i][1];
    }
}

void add_run_facts(struct document *document, const struct outline *outline, bool only_differences)
{
    struct table *const table = new_table(document->arena, TABLE_FACTS, "");
    foreach (run, outline->runs) {
        struct column *const column = add_column(table, run->label, false);
        foreach (contest, outline->chapters)
            if (contest->selection == run && !column->link)
                column->link = contest->anchor;
    }
    for (size_t i = 0; i < outline->runs.count; i++)
        state_facts(document->arena, outline->runs.items[i], table, 1 + i);
    size_t kept = 0;
    for (size_t row = 0; row < table->row_count; row++) {
        bool shown = false;
        for (size_t i = 1; i < table->column_count; i++)
            shown |= !same_text(table->rows[row][i].text, only_differences ? table->rows[row][1].text : "");
        table->rows[kept] = table->rows[row];
        kept += shown;
    }
    table->row_count = kept;
    add_table(document, only_differences ? "What differs between the runs" : "", table);
    if (only_differences && !kept)
        add_block(document, BLOCK_PARAGRAPH, "Nothing that was recorded differs between the runs.");
}

void add_conditions(struct document *document, const struct outline *outline)
{
    static const char *const guide[] = {
        "A time is a mean. The range beside it is where the true figure lies, 99 times in 100.",
        "A gap comes from the turns that both took on the same inputs, so it can differ from the ratio of "
        "two times.",
        "Faster and slower mean that the whole range lies beyond 2% (up to 10% for the shortest calls); "
        "tied, that it lies within 2%. Maybe, or a question mark, means that the run could not tell.",
        "Overall is a geometric mean in which each workload, or kind of input, counts alike.",
        "Too slow marks a case that would have taken longer than the run allows.",
        "Memory is the heap for one item in a container, the peak resident size of a command, and "
        "otherwise the peak of heap, stack and static data together.",
    };
    add_block(document, BLOCK_CHAPTER, outline->runs.count > 1 ? "The runs" : "This run")->anchor =
        "this-run";
    add_run_facts(document, outline, false);
    foreach (run, outline->runs)
        add_exhibit(
            document,
            format(document->arena, "How your code was built%s%s", *run->label ? " for " : "", run->label),
            run->shown.header.build.user_builds, "sh");
    add_block(document, BLOCK_CHAPTER, "How to read this")->anchor = "how-to-read";
    for (size_t i = 0; i < sizeof guide / sizeof *guide; i++)
        add_block(document, BLOCK_ITEM, guide[i]);
}
