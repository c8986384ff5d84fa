#include "bench/report/content/outline.h"

static const char *text_or(const char *text, const char *standard)
{
    return *text ? text : standard;
}

static const struct problem_note *problem_note(struct arena *arena, const struct run *run, const char *name)
{
    struct problem_note *const note = NEW(arena, struct problem_note, 1);
    *note = (struct problem_note){name, "", "", "", "", ""};
    for (size_t i = 0; i < run->header.problem_count; i++)
        if (same_text(run->header.problems[i].name, name))
            *note = run->header.problems[i];
    note->title = text_or(note->title, text_or(name, "Results"));
    note->item = text_or(note->item, "item");
    note->items = text_or(note->items, "items");
    return note;
}

static const struct implementation_note *implementation_note(struct arena *arena,
                                                             const struct contest *contest, const char *name)
{
    const struct problem_note *const problem = contest->problem;
    size_t place = contest->rival_count;
    for (size_t i = 0; i < problem->implementation_count; i++) {
        if (same_text(problem->implementations[i].name, name))
            return &problem->implementations[i];
        place += problem->implementations[i].place + 1;
    }
    if (rival_named(contest, name))
        return rival_named(contest, name)->note;
    struct implementation_note *const note = NEW(arena, struct implementation_note, 1);
    *note = (struct implementation_note){name, "", "", .place = place, .compiler = "", "", "", ""};
    return note;
}

const struct rival *rival_of(const struct contest *contest, const struct entry *entry)
{
    for (size_t i = 0; i < contest->rival_count; i++) {
        const struct rival *const rival = &contest->rivals[i];
        if (same_text(rival->note->name, entry->implementation) &&
            (!rival->allocator || same_text(rival->allocator, entry->allocator)))
            return rival;
    }
    return NULL;
}

const struct rival *rival_named(const struct contest *contest, const char *name)
{
    for (size_t i = 0; i < contest->rival_count; i++)
        if (same_text(contest->rivals[i].note->name, name))
            return &contest->rivals[i];
    return NULL;
}

static enum status fault_of(const struct contest *contest, const char *implementation)
{
    const struct run *const run = &contest->selection->whole;
    enum status worst = STATUS_OK;
    for (const struct race *race = run->races; race < run->races + run->race_count; race++)
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
            if (status_is_fault(entry->status) && worst != STATUS_WRONG &&
                same_text(entry->implementation, implementation) &&
                same_text(race->problem, contest->problem->name))
                worst = entry->status;
    return worst;
}

static void add_rival(struct arena *arena, struct contest *contest, const struct entry *entry)
{
    const struct implementation_note *const note = implementation_note(arena, contest, entry->implementation);
    const struct rival rival = {
        note, contest->kind == RACE_ALLOCATORS ? entry->allocator : NULL, fault_of(contest, note->name),
        .demonstration = contest->problem->advises_libraries && note->built_in && !*note->library};
    if (rival.allocator)
        add_once(arena, &contest->allocators, rival.allocator);
    struct rival *slot = PUSH(arena, contest->rivals, contest->rival_count);
    for (; slot > contest->rivals && slot[-1].note->place > rival.note->place; slot--)
        *slot = slot[-1];
    *slot = rival;
}

static void add_series(struct arena *arena, struct contest *contest, const struct race **races,
                       const struct series *series)
{
    *PUSH(arena, contest->series, contest->series_count) = series;
    for (size_t i = 0; i < series->race_count; i++) {
        const struct race *const race = series->races[i];
        races[contest->race_count++] = race;
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
            if (!rival_of(contest, entry))
                add_rival(arena, contest, entry);
    }
}

static void add_contest(struct arena *arena, struct outline *outline, const struct selection *selection,
                        const struct series_list *list, const char *problem, enum contest_kind kind)
{
    const struct race **const races = NEW(arena, const struct race *, selection->shown.race_count);
    struct contest contest = {selection, problem_note(arena, &selection->shown, problem), kind,
                              .races = races};
    for (size_t i = 0; i < list->count; i++) {
        const struct series *const series = &list->series[i];
        if (!same_text(series->problem, problem))
            continue;
        if (contest_kind_of(series->races[0]) == kind)
            add_series(arena, &contest, races, series);
        contest.on_the_side |=
            kind == RACE_ALLOCATORS && contest_kind_of(series->races[0]) == RACE_IN_PROCESS;
    }
    bool all_prepare = true;
    for (size_t i = 0; i < contest.rival_count; i++)
        all_prepare &= contest.rivals[i].note->prepares;
    for (size_t i = 0; i < contest.rival_count; i++)
        contest.rivals[i].head_start = contest.rivals[i].note->prepares && !all_prepare;
    if (contest.series_count)
        *PUSH(arena, outline->contests, outline->contest_count) = contest;
}

