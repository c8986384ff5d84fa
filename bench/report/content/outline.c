#include "bench/report/content/outline.h"

#include "bench/report/base/markup.h"
#include "bench/report/base/units.h"
#include "bench/stats/standings.h"

#include <string.h>

static const char *or_else(const char *text, const char *standard)
{
    return *text ? text : standard;
}

static const struct problem_note *problem_note(struct arena *arena, const struct run *run, const char *name)
{
    struct problem_note *const note = NEW(arena, struct problem_note, 1);
    *note = (struct problem_note){name, "", "", "", "", ""};
    for (size_t i = 0; i < run->header.problem_count; i++)
        if (strcmp(run->header.problems[i].name, name) == 0)
            *note = run->header.problems[i];
    note->title = or_else(note->title, name);
    note->item = or_else(note->item, "item");
    note->items = or_else(note->items, "items");
    return note;
}

static const struct implementation_note *implementation_note(struct arena *arena,
                                                             const struct contest *contest, const char *name)
{
    const struct problem_note *const problem = contest->problem;
    for (size_t i = 0; i < problem->implementation_count; i++)
        if (strcmp(problem->implementations[i].name, name) == 0)
            return &problem->implementations[i];
    for (size_t i = 0; i < contest->runner_count; i++)
        if (strcmp(contest->runners[i].note->name, name) == 0)
            return contest->runners[i].note;
    struct implementation_note *const note = NEW(arena, struct implementation_note, 1);
    *note = (struct implementation_note){name, "", "",
                                         .place = problem->implementation_count + contest->runner_count};
    return note;
}

static struct runner *find_runner(const struct contest *contest, const struct entry *entry)
{
    for (size_t i = 0; i < contest->runner_count; i++) {
        struct runner *const runner = &contest->runners[i];
        if (strcmp(runner->note->name, entry->implementation) == 0 &&
            (!runner->allocator || strcmp(runner->allocator, entry->allocator) == 0))
            return runner;
    }
    return NULL;
}

static void add_once(struct arena *arena, const char ***names, size_t *count, const char *name)
{
    for (size_t i = 0; i < *count; i++)
        if (strcmp((*names)[i], name) == 0)
            return;
    *PUSH(arena, *names, *count) = name;
}

static struct runner *add_runner(struct arena *arena, struct contest *contest, const struct entry *entry)
{
    const struct runner runner = {implementation_note(arena, contest, entry->implementation),
                                  contest->kind == RACE_ALLOCATORS ? entry->allocator : NULL};
    if (runner.allocator)
        add_once(arena, &contest->allocators, &contest->allocator_count, runner.allocator);
    struct runner *slot = PUSH(arena, contest->runners, contest->runner_count);
    for (; slot > contest->runners && slot[-1].note->place > runner.note->place; slot--)
        *slot = slot[-1];
    *slot = runner;
    return slot;
}

static void add_series(struct arena *arena, struct contest *contest, const struct series *series)
{
    *PUSH(arena, contest->series, contest->series_count) = series;
    for (size_t i = 0; i < series->race_count; i++) {
        const struct race *const race = series->races[i];
        *PUSH(arena, contest->races, contest->race_count) = race;
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++) {
            struct runner *runner = find_runner(contest, entry);
            if (!runner)
                runner = add_runner(arena, contest, entry);
            runner->faulty |= status_is_fault(entry->status);
        }
    }
}

static void add_contest(struct arena *arena, struct outline *outline, const struct source *source,
                        const struct series_list *list, const char *problem, enum race_kind kind)
{
    struct contest contest = {source, problem_note(arena, &source->shown, problem), kind};
    for (size_t i = 0; i < list->count; i++) {
        const struct series *const series = &list->series[i];
        if (strcmp(series->problem, problem) != 0)
            continue;
        if (series->kind == kind)
            add_series(arena, &contest, series);
        contest.on_the_side |= kind == RACE_ALLOCATORS && series->kind == RACE_IN_PROCESS;
    }
    if (contest.series_count)
        *PUSH(arena, outline->contests, outline->contest_count) = contest;
}

static void free_list(void *list)
{
    series_free(list);
}

