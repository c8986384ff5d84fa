#include "bench/plan/header.h"

#include "bench/base/build_facts.h"
#include "bench/base/hash.h"
#include "bench/base/machine.h"
#include "bench/kinds/commands/command.h"
#include "bench/kinds/settings.h"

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
    return (struct implementation_note){
        entry->implementation,
        or_empty(described.idea),
        or_empty(described.cost),
        described.table_bytes,
        .place = has_place ? (size_t)(code - lineup->problem->implementations) : (*next_place)++,
        .tuned = described.tuned,
        .prepares = described.prepare,
        .built_in = is_shipped(code),
        .compiler =
            format(arena, "%.*s", (int)(strlen(compiler) - (*compiler && strchr(compiler, '\0')[-1] == ' ')),
                   compiler),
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

static uint64_t hash_names(const struct names *names, uint64_t hash)
{
    for (size_t index = 0; index < names->count; index++)
        hash = hash_text(names->items[index], hash);
    return hash_text("", hash);
}

/* The commands that make inputs and judge answers. */
static struct names judging_commands(struct arena *arena, const struct choices *choices)
{
    const char *const commands[] = {choices->generator, choices->reference, choices->checker};
    struct names names = {0};
    for (size_t index = 0; index < sizeof commands / sizeof *commands; index++)
        names_add(arena, &names, or_empty(commands[index]));
    return names;
}

/* Of what the arguments came to, so that the same plan in other words is the same plan. */
static uint64_t hash_plan(struct arena *arena, const struct choices *choices, const struct plan *plan)
{
    uint64_t hash = hash_text(format(arena, "%s %" PRIu64 " %a %" PRIu64 " %a %" PRIu64 " %d",
                                     plan->profile->name, choices->seed, choices->timeout, choices->memory,
                                     choices->tolerance, choices->cores, choices->unchecked),
                              0);
    for (const struct limit *limit = choices->gate.limits; limit < choices->gate.limits + choices->gate.count;
         limit++)
        hash = hash_text(format(arena, "%s %a", limit->metric, limit->percent), hash);
    hash = hash_text(format(arena, "%" PRIu64 " %" PRIu64 " %d", choices->runs, choices->warm_ups,
                            choices->ignores_failure),
                     hash);
    hash = hash_names(&choices->input_as, hash_names(&choices->output_as, hash));
    for (size_t index = 0; index < choices->settings.count; index++) {
        const struct dimension *const dimension = &choices->settings.items[index];
        hash = hash_names(&(struct names){dimension->value_count, dimension->values},
                          hash_text(dimension->name, hash));
    }
    for (enum hook hook = 0; hook < HOOKS; hook++)
        hash = hash_names(&choices->hooks[hook], hash);
    const struct names judging = judging_commands(arena, choices);
    hash = hash_names(&judging, hash_text(or_empty(choices->checker_protocol), hash));
    for (const struct planned_race *planned = plan->races; planned < plan->races + plan->count; planned++) {
        const struct race *const race = &planned->race;
        hash = hash_text(format(arena, "%s %s %s %s %zu %s", race->kind, race->problem, race->variant,
                                race->workload, race->size, race->baseline),
                         hash ^ planned->source->hash);
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
            hash = hash_text(
                entry->implementation,
                hash_text(entry->allocator,
                          hash_text(entry->gated_against, hash_text(or_empty(entry->code->command), hash))));
    }
    return hash;
}

static bool hash_build(const struct environment *environment, const struct catalogue *catalogue,
                       const struct lineups *lineups, uint64_t *hash, struct error *error)
{
    *hash = hash_text(build_commit, 0);
    bool done = hash_code(environment->worker, hash, error);
    for (size_t index = 0; done && index < catalogue->origin_count; index++) {
        const struct origin *const origin = catalogue->origins[index];
        if (origin->failure)
            continue;
        done = !*origin->library || hash_code(origin->library, hash, error);
        for (size_t each = 0; done && each < origin->shared_libraries.count; each++)
            done = hash_code(origin->shared_libraries.items[each], hash, error);
    }
    const struct candidate_list programs = environment->choices->program_candidates;
    for (size_t index = 0; index < programs.count; index++)
        *hash = hash_bytes(&programs.items[index].contents, sizeof programs.items->contents, *hash);
    const struct names judging = judging_commands(environment->arena, environment->choices);
    for (size_t index = 0; done && index < judging.count; index++)
        done = hash_command_files(environment->arena, judging.items[index], hash, error);
    for (const struct lineup *lineup = lineups->items; lineup < lineups->items + lineups->count; lineup++)
        for (size_t index = 0; done && index < lineup->count; index++)
            done = hash_command_files(environment->arena, or_empty(lineup->entries[index].code->command),
                                      hash, error);
    return done;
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
