#include "bench/report/content/conditions.h"

#include "bench/report/base/units.h"
#include "bench/report/gate_text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Every entry against its race's baseline. */
struct verdicts {
    size_t races;
    size_t comparisons;
    size_t verdicts[VERDICT_UNSURE + 1];
    double largest_gap;  /* of a median ratio from 1 */
    double furthest_end; /* of an interval from 1 */
    bool unbounded;
};

static double gap(double ratio)
{
    return fmax(ratio, 1 / ratio) - 1;
}

static struct verdicts verdicts_of(const struct run *run, bool noise)
{
    struct verdicts tally = {0};
    for (size_t i = 0; i < run->race_count; i++) {
        const struct race *const race = &run->races[i];
        if ((race->control) != noise)
            continue;
        const struct entry *const baseline = race_baseline(race);
        size_t others = 0;
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++) {
            if (entry == baseline || !status_is_timed(entry->status))
                continue;
            const struct comparison comparison = compare(METRIC_TIME, entry, baseline);
            const struct estimate ratio = comparison.ratio;
            others++;
            tally.verdicts[comparison.verdict]++;
            tally.largest_gap = fmax(tally.largest_gap, gap(ratio.middle));
            tally.furthest_end = fmax(tally.furthest_end, fmax(gap(ratio.low), gap(ratio.high)));
            tally.unbounded |= !ratio.bounded;
        }
        tally.races += others > 0;
        tally.comparisons += others;
    }
    return tally;
}

static size_t differences(const struct verdicts *tally)
{
    return tally->verdicts[VERDICT_FASTER] + tally->verdicts[VERDICT_SLOWER];
}

/* Rounded up. */
static double percent(double share)
{
    return fmax(0.1, ceil(share * 1000) / 10);
}

const char *noise_outcome(struct arena *arena, const struct run *run)
{
    const struct verdicts tally = verdicts_of(run, true);
    if (!tally.races)
        return NULL;
    struct string text = string_new(arena);
    put_format(&text, "In %s of an implementation against itself, %s called faster or slower. ",
               counted(arena, tally.races, "race", "races"),
               differences(&tally) ? counted(arena, differences(&tally), "was wrongly", "were wrongly")
                                   : "none was");
    put_format(&text, "The two sides came out within %.1f%% of each other", percent(tally.largest_gap));
    if (!tally.unbounded)
        put_format(&text, ", and the intervals within %.1f%%", percent(tally.furthest_end));
    put(&text, ".");
    return text.text;
}

static const char *comparison_count(struct arena *arena, const struct run *run)
{
    const struct verdicts tally = verdicts_of(run, false);
    return format(arena, "%s with a baseline: %zu faster, %zu slower, %zu same, %zu unsure.",
                  counted(arena, tally.comparisons, "comparison", "comparisons"),
                  tally.verdicts[VERDICT_FASTER], tally.verdicts[VERDICT_SLOWER],
                  tally.verdicts[VERDICT_SAME], tally.verdicts[VERDICT_UNSURE]);
}

void add_shortcomings(struct document *document, const struct selection *selection)
{
    struct arena *const arena = document->arena;
    const struct run *const run = selection->stored;
    const char *const subject =
        *selection->label ? format(arena, "The run %s", as_code(arena, selection->label)) : "This run";
    if (run->race_count < run->header.planned_races)
        add_text(document, BLOCK_WARNING, "%s was cut short: %zu of its %s finished. %s runs the rest.",
                 subject, run->race_count, counted(arena, run->header.planned_races, "race", "races"),
                 as_code(arena, "cranebench run --resume --out FOLDER"));
    else if (!run->race_count)
        add_text(document, BLOCK_WARNING, "%s holds no race.", subject);
    if (run->torn)
        add_text(document, BLOCK_WARNING, "%s ends in an unfinished line, which was left out.", subject);
    const struct verdicts noise = verdicts_of(&selection->shown, true);
    if (differences(&noise))
        add_text(
            document, BLOCK_WARNING,
            "%s called an implementation faster or slower than itself. Distrust its differences of up to "
            "%.1f%%, or run again on a quieter machine.",
            subject, percent(noise.largest_gap));
}

void add_gate(struct document *document, const struct selection *selection)
{
    if (selection->stored->header.gate.count == 0)
        return;
    struct string text = string_new(document->arena);
    const struct gate_result result = gate_within_run(document->arena, &selection->whole);
    const struct names lines = gate_lines(document->arena, &result);
    const enum gate_outcome outcome = result.outcome;
    for (size_t at = 0; at < lines.count; at++)
        put_item(&text, "\n", lines.items[at]);
    if (outcome != GATE_PASSED)
        add_text(document, BLOCK_WARNING, "The gate%s%s %s.", *selection->label ? " of " : "",
                 selection->label, outcome == GATE_FAILED ? "failed" : "could not decide");
    add_block(document, BLOCK_VERBATIM, text.text + strspn(text.text, "\n"));
}