struct outline outline_of(struct arena *arena, const struct source *sources, size_t source_count)
{
    struct series_list *const lists = NEW(arena, struct series_list, source_count);
    const char **problems = NULL;
    size_t problem_count = 0;
    for (size_t i = 0; i < source_count; i++) {
        struct series_list list;
        arena_defer(arena, free_list, &lists[i]);
        if (!series_group(&sources[i].shown, &list))
            arena_abandon(arena);
        lists[i] = list;
        for (size_t j = 0; j < list.count; j++)
            if (list.series[j].kind != RACE_NOISE)
                add_once(arena, &problems, &problem_count, list.series[j].problem);
    }

    static const enum race_kind kinds[] = {RACE_IN_PROCESS, RACE_PROCESSES, RACE_ALLOCATORS};
    struct outline outline = {source_count, sources};
    for (size_t problem = 0; problem < problem_count; problem++)
        for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++)
            for (size_t i = 0; i < source_count; i++)
                add_contest(arena, &outline, &sources[i], &lists[i], problems[problem], kinds[kind]);
    return outline;
}

const struct entry *timed_entry(const struct race *race, const struct runner *runner)
{
    const struct entry *const entry = race_entry(race, runner->note->name, runner->allocator);
    return entry && status_is_timed(entry->status) ? entry : NULL;
}

const struct runner *runner_of(const struct contest *contest, const struct entry *entry)
{
    return find_runner(contest, entry);
}

const struct race *showcase(const struct series *series)
{
    const struct race *best = series->races[0];
    size_t best_worth = 0;
    for (size_t i = 0; i < series->race_count; i++) {
        const struct race *const race = series->races[i];
        const struct entry *const baseline = race_entry(race, race->baseline, NULL);
        size_t worth = 0;
        for (size_t j = 0; j < race->entry_count; j++)
            worth += status_is_timed(race->entries[j].status);
        if (worth > 1 && baseline && status_is_timed(baseline->status))
            worth = SIZE_MAX;
        if (worth >= best_worth) {
            best = race;
            best_worth = worth;
        }
    }
    return best;
}

bool has_one_size(const struct series *series)
{
    return series->races[0]->size == series->races[series->race_count - 1]->size;
}

bool has_scores(const struct contest *contest)
{
    for (size_t i = 0; *contest->problem->score && i < contest->race_count; i++)
        for (size_t j = 0; j < contest->races[i]->entry_count; j++)
            if (status_is_timed(contest->races[i]->entries[j].status) &&
                contest->races[i]->entries[j].metrics[METRIC_SCORE] >= 0)
                return true;
    return false;
}

const char *runner_name(struct arena *arena, const struct runner *runner)
{
    const char *const name = as_name(arena, runner->note->name, runner->note->place);
    return runner->allocator ? format(arena, "%s with %s", name, runner->allocator) : name;
}

const char *series_name(struct arena *arena, const struct series *series)
{
    const char *const workload = as_code(arena, series->workload);
    if (strcmp(series->variant, "all") == 0)
        return format(arena, "%s (all variants)", workload);
    return *series->variant ? format(arena, "%s (%s)", workload, series->variant) : workload;
}

const char *size_name(struct arena *arena, const struct contest *contest, size_t size)
{
    return format(arena, "%s %s", figure(arena, (double)size, UNIT_SIZE),
                  size == 1 ? contest->problem->item : contest->problem->items);
}

const char *contest_title(struct arena *arena, const struct contest *contest)
{
    struct string name = string_new(arena);
    put(&name, contest->problem->title);
    if (contest->kind == RACE_PROCESSES)
        put(&name, ", whole processes");
    if (contest->kind == RACE_ALLOCATORS)
        put(&name, ", by allocator");
    return name.text;
}

const char *contest_name(struct arena *arena, const struct contest *contest)
{
    const char *const label = contest->source->label;
    return format(arena, "%s%s%s", contest_title(arena, contest), *label ? " · " : "", label);
}

const char *runner_traits(struct arena *arena, const struct runner *runner)
{
    struct string traits = string_new(arena);
    put_item(&traits, ", ", runner->note->tuned ? "tuned" : "");
    put_item(&traits, ", ", runner->note->prepares ? "prepared" : "");
    return traits.text;
}
