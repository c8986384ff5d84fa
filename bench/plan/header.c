#include "bench/plan/header.h"

#include "bench/base/build_facts.h"
#include "bench/base/hash.h"
#include "bench/base/machine.h"
#include "bench/kinds/settings.h"
#include "bench/plan/fingerprint.h"

#include <inttypes.h>
#include <limits.h>
#include <unistd.h>

static struct implementation_note describe_entry(struct arena *arena, const struct lineup *lineup,
                                                 const struct entry *entry, size_t *next_place)
{
    const struct code *const code = entry->code;
    const struct implementation described =
        code->implementation ? *code->implementation : (struct implementation){.idea = code->command};
    /* Programs, and second entries of one implementation, take places after the problem's own. */
    const bool has_place = code->implementation && same_text(entry->implementation, code->name);
    const char *const compiler = or_empty(code->compiler);
    /* Clang's version may end with a space. */
    const size_t length = strlen(compiler);
    const int trimmed = (int)length - (length > 0 && compiler[length - 1] == ' ');
    return (struct implementation_note){entry->implementation,
                                        or_empty(described.idea),
                                        or_empty(described.cost),
                                        described.table_bytes,
                                        .place = has_place ? (size_t)(code - lineup->problem->implementations)
                                                           : (*next_place)++,
                                        .tuned = described.tuned,
                                        .prepares = described.prepare,
                                        .built_in = is_shipped(code),
                                        .compiler = format(arena, "%.*s", trimmed, compiler),
                                        .traits = or_empty(described.traits),
                                        .library = or_empty(described.library.name),
                                        .library_version = or_empty(described.library.version),
                                        .standard = described.library.standard,
                                        .prebuilt = described.library.prebuilt};
}

struct problem_note describe_problem(struct arena *arena, const struct lineup *lineup,
                                     const struct choices *choices)
{
    const struct listed_problem *const listed = lineup->problem;
    const struct problem *const problem = listed->problem;
    struct problem_note note = {problem->name,
                                problem->title ? problem->title : problem->name,
                                or_empty(problem->summary),
                                problem_item(problem),
                                problem_items(problem),
                                or_empty(problem->score),
                                problem->judge_size,
                                .has_check = has_checker(listed),
                                .counts_bytes = problem->counts_bytes,
                                .advises_libraries = problem->advises_libraries,
                                .absent_count = listed->absent_count,
                                .absent = listed->absent};
    for (const struct headline *each = problem->headlines;
         each < problem->headlines + MOST_HEADLINES && each->challenger; each++)
        *PUSH(arena, note.headlines, note.headline_count) = (struct headline_note){
            each->challenger, or_empty(each->against), each->leads, or_empty(each->question)};
    /* Those that are not raced too, so that the report can name them. */
    for (size_t index = 0; index < listed->workload_count; index++) {
        const struct workload *const workload = listed->workloads[index].workload;
        if (!workload->verify_only)
            *PUSH(arena, note.workloads, note.workload_count) =
                (struct workload_note){workload->name,
                                       or_empty(workload->shape),
                                       or_empty(workload->exposes),
                                       settings_in_force(arena, workload, choices->settings),
                                       workload->unranked,
                                       or_empty(workload->keys)};
    }
    for (size_t index = 0, next_place = listed->implementation_count; index < lineup->count; index++)
        *PUSH(arena, note.implementations, note.implementation_count) =
            describe_entry(arena, lineup, &lineup->entries[index], &next_place);
    return note;
}

bool describe_run(const struct environment *environment, const struct catalogue *catalogue,
                  const struct lineups *lineups, const struct plan *plan, struct run_header *header,
                  struct error *error)
{
    struct arena *const arena = environment->arena;
    const struct choices *const choices = environment->choices;
    uint64_t build = 0;
    char started[32];
    char folder[PATH_MAX];
    /* `time` is never resumed, and its commands may name large files. */
    if (!choices->at_prompt && !hash_build(environment, catalogue, lineups, &build, error))
        return false;
    strftime(started, sizeof started, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    *header = (struct run_header){.started = format(arena, "%s", started),
                                  .profile = plan->profile->name,
                                  .seed = choices->seed,
                                  .machine = machine_describe(arena),
                                  .build = {build_version, build_commit, build_compiler, build_flags, "", "",
                                            format(arena, "%016" PRIx64, build)},
                                  .plan_hash = format(arena, "%016" PRIx64, hash_plan(arena, choices, plan)),
                                  .planned_races = plan->count,
                                  .gate = choices->gate,
                                  .entry_cores = choices->cores};
    /* A program's command may mean something else in another folder. */
    header->began_in = choices->programs.count > 0 && getcwd(folder, sizeof folder)
                           ? format(arena, "%016" PRIx64, hash_text(folder, 0))
                           : "";
    for (size_t index = 0; index < choices->dimensions.count; index++)
        *PUSH(arena, header->dimensions.items, header->dimensions.count) = choices->dimensions.items[index];
    for (size_t index = 0; index < choices->settings.count; index++)
        if (choices->settings.items[index].value_count > 1)
            *PUSH(arena, header->dimensions.items, header->dimensions.count) = choices->settings.items[index];
    header->warnings = machine_warnings(arena, &header->machine, &header->warning_count);
    for (size_t index = 0; index < lineups->count; index++)
        *PUSH(arena, header->problems, header->problem_count) =
            describe_problem(arena, &lineups->items[index], choices);
    return true;
}
