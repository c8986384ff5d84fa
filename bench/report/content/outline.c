#include "bench/report/content/outline.h"

#include "bench/analyse/series.h"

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

static const struct workload_note *workload_note(const struct problem_note *problem, const struct race *race)
{
    static const struct workload_note none = {"", "", "", "", .keys = ""};
    for (size_t i = 0; i < problem->workload_count && !race->from_file; i++)
        if (same_text(problem->workloads[i].name, race->workload))
            return &problem->workloads[i];
    return &none;
}

/* Lists of entries nearly always have one order, so this search and the next start at the `likely` index. */
static const struct implementation_note *implementation_note(const struct problem_note *problem,
                                                             const char *name, size_t likely)
{
    static const struct implementation_note none = {"", "", "", .compiler = "", "", "", ""};
    for (size_t i = 0; i < problem->implementation_count; i++) {
        const size_t index = (likely + i) % problem->implementation_count;
        if (same_text(problem->implementations[index].name, name))
            return &problem->implementations[index];
    }
    return &none;
}

static const struct rival *rival_of(const struct contest *contest, const struct entry *entry, size_t likely)
{
    for (size_t i = 0; i < contest->rivals.count; i++) {
        const struct rival *const rival = contest->rivals.all[(likely + i) % contest->rivals.count];
        if (same_text(rival->first->implementation, entry->implementation) &&
            (!contest->by_allocator || same_text(rival->first->allocator, entry->allocator)))
            return rival;
    }
    return NULL;
}

static void add_rival(struct arena *arena, struct contest *contest, const struct entry *entry)
{
    const size_t index = contest->rivals.count;
    const struct implementation_note *const note =
        implementation_note(contest->problem, entry->implementation, index);
    struct rival *const rival = NEW(arena, struct rival, 1);
    *rival = (struct rival){note,
                            entry,
                            entry->implementation,
                            index,
                            index,
                            .is_design = contest->problem->advises_libraries && note->built_in &&
                                         !*note->library && !note->standard};
    if (contest->by_allocator)
        rival->name = format(arena, "%s with %s", entry->implementation, entry->allocator);
    *PUSH(arena, contest->rivals.all, contest->rivals.count) = rival;
}

static void mark_faults(const struct contest *contest, const struct race *race)
{
    for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
        for (size_t i = 0; status_is_fault(entry->status) && i < contest->rivals.count; i++) {
            struct rival *const rival = contest->rivals.all[i];
            if (rival->fault != STATUS_WRONG &&
                same_text(rival->first->implementation, entry->implementation))
                rival->fault = entry->status;
        }
}

static void add_series(struct arena *arena, struct contest *contest, const struct series *series)
{
    struct boards *const boards = PUSH(arena, contest->series, contest->series_count);
    for (size_t i = 0; i < series->race_count; i++) {
        const struct race *const race = series->races[i];
        struct board *const board = NEW(arena, struct board, 1);
        *board =
            (struct board){contest, race, workload_note(contest->problem, race), contest->series_count - 1};
        for (size_t j = 0; j < race->entry_count; j++)
            if (!contest->boards.count || !rival_of(contest, &race->entries[j], j))
                add_rival(arena, contest, &race->entries[j]);
        *PUSH(arena, boards->all, boards->count) = board;
        *PUSH(arena, contest->boards.all, contest->boards.count) = board;
    }
}

/* NULL if the run has no such races. */
static struct contest *contest_of(struct arena *arena, const struct selection *selection,
                                  struct series_list list, const char *problem, const char *kind,
                                  bool by_allocator)
{
    struct contest *const contest = NEW(arena, struct contest, 1);
    *contest =
        (struct contest){selection, problem_note(arena, &selection->shown, problem), kind, by_allocator};
    for (const struct series *series = list.series; series < list.series + list.count; series++)
        if (same_text(series->problem, problem) && same_text(series->kind, kind) &&
            !series->races[0]->control && !race_allocator(series->races[0]) == by_allocator)
            add_series(arena, contest, series);
    for (size_t i = 0; i < contest->boards.count; i++) {
        struct board *const board = (struct board *)contest->boards.all[i];
        board->entries = NEW(arena, const struct entry *, contest->rivals.count);
        for (size_t j = 0; j < board->race->entry_count; j++)
            board->entries[rival_of(contest, &board->race->entries[j], j)->index] = &board->race->entries[j];
    }
    for (size_t i = 0; i < selection->whole.race_count; i++)
        if (same_text(selection->whole.races[i].problem, problem))
            mark_faults(contest, &selection->whole.races[i]);
    return contest->boards.count ? contest : NULL;
}

