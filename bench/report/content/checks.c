#include "bench/report/content/checks.h"

#include "bench/report/content/names.h"

#include <math.h>

#define EVIDENCE_ANCHOR "what-failed"

enum { MOST_WARNINGS = 10 };

static const char *runs_each(struct arena *arena, const struct contest *contest)
{
    double least = HUGE_VAL;
    double most = 0;
    for (size_t i = 0; i < contest->boards.count; i++)
        for (size_t j = 0; j < contest->rivals.count; j++) {
            const struct board *const board = contest->boards.all[i];
            const struct entry *const entry = timed_entry(board, contest->rivals.all[j]);
            const double runs = !entry                ? 0
                                : board->race->totals ? (double)entry_rounds(entry)
                                                      : entry_calls(entry);
            least = runs > 0 ? fmin(least, runs) : least;
            most = fmax(most, runs);
        }
    return most == 0 ? ""
                     : format(arena, ", %s%s%s", least < most ? format(arena, "%.0f to ", least) : "",
                              counted(arena, (size_t)most, "run", "runs"),
                              contest->rivals.count > 1 ? " each" : "");
}

const char *timed_sentence(struct arena *arena, const struct contest *contest)
{
    const struct race *const race = contest->boards.all[0]->race;
    const char *const allocator =
        contest->by_allocator ? "" : format(arena, ", on %s", race->entries->allocator);
    if (is_kind(contest, KIND_BENCHMARKS))
        return "One iteration was timed, by each program's own clock.";
    if (race->totals)
        return format(arena, "Times are totals over %s%s.", counted(arena, race->pool_size, "test", "tests"),
                      runs_each(arena, contest));
    if (is_kind(contest, KIND_PROCESSES))
        return format(arena, "The whole command was timed%s.", runs_each(arena, contest));
    return format(arena, race->operations > 0 ? "Times are for one operation%s." : "One call was timed%s.",
                  allocator);
}

static bool prepares(const struct rival *rival)
{
    return rival->note->prepares;
}

const char *timed_in_full(struct arena *arena, const struct contest *contest)
{
    const char *more = "";
    if (is_kind(contest, KIND_PROCESSES))
        more = " That includes starting, reading and printing.";
    else if (is_kind(contest, KIND_IN_PROCESS))
        more = rivals_where(arena, contest, prepares).count
                   ? " Whatever it allocates and frees counts; setting up before it and tearing down after "
                     "it do not."
                   : " Whatever it allocates and frees counts; reading the input does not.";
    return format(arena, "%s%s", timed_sentence(arena, contest), more);
}

/* Whether answers were held only against each other, for want of a judge. */
static bool only_agree(const struct outline *outline)
{
    const struct contest *const contest = outline->contests.count == 1 ? outline->contests.all[0] : NULL;
    if (!contest || contest->rivals.count < 2 || contest->problem->has_check ||
        was_typed(contest, "--reference") || was_typed(contest, "--checker"))
        return false;
    return is_kind(contest, KIND_PROCESSES)
               ? !contest->problem->workload_count && !contest->boards.all[0]->race->totals
               : contest->problem->counts_bytes;
}

const char *checked_sentence(struct arena *arena, const struct outline *outline, bool *clean)
{
    size_t right = 0;
    size_t unchecked = 0;
    size_t failed = 0;
    struct names reasons = {0};
    for (size_t i = 0; i < outline->selection_count; i++) {
        const struct run *const run = &outline->selections[i].whole;
        for (const struct race *race = run->races; race < run->races + run->race_count; race++)
            for (size_t j = 0; !race->control && j < race->entry_count; j++) {
                right += race->entries[j].status == STATUS_OK;
                failed += status_is_fault(race->entries[j].status);
                if (race->entries[j].status == STATUS_UNCONFIRMED && ++unchecked && reasons.count < 2)
                    add_once(arena, &reasons, race->entries[j].reason);
            }
    }
    *clean = right && !failed && !unchecked;
    /* `time` has no judge, and only says whether the outputs agree. */
    if ((unchecked || (right && failed)) && outline->selection_count == 1 &&
        strstr(outline->selections->whole.header.command, "cranebench time ") ==
            outline->selections->whole.header.command)
        return right + unchecked == 1
                   ? ""
                   : format(arena, "%s%s%s", capitalised(arena, listed(arena, reasons, "; ")),
                            !unchecked ? ""
                            : right    ? ". "
                                       : ".",
                            right ? "The other outputs agree." : "");
    if (*clean && only_agree(outline))
        return is_kind(outline->contests.all[0], KIND_PROCESSES) ? "The outputs agree."
                                                                 : "All answers agree.";
    if (*clean)
        return right == 1 ? "The result was checked, and was right."
                          : format(arena, "All %s were checked, and none was wrong.",
                                   counted(arena, right, "", "results"));
    if (!right && !failed)
        return unchecked ? format(arena, "Not confirmed: %s.", listed(arena, reasons, "; "))
                         : "Nothing was checked.";
    struct names parts = {0};
    if (failed)
        names_add(arena, &parts, format(arena, "%zu failed", failed));
    if (right)
        names_add(arena, &parts, counted(arena, right, "was right", "were right"));
    if (unchecked)
        names_add(arena, &parts,
                  format(arena, "%zu could not be confirmed (%s)", unchecked, listed(arena, reasons, "; ")));
    return format(arena, "Of %s, %s.", counted(arena, right + failed + unchecked, "result", "results"),
                  listed(arena, parts, " and "));
}

