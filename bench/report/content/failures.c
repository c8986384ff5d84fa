#include "bench/report/content/failures.h"

#include "bench/report/content/names.h"

/* Said of one rival, and of several. */
static const char outcomes[][2][20] = {
    [STATUS_UNCONFIRMED] = {"is unconfirmed", "are unconfirmed"},
    [STATUS_DISPUTED] = {"is disputed", "are disputed"},
    [STATUS_WRONG] = {"gave a wrong answer", "gave wrong answers"},
    [STATUS_CRASHED] = {"crashed", "crashed"},
    [STATUS_FAILED] = {"failed", "failed"},
    [STATUS_TIMEOUT] = {"timed out", "timed out"},
    [STATUS_OUT_OF_MEMORY] = {"ran out of memory", "ran out of memory"},
    [STATUS_SKIPPED] = {"was skipped", "were skipped"},
};

static bool has_evidence(const struct entry *entry)
{
    const struct failure *const failure = &entry->failure;
    return *failure->input || *failure->expected || *failure->actual || *failure->command;
}

/* Where and why a rival has a status; empty if it never has. */
static const char *circumstances(struct arena *arena, const struct contest *scope, const struct rival *rival,
                                 enum status status, bool one_series, bool *evidence)
{
    const struct race *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < scope->race_count; i++) {
        const struct entry *const entry = rival_entry(scope->races[i], rival);
        if (!entry || entry->status != status)
            continue;
        first = count++ ? first : scope->races[i];
        *evidence |= has_evidence(entry);
    }
    if (!first)
        return "";
    const char *const reason = rival_entry(first, rival)->reason;
    const char *const others = one_series ? counted(arena, count - 1, "larger size", "larger sizes")
                                          : counted(arena, count - 1, "more race", "more races");
    return format(arena, "%s%s%s%s", (one_series ? at_size : race_place)(arena, scope, first),
                  count > 1 ? format(arena, " (and %s)", others) : "", *reason ? ": " : ".", reason);
}

/* Rivals whose circumstances are the same share a line. `opening` is NULL within a series. */
static void add_status(struct document *document, const struct contest *scope, enum status status,
                       const char *opening)
{
    struct arena *const arena = document->arena;
    struct stories stories = {0};
    bool evidence = false;
    for (const struct rival *rival = scope->rivals; rival < scope->rivals + scope->rival_count; rival++)
        tell(arena, &stories, (status == rival->fault ? bare_name : rival_name)(arena, rival),
             circumstances(arena, scope, rival, status, !opening, &evidence));
    for (size_t i = 0; i < stories.told.count; i++)
        add_text(document, opening ? BLOCK_WARNING : BLOCK_ITEM, "%s%s %s%s", opening ? opening : "",
                 listed(arena, stories.names[i], " and "), outcomes[status][stories.names[i].count > 1],
                 stories.told.items[i])
            ->anchor = opening && evidence ? EVIDENCE_ANCHOR : NULL;
}

void add_notes(struct document *document, const struct contest *contest, size_t most)
{
    struct arena *const arena = document->arena;
    struct stories races = {0};
    struct stories entries = {0};
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct race *const race = contest->races[i];
        tell(arena, &races, race_place(arena, contest, race), race->note);
        if (contest->selection->shown.header.version < 2 && race->from_file &&
            contest_kind_of(race) != RACE_PROCESSES)
            tell(arena, &races, race_place(arena, contest, race),
                 "One file, solved again and again. The processor learns the branches of a small input, so "
                 "these times can be several times lower than on inputs that it has not seen.");
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
            tell(arena, &entries, rival_name(arena, rival_of(contest, entry)), entry->note);
    }
    const size_t count = entries.told.count + races.told.count;
    for (size_t i = 0; i < entries.told.count && i < most; i++)
        add_text(document, BLOCK_ITEM, "%s: %s", listed(arena, entries.names[i], " and "),
                 entries.told.items[i]);
    for (size_t i = 0; i < races.told.count && entries.told.count + i < most; i++) {
        const struct names places = races.names[i];
        const char *const more = places.count > 1 ? format(arena, " (and %zu more)", places.count - 1) : "";
        add_text(document, BLOCK_ITEM, "%s%s",
                 places.count < contest->race_count
                     ? format(arena, "In the race%s%s: ", places.items[0], more)
                     : "",
                 races.told.items[i]);
    }
    if (count > most)
        add_text(document, BLOCK_ITEM, "The report has %s.",
                 counted(arena, count - most, "more note", "more notes"));
}

void add_series_remarks(struct document *document, const struct contest *contest, const struct series *series)
{
    struct contest scope = *contest;
    scope.races = series->races;
    scope.race_count = series->race_count;
    for (enum status status = STATUS_UNCONFIRMED; status <= STATUS_SKIPPED; status++)
        add_status(document, &scope, status, NULL);
    add_notes(document, &scope, SIZE_MAX);
}

void add_contest_failures(struct document *document, const struct contest *contest)
{
    const char *const opening = format(document->arena, "%s: ", contest_name(document->arena, contest));
    for (enum status status = STATUS_DISPUTED; status <= STATUS_OUT_OF_MEMORY; status++)
        add_status(document, contest, status, opening);
}

static void add_failure(struct document *document, const struct contest *contest, const struct race *race,
                        const struct entry *entry)
{
    struct arena *const arena = document->arena;
    const struct failure *const failure = &entry->failure;
    add_text(document, BLOCK_SECTION, "%s: %s %s%s", contest_name(arena, contest),
             bare_name(arena, rival_of(contest, entry)), outcomes[entry->status][0],
             race_place(arena, contest, race));
    add_block(document, BLOCK_PARAGRAPH, capitalised(arena, entry->reason));
    if (*failure->path)
        add_text(document, BLOCK_NOTE, "The whole input is %s, from the run's folder.",
                 as_code(arena, failure->path));
    add_exhibit(document, "Input", failure->input, "");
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
    for (size_t i = 0; i < outline->contest_count; i++)
        for (size_t j = 0; j < outline->contests[i].race_count; j++) {
            const struct race *const race = outline->contests[i].races[j];
            for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count;
                 entry++) {
                if (!has_evidence(entry))
                    continue;
                if (document->block_count == start)
                    add_block(document, BLOCK_CHAPTER, "What failed")->anchor = EVIDENCE_ANCHOR;
                add_failure(document, &outline->contests[i], race, entry);
            }
        }
}
