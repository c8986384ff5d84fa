/* Chooses a lineup's entries. */
#include "bench/kinds/commands/command.h"
#include "bench/plan/lineup.h"
#include "bench/plan/sides.h"

static bool is_program_called(const struct candidate *program, const char *name)
{
    return same_text(program->name, name) || same_text(program->family, name);
}

static bool is_called(const struct listed_problem *problem, const struct code *code, const char *name)
{
    const struct code *const found = find_implementation(problem, name, NULL);
    return found ? found == code : loosely_called(code, name);
}

bool names_own_entry(const struct listed_problem *problem, const struct choices *choices, const char *name)
{
    bool found = false;
    for (size_t index = 0; index < problem->implementation_count; index++)
        found |= !is_shipped(&problem->implementations[index]) &&
                 is_called(problem, &problem->implementations[index], name);
    for (size_t index = 0; index < choices->program_candidates.count; index++)
        found |= is_program_called(&choices->program_candidates.items[index], name);
    return found;
}

static size_t times_entered(const struct lineup *lineup, const struct code *code)
{
    size_t times = 0;
    for (size_t index = 0; index < lineup->count; index++)
        times += lineup->entries[index].code == code;
    return times;
}

static bool enter(struct arena *arena, struct lineup *lineup, const struct code *code, struct error *error)
{
    const size_t times = times_entered(lineup, code);
    struct entry entry =
        unmeasured_entry(times > 0 ? format(arena, "%s#%zu", code->name, times + 1) : code->name, "");
    for (size_t index = 0; index < lineup->count; index++)
        if (same_text(lineup->entries[index].implementation, entry.implementation))
            return refuse(error, "two entries are called '%s'", entry.implementation);
    entry.code = code;
    entry.runner = natural_runner(code);
    entry.with = code->origin && !code->origin->shipped ? code->origin->label : "";
    if (code->candidate && code->candidate->labels.count > 0) {
        entry.labels = code->candidate->labels;
        entry.family = code->family;
    }
    if (code_failure(code)) {
        entry.status = STATUS_FAILED;
        entry.reason = code_failure(code);
    }
    *PUSH(arena, lineup->entries, lineup->count) = entry;
    return true;
}

static bool enter_program(struct arena *arena, struct lineup *lineup, const struct choices *choices,
                          const struct candidate *program, bool narrows_own, struct error *error)
{
    const struct problem *const problem = lineup->problem->problem;
    if (!lineup->problem->runner && !(lineup->problem->can.write && lineup->problem->can.read_answers))
        return refuse(error, "--program needs text formats, and %s has none", problem->name);
    bool takes_part = !narrows_own || is_program_called(program, or_empty(choices->baseline));
    for (size_t index = 0; index < choices->implementations.count; index++)
        takes_part |= is_program_called(program, choices->implementations.items[index]);
    if (!takes_part)
        return true;
    lineup->has_programs = true;
    return enter(
        arena, lineup,
        program_code(arena, program, lineup->problem->runner ? lineup->problem->runner : &program_runner),
        error);
}

static bool is_named_by_its_with(const struct code *code, const struct names *named)
{
    return !is_shipped(code) && names_hold(named, code->origin->label) &&
           !names_hold(named, code->implementation->name);
}

/* A baseline takes part without being named. If it is a side, the namesakes of the entries do. If --impl
 * names a whole --with, all of the baseline's side does, so that the gate notices one that the --with has
 * lost. */
static bool is_needed_baseline(const struct lineup *lineup, const struct code *code,
                               const struct choices *choices)
{
    const char *const baseline = or_empty(choices->baseline);
    bool needed = find_implementation(lineup->problem, baseline, NULL) == code;
    for (size_t index = 0; index < lineup->count && is_on_side(code, baseline); index++)
        needed |= are_namesakes(code, lineup->entries[index].code, baseline) ||
                  is_named_by_its_with(lineup->entries[index].code, &choices->implementations);
    return needed;
}

bool choose_entries(struct arena *arena, struct lineup *lineup, const struct choices *choices,
                    bool narrows_own, struct error *error)
{
    const struct listed_problem *const problem = lineup->problem;
    const struct code *const end = problem->implementations + problem->implementation_count;
    const struct names *const named = &choices->implementations;
    bool done = true;
    for (size_t index = 0; index < named->count; index++)
        for (const struct code *code = problem->implementations; done && code < end; code++)
            done = !is_called(problem, code, named->items[index]) || enter(arena, lineup, code, error);
    for (const struct code *code = problem->implementations; done && code < end; code++) {
        const bool takes_part = (is_shipped(code) ? named->count == 0 : !narrows_own) ||
                                is_needed_baseline(lineup, code, choices);
        done = !takes_part || times_entered(lineup, code) > 0 || enter(arena, lineup, code, error);
    }
    for (size_t index = 0; done && index < choices->program_candidates.count; index++)
        done = enter_program(arena, lineup, choices, &choices->program_candidates.items[index], narrows_own,
                             error);
    return done;
}

/* A command answers one variant at a time if it holds {variant}, and otherwise all of them at once. */
static bool wants_variant(const struct lineup *lineup, const char *command, unsigned variant)
{
    const bool one_at_a_time =
        problem_variant_count(lineup->problem->problem) == 1 || command_chooses_variant(command);
    return one_at_a_time == (variant != ALL_VARIANTS);
}

bool lineup_asks(const struct lineup *lineup, const struct entry *entry, unsigned variant)
{
    if (lineup->variant != ALL_VARIANTS)
        return variant == lineup->variant;
    if (variant != ALL_VARIANTS && variant >= problem_variant_count(lineup->problem->problem))
        return false;
    if (entry->code->command)
        return wants_variant(lineup, entry->code->command, variant);
    if (!lineup->has_programs)
        return variant != ALL_VARIANTS;
    /* Beside programs, an implementation does whatever one of them does. */
    for (size_t index = 0; index < lineup->count; index++) {
        const char *const command = lineup->entries[index].code->command;
        if (command && wants_variant(lineup, command, variant))
            return true;
    }
    return false;
}
