#include "bench/report/content/failures.h"

#include "bench/report/base/markup.h"
#include "bench/report/base/units.h"
#include "bench/report/content/pairs.h"

#include <string.h>

/* Said of one runner, and of several. */
static const char outcomes[][2][20] = {
    [STATUS_UNCONFIRMED] = {"is unconfirmed", "are unconfirmed"},
    [STATUS_DISPUTED] = {"is disputed", "are disputed"},
    [STATUS_WRONG] = {"gave a wrong answer", "gave wrong answers"},
    [STATUS_CRASHED] = {"crashed", "crashed"},
    [STATUS_TIMEOUT] = {"timed out", "timed out"},
    [STATUS_OUT_OF_MEMORY] = {"ran out of memory", "ran out of memory"},
    [STATUS_SKIPPED] = {"was skipped", "were skipped"},
};

struct scope {
    const struct contest *contest;
    const struct race *const *races;
    size_t race_count;
    bool one_series;
};

/* Where and why a runner has a status; empty if it never has. */
static const char *circumstances(struct arena *arena, const struct scope *scope, const struct runner *runner,
                                 enum status status)
{
    const struct race *first = NULL;
    const char *reason = "";
    size_t others = 0;
    for (size_t i = 0; i < scope->race_count; i++) {
        const struct entry *const entry = race_entry(scope->races[i], runner->note->name, runner->allocator);
        if (!entry || entry->status != status)
            continue;
        if (first) {
            others++;
        } else {
            first = scope->races[i];
            reason = entry->reason;
        }
    }
    if (!first)
        return "";

    struct string text = string_new(arena);
    if (scope->one_series)
        put_format(&text, "at %s", size_name(arena, scope->contest, first->size));
    else
        put(&text, race_place(arena, scope->contest, first));
    if (others)
        put_format(&text, " (and %s)",
                   scope->one_series ? counted(arena, others, "larger size", "larger sizes")
                                     : counted(arena, others, "more race", "more races"));
    put_item(&text, ": ", reason);
    return text.text;
}

/* Runners whose circumstances are the same share a line. */
static void add_status(struct document *document, const struct scope *scope, enum status status)
{
    struct arena *const arena = document->arena;
    const struct contest *const contest = scope->contest;
    const char **const untold = NEW(arena, const char *, contest->runner_count);
    const char **const names = NEW(arena, const char *, contest->runner_count);
    for (size_t i = 0; i < contest->runner_count; i++)
        untold[i] = circumstances(arena, scope, &contest->runners[i], status);
    for (size_t i = 0; i < contest->runner_count; i++) {
        const char *const story = untold[i];
        size_t count = 0;
        for (size_t j = i; *story && j < contest->runner_count; j++)
            if (strcmp(untold[j], story) == 0) {
                names[count++] = runner_name(arena, &contest->runners[j]);
                untold[j] = "";
            }
        if (count)
            add_text(document, scope->one_series ? BLOCK_ITEM : BLOCK_WARNING, "%s %s %s",
                     listed(arena, names, count), outcomes[status][count > 1], story);
    }
}

static void add_failures(struct document *document, const struct scope *scope, enum status first,
                         enum status last)
{
    for (enum status status = first; status <= last; status++)
        add_status(document, scope, status);
}

void add_series_failures(struct document *document, const struct contest *contest,
                         const struct series *series)
{
    add_failures(document, &(struct scope){contest, series->races, series->race_count, true},
                 STATUS_UNCONFIRMED, STATUS_SKIPPED);
}

void add_contest_failures(struct document *document, const struct contest *contest)
{
    add_failures(document, &(struct scope){contest, contest->races, contest->race_count, false},
                 STATUS_DISPUTED, STATUS_OUT_OF_MEMORY);
}
