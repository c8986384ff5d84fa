#include "bench/report/content/outline.h"

#include "bench/analyse/series.h"
#include "bench/report/content/names.h"

static const char *text_or(const char *text, const char *otherwise)
{
    return *text ? text : otherwise;
}

static const struct problem_note *problem_note(struct arena *arena, const struct run_header *header,
                                               const char *name)
{
    struct problem_note *const note = NEW(arena, struct problem_note, 1);
    *note = (struct problem_note){name, "", "", "", "", ""};
    for (size_t i = 0; i < header->problem_count; i++)
        if (same_text(header->problems[i].name, name))
            *note = header->problems[i];
    note->title = text_or(note->title, text_or(name, "Results"));
    note->item = text_or(note->item, "item");
    note->items = text_or(note->items, "items");
    return note;
}

static const struct workload_note *workload_note(const struct problem_note *problem, const struct race *race)
{
    static const struct workload_note none = {.name = "", .shape = "", .settings = "", .keys = ""};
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
        const struct rival *const rival = contest->rivals.items[(likely + i) % contest->rivals.count];
        if (same_text(rival->first->implementation, entry->implementation) &&
            (!contest->by_allocator || same_text(rival->first->allocator, entry->allocator)))
            return rival;
    }
    return NULL;
}

/* The entries of the whole run that have a fault on this problem. */
struct faults {
    size_t count;
    const struct entry **items;
};

static struct faults faults_of(struct arena *arena, const struct run *run, const char *problem)
{
    struct faults faults = {0};
    for (const struct race *race = run->races; race < run->races + run->race_count; race++)
        for (size_t i = 0; i < race->entry_count; i++)
            if (status_is_fault(race->entries[i].status) && same_text(race->problem, problem))
                APPEND(arena, faults) = &race->entries[i];
    return faults;
}

static void add_rival(struct arena *arena, struct contest *contest, const struct entry *entry,
                      struct faults faults)
{
    struct rival *const rival = NEW(arena, struct rival, 1);
    rival->first = entry;
    rival->index = contest->rivals.count;
    rival->note = implementation_note(contest->problem, entry->implementation, rival->index);
    foreach (faulty, faults)
        if (rival->fault != STATUS_WRONG && same_text(faulty->implementation, entry->implementation))
            rival->fault = faulty->status;
    rival->is_design = contest->problem->advises_libraries && rival->note->built_in &&
                       !*rival->note->library && !rival->note->standard;
    rival->plain_name = contest->by_allocator
                            ? format(arena, "%s with %s", entry->implementation, entry->allocator)
                            : entry->implementation;
    colour_rival(arena, rival, rival->index);
    APPEND(arena, contest->rivals) = rival;
}

static void add_rivals(struct arena *arena, struct contest *contest, const struct race *race,
                       struct faults faults)
{
    const bool all_are_new = contest->rivals.count == 0;
    for (size_t i = 0; i < race->entry_count; i++)
        if (all_are_new || !rival_of(contest, &race->entries[i], i))
            add_rival(arena, contest, &race->entries[i], faults);
}

/* To the contest's last series. All of the rivals are known. */
static void add_board(struct arena *arena, struct contest *contest, const struct race *race)
{
    struct board *const board = NEW(arena, struct board, 1);
    *board =
        (struct board){contest, race, workload_note(contest->problem, race),
                       NEW(arena, const struct entry *, contest->rivals.count), contest->series.count - 1};
    for (size_t i = 0; i < race->entry_count; i++)
        board->entries[rival_of(contest, &race->entries[i], i)->index] = &race->entries[i];
    name_board(arena, board);
    APPEND(arena, board->alone) = board;
    APPEND(arena, contest->series.items[board->series]) = board;
    APPEND(arena, contest->boards) = board;
    if (!board->workload->unranked)
        APPEND(arena, contest->ranked) = board;
}

static bool belongs_to(const struct contest *contest, const struct race *race)
{
    return same_text(race->problem, contest->problem->name) && is_kind(contest, race->kind) &&
           !race->control && contest->by_allocator == (race_allocator(race) == NULL);
}