static const char *const outcomes[] = {
    [STATUS_DISPUTED] = "disagrees", [STATUS_WRONG] = "gave a wrong answer",
    [STATUS_CRASHED] = "crashed",    [STATUS_TIMEOUT] = "timed out",
    [STATUS_FAILED] = "failed",      [STATUS_OUT_OF_MEMORY] = "ran out of memory",
    [STATUS_SKIPPED] = NULL,
};

static bool has_evidence(const struct entry *entry)
{
    return entry && (*entry->failure.input || *entry->failure.expected || *entry->failure.actual ||
                     *entry->failure.command);
}

static const char *failure_place(struct arena *arena, const struct board *board, const struct entry *entry)
{
    return entry->failed_early ? " in the check before timing" : race_place(arena, board);
}

/* Where and why a rival has a status; empty if it never has. */
static const char *failure_story(struct arena *arena, const struct contest *contest,
                                 const struct rival *rival, enum status status, bool *evidence)
{
    const struct board *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < contest->boards.count; i++) {
        const struct entry *const entry = contest->boards.all[i]->entries[rival->index];
        if (entry && entry->status == status && !(first && entry->failed_early)) {
            first = count++ ? first : contest->boards.all[i];
            *evidence |= has_evidence(entry);
        }
    }
    if (!first)
        return "";
    const char *const reason = first->entries[rival->index]->reason;
    return format(
        arena, "%s%s%s%s%s", outcomes[status], failure_place(arena, first, first->entries[rival->index]),
        count > 1 ? format(arena, ", and in %s", counted(arena, count - 1, "more case", "more cases")) : "",
        *reason ? ": " : ".", reason);
}

/* Rivals that failed alike share a line. */
void add_failures(struct document *document, const struct outline *outline)
{
    struct arena *const arena = document->arena;
    size_t count = 0;
    for (size_t i = 0; i < outline->contests.count; i++)
        for (enum status status = STATUS_DISPUTED; status <= STATUS_OUT_OF_MEMORY; status++) {
            const struct contest *const contest = outline->contests.all[i];
            const char *const opening =
                outline->leading.count > 1 ? format(arena, "%s: ", contest_name(arena, contest)) : "";
            struct stories stories = {0};
            bool evidence = false;
            for (size_t j = 0; j < contest->rivals.count; j++)
                tell(arena, &stories,
                     as_name(arena, contest->rivals.all[j]->name, contest->rivals.all[j]->place),
                     failure_story(arena, contest, contest->rivals.all[j], status, &evidence));
            for (size_t j = 0; j < stories.told.count; j++)
                if (count++ < MOST_WARNINGS)
                    add_text(document, BLOCK_WARNING, "%s%s %s", opening,
                             listed(arena, stories.names[j], " and "), stories.told.items[j])
                        ->anchor = evidence ? EVIDENCE_ANCHOR : NULL;
        }
    if (count > MOST_WARNINGS)
        add_text(document, BLOCK_WARNING, "summary.csv has %zu more failures.", count - MOST_WARNINGS);
}

/* Nobody expects a command or a benchmark to be skipped, so its reason is given. */
static const char *caution_for(struct arena *arena, const struct contest *contest, const struct entry *entry)
{
    if (entry && entry->status == STATUS_SKIPPED && !entry->too_slow && !is_kind(contest, KIND_IN_PROCESS))
        return format(arena, "%s.", capitalised(arena, entry->reason));
    return entry ? entry->note : "";
}

