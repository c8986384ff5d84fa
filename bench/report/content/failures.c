#include "bench/report/content/failures.h"

#include "bench/report/base/units.h"
#include "bench/report/content/pairs.h"

static const char outcomes[][28] = {
    [STATUS_UNCONFIRMED] = "is unconfirmed",
    [STATUS_WRONG] = "gave a wrong answer",
    [STATUS_CRASHED] = "crashed",
    [STATUS_TIMEOUT] = "timed out",
    [STATUS_OUT_OF_MEMORY] = "ran out of memory",
    [STATUS_SKIPPED] = "was skipped",
};

struct scope {
    const struct contest *contest;
    const struct race *const *races;
    size_t race_count;
    bool one_series;
};

static void add_failure(struct document *document, const struct scope *scope, const struct runner *runner,
                        enum status status)
{
    struct arena *const arena = document->arena;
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
        return;

    struct string text = string_new(arena);
    put_format(&text, "%s %s ", runner_name(arena, runner), outcomes[status]);
    if (scope->one_series)
        put_format(&text, "at %s", size_name(arena, scope->contest, first->size));
    else
        put(&text, race_place(arena, scope->contest, first));
    if (others)
        put_format(&text, " (and %s)",
                   scope->one_series ? counted(arena, others, "larger size", "larger sizes")
                                     : counted(arena, others, "more race", "more races"));
    put_item(&text, ": ", reason);
    add_block(document, scope->one_series ? BLOCK_ITEM : BLOCK_WARNING, text.text);
}

static void add_failures(struct document *document, const struct scope *scope, enum status first,
                         enum status last)
{
    for (enum status status = first; status <= last; status++)
        for (size_t i = 0; i < scope->contest->runner_count; i++)
            add_failure(document, scope, &scope->contest->runners[i], status);
}

void add_series_failures(struct document *document, const struct contest *contest,
                         const struct series *series)
{
    add_failures(document, &(struct scope){contest, series->races, series->race_count, true},
                 STATUS_UNCONFIRMED, STATUS_SKIPPED);
}

void add_contest_failures(struct document *document, const struct contest *contest)
{
    add_failures(document, &(struct scope){contest, contest->races, contest->race_count, false}, STATUS_WRONG,
                 STATUS_OUT_OF_MEMORY);
}