/* NULL if the run has no such races. */
static struct contest *new_contest(struct arena *arena, const struct selection *selection,
                                   struct series_list list, const char *problem, const char *kind,
                                   bool by_allocator)
{
    const struct run_header *const header = &selection->shown.header;
    struct contest *const contest = NEW(arena, struct contest, 1);
    *contest = (struct contest){selection, header, problem_note(arena, header, problem), kind, by_allocator};
    const struct faults faults = faults_of(arena, &selection->whole, problem);
    name_contest(arena, contest);
    for (const struct series *series = list.series; series < list.series + list.count; series++)
        for (size_t i = 0; i < series->race_count && belongs_to(contest, series->races[0]); i++)
            add_rivals(arena, contest, series->races[i], faults);
    for (const struct series *series = list.series; series < list.series + list.count; series++) {
        if (!belongs_to(contest, series->races[0]))
            continue;
        APPEND(arena, contest->series) = (struct boards){0};
        for (size_t i = 0; i < series->race_count; i++)
            add_board(arena, contest, series->races[i]);
    }
    if (!contest->ranked.count)
        contest->ranked = contest->boards;
    return contest->boards.count ? contest : NULL;
}

struct outline outline_of(struct arena *arena, struct selections runs)
{
    static const char *const kinds[] = {KIND_IN_PROCESS, KIND_PROCESSES, KIND_BENCHMARKS};
    struct series_list *const lists = NEW(arena, struct series_list, runs.count);
    struct names problems = {0};
    for (size_t i = 0; i < runs.count; i++) {
        lists[i] = series_of_run(arena, &runs.items[i]->shown);
        for (size_t j = 0; j < lists[i].count; j++)
            add_once(arena, &problems, lists[i].series[j].races[0]->problem);
    }
    struct outline outline = {runs};
    foreach (problem, problems)
        for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++)
            for (size_t i = 0; i < runs.count; i++) {
                struct contest *const usual =
                    new_contest(arena, runs.items[i], lists[i], problem, kinds[kind], false);
                const struct contest *const allocators =
                    new_contest(arena, runs.items[i], lists[i], problem, kinds[kind], true);
                if (usual) {
                    usual->allocators = allocators;
                    APPEND(arena, outline.contests) = usual;
                }
                if (allocators)
                    APPEND(arena, outline.contests) = allocators;
                if (usual || allocators)
                    APPEND(arena, outline.chapters) = usual ? usual : allocators;
            }
    return outline;
}

const struct entry *timed_entry(const struct board *board, const struct rival *rival)
{
    return entry_has_time(board->entries[rival->index]) ? board->entries[rival->index] : NULL;
}

const struct rival *rival_named(const struct contest *contest, const char *implementation)
{
    foreach (rival, contest->rivals)
        if (*implementation && same_text(rival->first->implementation, implementation))
            return rival;
    return NULL;
}

struct rivals rivals_where(struct arena *arena, const struct contest *contest, rival_test *test)
{
    struct rivals rivals = {0};
    foreach (rival, contest->rivals)
        if (test(rival))
            APPEND(arena, rivals) = rival;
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

bool is_other_library(const struct rival *rival)
{
    return *rival->note->library && !is_standard(rival);
}

struct board_groups group_boards(struct arena *arena, struct boards boards,
                                 const char *(*key)(struct arena *arena, const struct board *board))
{
    struct board_groups groups = {0};
    struct names keys = {0};
    foreach (board, boards) {
        const size_t index = add_once(arena, &keys, key(arena, board));
        while (groups.count <= index)
            APPEND(arena, groups) = (struct boards){0};
        APPEND(arena, groups.items[index]) = board;
    }
    return groups;
}

const struct board *main_board(struct boards boards)
{
    const struct board *chosen = boards.items[0];
    size_t most = 0;
    foreach (board, boards) {
        size_t finished = 0;
        if (board->series != chosen->series)
            break;
        foreach (rival, board->contest->rivals)
            finished += timed_entry(board, rival) != NULL;
        if (finished && board->race->size && board->race->size == board->contest->problem->judge_size)
            return board;
        most = finished > most ? finished : most;
        if (4 * finished >= 3 * most)
            chosen = board;
    }
    return chosen;
}

bool was_typed(const struct contest *contest, const char *option)
{
    for (size_t i = 0; i < contest->header->argument_count; i++) {
        const char *const argument = contest->header->arguments[i];
        if (starts_with(argument, option) && strcspn(argument, "=") == strlen(option))
            return true;
    }
    return false;
}