static const char *state_of(struct arena *arena, const struct run_header *header)
{
    const struct machine *const machine = &header->machine;
    struct string state = string_new(arena);
    if (machine->load >= 0)
        put_format(&state, "load average %.2f at the start", machine->load);
    if (*machine->governor)
        put_item(&state, ", ", format(arena, "governor %s", machine->governor));
    if (*machine->power)
        put_item(&state, ", ", format(arena, "on %s power", machine->power));
    if (*machine->huge_pages)
        put_item(&state, ", ", format(arena, "huge pages: %s", machine->huge_pages));
    if (*machine->core_kind)
        put_item(&state, ", ", format(arena, "kind of core: %s", machine->core_kind));
    if (header->entry_cores)
        put_item(&state, ", ",
                 format(arena, "%s for each entry", counted(arena, header->entry_cores, "core", "cores")));
    return state.text;
}

static const char *usual_allocator(struct arena *arena, const struct run *run)
{
    const char *const settings = run->header.build.allocator_settings;
    for (size_t i = 0; i < run->race_count; i++)
        if (contest_kind_of(&run->races[i]) == RACE_IN_PROCESS) {
            const char *const name = run->races[i].entries[0].allocator;
            return *settings && same_text(name, "jemalloc")
                       ? format(arena, "%s with %s", name, as_code(arena, settings))
                       : name;
        }
    return "";
}

struct fact {
    const char *name;
    const char *value;
};

enum { FACTS = 13 };

static void state_facts(struct arena *arena, const struct selection *selection, struct fact *facts)
{
    const struct run *const run = &selection->shown;
    const struct run_header *const header = &run->header;
    const struct machine *const machine = &header->machine;
    const struct build *const build = &header->build;
    const char *const noise = noise_outcome(arena, run);
    const struct fact all[FACTS] = {
        {"Started", header->started},
        {"Profile", header->profile},
        {"Seed", format(arena, "%" PRIu64, header->seed)},
        {"Processor", format(arena, "%s, %s, vector level %s", machine->processor,
                             counted(arena, machine->cores, "core", "cores"), machine->isa)},
        {"Memory", machine->memory_bytes ? figure(arena, (double)machine->memory_bytes, UNIT_BYTES) : ""},
        {"System", machine->system},
        {"Conditions", state_of(arena, header)},
        {"cranebench",
         format(arena, "%s%s%s", build->version, *build->commit ? ", commit " : "", build->commit)},
        {"Compiler", selection->compilers},
        {"Flags", *build->flags ? as_code(arena, build->flags) : ""},
        {"Allocator", usual_allocator(arena, run)},
        {"Noise", noise ? noise : format(arena, "Not measured; see %s.", as_code(arena, "cranebench noise"))},
        {"Verdicts", comparison_count(arena, run)},
    };
    memcpy(facts, all, sizeof all);
}

void add_conditions(struct document *document, const struct outline *outline)
{
    struct arena *const arena = document->arena;
    struct fact *const facts = NEW(arena, struct fact, FACTS * outline->selection_count);
    struct table *const table = table_new(arena, TABLE_FACTS);
    table_column(arena, table, "", false);
    for (size_t i = 0; i < outline->selection_count; i++) {
        table_column(arena, table, outline->selections[i].label, false);
        state_facts(arena, &outline->selections[i], &facts[i * FACTS]);
    }
    for (size_t fact = 0; fact < FACTS; fact++) {
        struct cell *row = NULL;
        for (size_t i = 0; i < outline->selection_count; i++)
            if (*facts[i * FACTS + fact].value) {
                row = row ? row : table_row(arena, table);
                row[0].text = facts[fact].name;
                row[1 + i].text = facts[i * FACTS + fact].value;
            }
    }
    add_block(document, BLOCK_CHAPTER, outline->selection_count > 1 ? "The runs" : "This run")->anchor =
        "this-run";
    add_table(document, "", table);
    for (size_t i = 0; i < outline->selection_count; i++) {
        const struct selection *const selection = &outline->selections[i];
        const char *const name = *selection->label ? selection->label : "it";
        add_exhibit(document, format(arena, "How your code was built for %s", name),
                    selection->shown.header.build.user_builds, "sh");
        add_exhibit(document, format(arena, "To repeat %s", name), selection->shown.header.command, "sh");
    }
}
