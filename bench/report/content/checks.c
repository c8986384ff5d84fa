#include "bench/report/content/checks.h"

#include "bench/report/content/gaps.h"

#include <math.h>

enum { MOST_DOUBTS = 2 };

/* ", 8 to 12 runs each" */
static const char *runs_each(struct arena *arena, const struct contest *contest)
{
    double least = HUGE_VAL;
    double most = 0;
    foreach (board, contest->boards)
        foreach (rival, contest->rivals) {
            const struct entry *const entry = timed_entry(board, rival);
            if (!entry)
                continue;
            const double runs = board->race->totals ? (double)entry_rounds(entry) : entry_calls(entry);
            least = fmin(least, runs);
            most = fmax(most, runs);
        }
    if (most == 0)
        return "";
    return format(arena, ", %s%s%s", least < most ? format(arena, "%.0f to ", least) : "",
                  counted(arena, (size_t)most, "run", "runs"), contest->rivals.count > 1 ? " each" : "");
}

const char *timed_sentence(struct arena *arena, const struct contest *contest)
{
    const struct race *const race = contest->boards.items[0]->race;
    if (is_kind(contest, KIND_BENCHMARKS))
        return "One iteration was timed, by each program's own clock.";
    if (race->totals)
        return format(arena, "Times are totals over %s%s.", counted(arena, race->pool_size, "test", "tests"),
                      runs_each(arena, contest));
    if (is_kind(contest, KIND_PROCESSES))
        return format(arena, "The whole command was timed%s.", runs_each(arena, contest));
    return format(arena, "%s%s.", race->operations > 0 ? "Times are for one operation" : "One call was timed",
                  contest->by_allocator ? "" : format(arena, ", on %s", race->entries->allocator));
}

static bool prepares(const struct rival *rival)
{
    return rival->note->prepares;
}

const char *untimed_sentence(struct arena *arena, const struct contest *contest)
{
    if (!is_kind(contest, KIND_IN_PROCESS))
        return is_kind(contest, KIND_PROCESSES) ? "That includes starting, reading and printing." : "";
    return format(arena, "Whatever it allocates and frees counts; %s.",
                  rivals_where(arena, contest, prepares).count
                      ? "setting up before it and tearing down after it do not"
                      : "reading the input does not");
}

/* How the results of all runs came out. */
struct tally {
    size_t right;
    size_t failed;
    size_t unconfirmed;
    struct names doubts; /* the reasons for the last, as clauses */
};

/* A reason speaks of its entry as "it", which is unclear away from the entry's name. */
static const char *doubt_of(struct arena *arena, const struct entry *entry)
{
    return starts_with(entry->reason, "it ")
               ? format(arena, "%s%s", as_code(arena, entry->implementation), entry->reason + strlen("it"))
               : entry->reason;
}

static void count_race(struct arena *arena, struct tally *tally, const struct race *race)
{
    for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++) {
        tally->right += entry->status == STATUS_OK;
        tally->failed += status_is_fault(entry->status) || entry->failed_early;
        tally->unconfirmed += entry->status == STATUS_UNCONFIRMED;
        if (entry->status == STATUS_UNCONFIRMED && tally->doubts.count < MOST_DOUBTS)
            add_once(arena, &tally->doubts, doubt_of(arena, entry));
    }
}

/* Whether answers were held only against each other, for want of a judge. */
static bool only_agree(const struct outline *outline)
{
    const struct contest *const contest = outline->contests.count == 1 ? outline->contests.items[0] : NULL;
    if (!contest || contest->rivals.count < 2 || contest->problem->has_check ||
        was_typed(contest, "--reference") || was_typed(contest, "--checker"))
        return false;
    return is_kind(contest, KIND_PROCESSES)
               ? !contest->problem->workload_count && !contest->boards.items[0]->race->totals
               : contest->problem->counts_bytes;
}

static const char *all_is_well(struct arena *arena, const struct outline *outline, size_t results)
{
    if (only_agree(outline))
        return is_kind(outline->contests.items[0], KIND_PROCESSES) ? "The outputs agree."
                                                                   : "All answers agree.";
    return results == 1 ? "The result was checked, and was right."
                        : format(arena, "All %s results were checked, and none was wrong.",
                                 figure(arena, (double)results, UNIT_NUMBER));
}