static void add_contest(struct arena *arena, struct contests *contests, const struct contest *contest)
{
    if (contest)
        *PUSH(arena, contests->all, contests->count) = contest;
}

struct outline outline_of(struct arena *arena, const struct selection *selections, size_t selection_count)
{
    static const char *const kinds[] = {KIND_IN_PROCESS, KIND_PROCESSES, KIND_BENCHMARKS};
    struct series_list *const lists = NEW(arena, struct series_list, selection_count);
    struct names problems = {0};
    for (size_t i = 0; i < selection_count; i++) {
        lists[i] = series_of_run(arena, &selections[i].shown);
        for (size_t j = 0; j < lists[i].count; j++)
            add_once(arena, &problems, lists[i].series[j].problem);
    }
    struct outline outline = {selection_count, selections};
    for (size_t problem = 0; problem < problems.count; problem++)
        for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++)
            for (size_t i = 0; i < selection_count; i++) {
                const char *const name = problems.items[problem];
                struct contest *const usual =
                    contest_of(arena, &selections[i], lists[i], name, kinds[kind], false);
                const struct contest *const side =
                    contest_of(arena, &selections[i], lists[i], name, kinds[kind], true);
                if (usual)
                    usual->side = side;
                add_contest(arena, &outline.contests, usual);
                add_contest(arena, &outline.contests, side);
                add_contest(arena, &outline.leading, usual ? usual : side);
            }
    return outline;
}

const struct entry *timed_entry(const struct board *board, const struct rival *rival)
{
    return entry_has_time(board->entries[rival->index]) ? board->entries[rival->index] : NULL;
}

const struct rival *rival_named(const struct contest *contest, const char *implementation)
{
    for (size_t i = 0; *implementation && i < contest->rivals.count; i++)
        if (same_text(contest->rivals.all[i]->first->implementation, implementation))
            return contest->rivals.all[i];
    return NULL;
}

struct rivals rivals_where(struct arena *arena, const struct contest *contest,
                           bool (*test)(const struct rival *rival))
{
    struct rivals rivals = {0};
    for (size_t i = 0; i < contest->rivals.count; i++)
        if (test(contest->rivals.all[i]))
            *PUSH(arena, rivals.all, rivals.count) = contest->rivals.all[i];
    return rivals;
}

bool is_own(const struct rival *rival)
{
    return !rival->note->built_in;
}

bool is_standard(const struct rival *rival)
{
    return rival->note->standard;
}

struct boards one_board(struct arena *arena, const struct board *board)
{
    struct boards boards = {0};
    *PUSH(arena, boards.all, boards.count) = board;
    return boards;
}

struct boards ranked_boards(struct arena *arena, struct boards boards)
{
    struct boards ranked = {0};
    for (size_t i = 0; i < boards.count; i++)
        if (!boards.all[i]->workload->unranked)
            *PUSH(arena, ranked.all, ranked.count) = boards.all[i];
    return ranked.count ? ranked : boards;
}

const struct board *main_board(struct boards boards)
{
    const struct board *chosen = boards.all[0];
    for (size_t i = 0, most = 0; i < boards.count && boards.all[i]->series == chosen->series; i++) {
        const struct race *const race = boards.all[i]->race;
        size_t times = 0;
        for (size_t j = 0; j < race->entry_count; j++)
            times += entry_has_time(&race->entries[j]);
        if (times && race->size && race->size == chosen->contest->problem->judge_size)
            return boards.all[i];
        most = times > most ? times : most;
        chosen = 4 * times >= 3 * most ? boards.all[i] : chosen;
    }
    return chosen;
}

bool has_times(const struct contest *contest)
{
    for (size_t i = 0; i < contest->boards.count; i++)
        for (size_t j = 0; j < contest->rivals.count; j++)
            if (timed_entry(contest->boards.all[i], contest->rivals.all[j]))
                return true;
    return false;
}

bool was_typed(const struct contest *contest, const char *option)
{
    const struct run_header *const header = &contest->selection->shown.header;
    for (size_t i = 0; i < header->argument_count; i++)
        if (strcspn(header->arguments[i], "=") == strlen(option) &&
            strncmp(header->arguments[i], option, strlen(option)) == 0)
            return true;
    return false;
}

bool is_other_library(const struct rival *rival)
{
    return *rival->note->library && !is_standard(rival);
}