void add_cautions(struct document *document, const struct contest *contest, size_t most)
{
    struct arena *const arena = document->arena;
    const struct rivals early = rivals_where(arena, contest, prepares);
    struct stories entries = {0};
    struct stories races = {0};
    for (size_t i = 0; early.count < contest->rivals.count && i < early.count; i++)
        tell(arena, &entries, rival_name(arena, early.all[i]),
             "It does work before the clock starts, and others do not.");
    for (size_t i = 0; i < contest->boards.count; i++) {
        const struct board *const board = contest->boards.all[i];
        /* That one workload among several has only one input is a matter for the page. */
        if (most == SIZE_MAX || !board->race->repeated || board->race->wall_clock || board->race->from_file)
            tell(arena, &races, race_place(arena, board), board->race->note);
        if (contest->selection->shown.header.version < 2 && board->race->from_file &&
            is_kind(contest, KIND_IN_PROCESS))
            tell(arena, &races, race_place(arena, board),
                 "One file was solved again and again, so these times may be several times too low. Run it "
                 "anew.");
        for (size_t j = 0; j < contest->rivals.count; j++)
            tell(arena, &entries, rival_name(arena, contest->rivals.all[j]),
                 caution_for(arena, contest, board->entries[j]));
    }
    for (size_t i = 0; i < entries.told.count && i < most; i++)
        add_text(document, BLOCK_NOTE, "%s: %s", listed(arena, entries.names[i], " and "),
                 entries.told.items[i]);
    for (size_t i = 0; i < races.told.count && entries.told.count + i < most; i++) {
        const struct names places = races.names[i];
        const char *const more = places.count > 1 ? format(arena, ", and in %zu more", places.count - 1) : "";
        add_text(document, BLOCK_NOTE, "%s%s",
                 places.count < contest->boards.count
                     ? format(arena, "In the case%s%s: ", places.items[0], more)
                     : "",
                 races.told.items[i]);
    }
    if (entries.told.count + races.told.count > most)
        add_text(document, BLOCK_NOTE, "results.jsonl has %zu more such notes.",
                 entries.told.count + races.told.count - most);
}

static void add_failure(struct document *document, const struct board *board, const struct rival *rival)
{
    struct arena *const arena = document->arena;
    const struct entry *const entry = board->entries[rival->index];
    const struct failure *const failure = &entry->failure;
    const struct problem_note *const problem = board->contest->problem;
    add_text(document, BLOCK_SECTION, "%s: %s %s%s", contest_name(arena, board->contest),
             as_name(arena, rival->name, rival->place),
             outcomes[entry->status] ? outcomes[entry->status] : "failed",
             failure_place(arena, board, entry));
    add_block(document, BLOCK_PARAGRAPH, capitalised(arena, entry->reason));
    if (failure->size < failure->first_size)
        add_text(document, BLOCK_PARAGRAPH, "The input was shrunk from %s to %s, and still fails.",
                 figure(arena, (double)failure->first_size, UNIT_NUMBER),
                 counted(arena, failure->size, problem->item, problem->items));
    add_exhibit(document,
                *failure->path ? format(arena, "Input, saved as %s", as_code(arena, failure->path)) : "Input",
                failure->input, "");
    add_block(document, BLOCK_ROW, "");
    add_exhibit(document, entry->status == STATUS_DISPUTED ? "Another's answer" : "Expected answer",
                failure->expected, "");
    add_exhibit(document, "Its answer", failure->actual, "");
    add_end(document, BLOCK_ROW);
    add_exhibit(document, "To repeat it", failure->command, "sh");
}

void add_evidence(struct document *document, const struct outline *outline)
{
    const size_t start = document->block_count;
    for (size_t i = 0; i < outline->contests.count; i++) {
        const struct contest *const contest = outline->contests.all[i];
        for (size_t j = 0; j < contest->boards.count; j++)
            for (size_t k = 0; k < contest->rivals.count; k++) {
                if (!has_evidence(contest->boards.all[j]->entries[k]))
                    continue;
                if (document->block_count == start)
                    add_block(document, BLOCK_CHAPTER, "What failed")->anchor = EVIDENCE_ANCHOR;
                add_failure(document, contest->boards.all[j], contest->rivals.all[k]);
            }
    }
}