/* `time` has no judge, and only says whether the outputs agree. */
static const char *outputs_sentence(struct arena *arena, struct tally tally, const char *doubts)
{
    struct string text = string_new(arena);
    if (tally.right + tally.unconfirmed == 1)
        return "";
    if (tally.unconfirmed)
        put_format(&text, "%s.", capitalised(arena, doubts));
    put_item(&text, " ", tally.right ? "The other outputs agree." : "");
    return text.text;
}

const char *checked_sentence(struct arena *arena, const struct outline *outline, bool *clean)
{
    struct tally tally = {0};
    foreach (run, outline->runs)
        for (size_t i = 0; i < run->whole.race_count; i++)
            if (!run->whole.races[i].control)
                count_race(arena, &tally, &run->whole.races[i]);
    const char *const doubts = listed(arena, tally.doubts, "; ");
    *clean = tally.right && !tally.failed && !tally.unconfirmed;
    if (*clean)
        return all_is_well(arena, outline, tally.right);
    if (tally.right + tally.unconfirmed > 0 && outline->runs.count == 1 &&
        starts_with(outline->runs.items[0]->whole.header.command, "cranebench time "))
        return outputs_sentence(arena, tally, doubts);
    if (!tally.right && !tally.failed)
        return tally.unconfirmed ? format(arena, "Not confirmed: %s.", doubts) : "Nothing was checked.";
    struct names parts = {0};
    if (tally.failed)
        APPEND(arena, parts) = counted(arena, tally.failed, "failed", "failed");
    if (tally.right)
        APPEND(arena, parts) = counted(arena, tally.right, "was right", "were right");
    if (tally.unconfirmed)
        APPEND(arena, parts) = format(arena, "%zu could not be confirmed (%s)", tally.unconfirmed, doubts);
    return format(arena, "Of %s, %s.",
                  counted(arena, tally.right + tally.failed + tally.unconfirmed, "result", "results"),
                  listed(arena, parts, " and "));
}

static void note_rivals(struct arena *arena, const struct contest *contest, struct names *cautions)
{
    const struct rivals early = rivals_where(arena, contest, prepares);
    struct remarks notes = {0};
    foreach (rival, early)
        if (early.count < contest->rivals.count)
            add_remark(arena, &notes, rival->name,
                       "It does work before the clock starts, and others do not.");
    foreach (board, contest->boards)
        foreach (rival, contest->rivals) {
            const struct entry *const entry = board->entries[rival->index];
            /* Nobody expects a command or a benchmark to be skipped, so its reason is given. */
            if (entry && entry->status == STATUS_SKIPPED && !entry->too_slow &&
                !is_kind(contest, KIND_IN_PROCESS))
                add_remark(arena, &notes, rival->name,
                           format(arena, "%s.", capitalised(arena, entry->reason)));
            else if (entry)
                add_remark(arena, &notes, rival->name, entry->note);
        }
    foreach (note, notes)
        APPEND(arena, *cautions) = format(arena, "%s: %s", listed(arena, note.subjects, " and "), note.text);
}

static void note_races(struct arena *arena, const struct contest *contest, bool in_full,
                       struct names *cautions)
{
    struct remarks notes = {0};
    foreach (board, contest->boards) {
        const struct race *const race = board->race;
        /* That one workload among several has only one input is a matter for the page. */
        if (in_full || !race->repeated || race->wall_clock || race->from_file)
            add_remark(arena, &notes, board->place, race->note);
        if (contest->header->version < 2 && race->from_file && is_kind(contest, KIND_IN_PROCESS))
            add_remark(arena, &notes, board->place,
                       "One file was solved again and again, so these times may be several times too low. "
                       "Run it anew.");
    }
    foreach (note, notes)
        APPEND(arena, *cautions) = note.subjects.count == contest->boards.count
                                       ? note.text
                                       : format(arena, "In the case%s%s: %s", note.subjects.items[0],
                                                more_cases(arena, note.subjects.count), note.text);
}

void add_cautions(struct document *document, const struct contest *contest, size_t most)
{
    struct names cautions = {0};
    note_rivals(document->arena, contest, &cautions);
    note_races(document->arena, contest, most == ALL_CAUTIONS, &cautions);
    const size_t shown = most == ALL_CAUTIONS ? cautions.count : smaller(most, cautions.count);
    for (size_t i = 0; i < shown; i++)
        add_block(document, BLOCK_NOTE, cautions.items[i]);
    if (shown < cautions.count)
        add_text(document, BLOCK_NOTE, "results.jsonl has %zu more such notes.", cautions.count - shown);
}