struct outline outline_of(struct arena *arena, const struct selection *selections, size_t selection_count)
{
    struct series_list *const lists = NEW(arena, struct series_list, selection_count);
    struct names problems = {0};
    for (size_t i = 0; i < selection_count; i++) {
        const struct series_list list = lists[i] = series_of_run(arena, &selections[i].shown);
        for (size_t j = 0; j < list.count; j++)
            if (!list.series[j].races[0]->control)
                add_once(arena, &problems, list.series[j].problem);
    }

    static const enum contest_kind kinds[] = {RACE_IN_PROCESS, RACE_ALLOCATORS, RACE_PROCESSES,
                                              RACE_BENCHMARKS};
    struct outline outline = {selection_count, selections};
    for (size_t problem = 0; problem < problems.count; problem++)
        for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++)
            for (size_t i = 0; i < selection_count; i++)
                add_contest(arena, &outline, &selections[i], &lists[i], problems.items[problem], kinds[kind]);
    return outline;
}

const struct entry *rival_entry(const struct race *race, const struct rival *rival)
{
    return race_entry(race, rival->note->name, rival->allocator);
}

const struct entry *timed_entry(const struct race *race, const struct rival *rival)
{
    const struct entry *const entry = rival_entry(race, rival);
    return entry_has_time(entry) ? entry : NULL;
}

const struct entry *best_entry(const struct contest *contest, const struct race *race, enum measure measure)
{
    const struct entry *best = NULL;
    for (size_t i = 0; i < contest->rival_count; i++) {
        const struct entry *const entry = timed_entry(race, &contest->rivals[i]);
        if (!entry || contest->rivals[i].fault ||
            (measure == BY_SCORE && entry_figure(entry, METRIC_SCORE) < 0))
            continue;
        if (!best ||
            (measure == BY_TIME ? compare(METRIC_TIME, entry, best).ratio.middle < 1
                                : entry_figure(entry, METRIC_SCORE) < entry_figure(best, METRIC_SCORE)))
            best = entry;
    }
    return best;
}

bool is_contested(const struct contest *contest, const struct race *race)
{
    size_t starters = 0;
    for (size_t i = 0; i < contest->rival_count; i++) {
        const struct entry *const entry = rival_entry(race, &contest->rivals[i]);
        starters += entry && (entry->status != STATUS_SKIPPED || entry->too_slow);
    }
    return starters > 1 || contest->rival_count == 1;
}

bool is_first(const struct contest *contest, const struct race *race, const struct entry *entry,
              enum measure measure)
{
    const struct entry *const best = best_entry(contest, race, measure);
    if (!best || !entry_has_time(entry) || rival_of(contest, entry)->fault || !is_contested(contest, race))
        return false;
    return measure == BY_TIME ? compare(METRIC_TIME, entry, best).verdict != VERDICT_SLOWER
                              : entry_figure(entry, METRIC_SCORE) == entry_figure(best, METRIC_SCORE);
}

struct estimate shown_time(const struct race *race, const struct entry *entry)
{
    const struct estimate time = entry_time(entry);
    const double count = race->operations > 0 ? race->operations : 1;
    return (struct estimate){time.middle / count, time.low / count, time.high / count, time.bounded};
}

bool is_timed_by_item(const struct race *race)
{
    return race->operations <= 0 && !race->totals && contest_kind_of(race) != RACE_BENCHMARKS;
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

const struct race *race_of_size(const struct series *series, size_t size)
{
    for (size_t i = 0; i < series->race_count; i++)
        if (series->races[i]->size == size)
            return series->races[i];
    return NULL;
}

const struct workload_note *workload_of(const struct contest *contest, const struct race *race)
{
    for (size_t i = 0; i < contest->problem->workload_count && !race->from_file; i++)
        if (same_text(contest->problem->workloads[i].name, race->workload))
            return &contest->problem->workloads[i];
    return NULL;
}

bool has_one_size(const struct series *series)
{
    return series->races[0]->size == series->races[series->race_count - 1]->size;
}

bool has_scores(const struct contest *contest)
{
    for (size_t i = 0; *contest->problem->score && i < contest->race_count; i++)
        if (best_entry(contest, contest->races[i], BY_SCORE))
            return true;
    return false;
}
