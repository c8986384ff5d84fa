#include "bench/plan/plan.h"

#include "bench/base/parse_numbers.h"
#include "bench/kinds/sweep.h"

/* For problems that do not state their sizes. */
enum { SMALLEST_SIZE = 100, FULL_OVER_DEFAULT = 10 };
enum { MIDDLING_SIZE = 10000 };

const struct profile *find_profile(const char *name, struct error *error)
{
    static const struct profile profiles[] = {
        {"quick", .timeout = 10, .solve_seconds = 0.1, .run_seconds = 14, .most_over_expected = 1,
         .gate_seconds = 2, .why_seconds = 0.4},
        {"default", .timeout = 10, .solve_seconds = 0.15, .run_seconds = 110, .most_over_expected = 2,
         .gate_seconds = 10, .steps = 1, .why_seconds = 1.9},
        {"full", .timeout = 60, .solve_seconds = 2, .run_seconds = 2100, .most_over_expected = 4,
         .gate_seconds = 120, .steps = 2, .largest = true, .why_seconds = 20},
    };
    for (size_t index = 0; index < sizeof profiles / sizeof *profiles; index++)
        if (same_text(profiles[index].name, name))
            return &profiles[index];
    error_set(error, ERROR_INVALID, 0, "no profile '%.80s'; choose from quick, default, full", name);
    return NULL;
}

struct planner {
    struct arena *arena;
    const struct choices *choices;
    struct plan plan;
};

static size_t within_limit(const struct problem *problem, size_t size)
{
    return smaller(size, or_else(problem->max_size, SIZE_MAX));
}

/* A problem with a `survey_size` has too many workloads for all to be raced at all sizes. A run that names
 * nothing only surveys it: the first workload up to that size, and the others at one middling size. */
static bool only_surveys(const struct planner *planner, const struct lineup *lineup)
{
    const struct choices *const choices = planner->choices;
    const size_t named =
        choices->operands.count + choices->with.count + choices->workloads.count + choices->settings.count;
    return lineup->problem->problem->survey_size > 0 && !planner->plan.profile->largest && named == 0;
}

/* Of such a problem's workloads, only the first and those that were named go up to its full size. */
static size_t last_size(const struct planner *planner, const struct lineup *lineup,
                        const struct source *source)
{
    const struct problem *const problem = lineup->problem->problem;
    const size_t usual = default_size(problem);
    if (!planner->plan.profile->largest)
        return only_surveys(planner, lineup) ? problem->survey_size : usual;
    if (problem->survey_size > 0 && source->workload != lineup->sources->workload &&
        planner->choices->workloads.count == 0)
        return planner->choices->operands.count == 1 ? problem->survey_size : usual;
    return or_else(problem->full_size, usual * FULL_OVER_DEFAULT);
}

static struct sizes profile_sizes(const struct planner *planner, const struct lineup *lineup,
                                  const struct source *source)
{
    const struct profile *const profile = planner->plan.profile;
    const struct problem *const problem = lineup->problem->problem;
    struct sizes sizes = {0};
    if (lineup->has_programs && problem->judge_size > 0) {
        sizes_add(&sizes, problem->judge_size);
    } else if (profile->steps == 0 || lineup->has_programs) {
        for (size_t index = 0, size = SMALLEST_SIZE; index < QUICK_SIZES; index++, size *= 10)
            if (problem->quick_sizes[index] > 0 || problem->quick_sizes[0] == 0)
                sizes_add(&sizes, within_limit(problem, or_else(problem->quick_sizes[index], size)));
    } else if (only_surveys(planner, lineup) && source != lineup->sources) {
        sizes_add(&sizes, within_limit(problem, MIDDLING_SIZE));
    } else {
        const size_t last = within_limit(problem, last_size(planner, lineup, source));
        /* A problem of many workloads has time for only one size to a decade. */
        const unsigned steps = problem->survey_size > 0 ? 1 : profile->steps;
        if (problem->judge_size > 0)
            sizes_add(&sizes, problem->judge_size);
        sizes_add_sweep(&sizes, smaller(or_else(problem->smallest_size, SMALLEST_SIZE), last), last, steps);
    }
    return sizes;
}

static struct planned_race race_of(const struct lineup *lineup, const struct source *source, unsigned variant,
                                   size_t size)
{
    const struct problem *const problem = lineup->problem->problem;
    return (struct planned_race){{.problem = problem->name,
                                  .variant = variant_name(problem, variant),
                                  .workload = source->name,
                                  .from_file = source->from_file,
                                  .size = size,
                                  .input_hash = "",
                                  .totals = source->count > 1,
                                  .operations = NOT_MEASURED,
                                  .note = "",
                                  .baseline = lineup->baseline,
                                  .score_bound = NOT_MEASURED,
                                  .score_limit = NOT_MEASURED},
                                 lineup,
                                 source,
                                 variant};
}

/* Beside a program, every entry is a whole process, which brings its own allocator. */
static void add_race(struct planner *planner, struct planned_race planned, const struct names *allocators)
{
    const struct lineup *const lineup = planned.lineup;
    struct race *const race = &planned.race;
    for (size_t index = 0; index < lineup->count * allocators->count; index++) {
        struct entry entry = lineup->entries[index / allocators->count];
        if (!lineup->has_programs)
            entry.allocator = allocators->items[index % allocators->count];
        else if (!entry.code->command)
            entry.runner = &program_runner;
        if (lineup_asks(lineup, &entry, planned.variant))
            *PUSH(planner->arena, race->entries, race->entry_count) = entry;
    }
    race->index = planner->plan.count;
    if (race->entry_count > 0) {
        race->kind = race->entries->runner->kind;
        *PUSH(planner->arena, planner->plan.races, planner->plan.count) = planned;
    }
}

/* Unless workloads are named, the quick profile has only the first, and programs only those like a judge's.
 */
static bool is_raced(const struct planner *planner, const struct lineup *lineup, const struct source *source)
{
    const struct choices *const choices = planner->choices;
    const bool only_first = planner->plan.profile->steps == 0 && choices->settings.count == 0;
    const bool only_judge_like = lineup->has_programs && lineup->problem->problem->judge_size > 0;
    if (!source->workload || source->workload == lineup->sources->workload || choices->workloads.count > 0)
        return true;
    return !only_first && (!only_judge_like || source->workload->workload->judge_like);
}

/* Only a setting with several values tells races apart. */
static struct labels swept_settings(const struct planner *planner, const struct source *source)
{
    struct labels swept = {0};
    for (size_t index = 0; index < source->settings.count; index++)
        if (find_dimension(planner->choices->settings, source->settings.items[index].name)->value_count > 1)
            *PUSH(planner->arena, swept.items, swept.count) = source->settings.items[index];
    return swept;
}

/* Sizes ascend within each variant, so that an entry's smaller sizes can predict its larger ones. */
static void add_series(struct planner *planner, const struct lineup *lineup, const struct source *source,
                       const struct names *allocators)
{
    const struct sizes *const named = &planner->choices->sizes;
    const struct sizes sizes = source->count > 0 || source->one_size ? (struct sizes){1, {source->size}}
                               : named->count > 0                    ? *named
                                                                     : profile_sizes(planner, lineup, source);
    for (unsigned variant = 0; variant <= ALL_VARIANTS; variant++)
        for (size_t index = 0; index < sizes.count; index++) {
            struct planned_race planned = race_of(lineup, source, variant, sizes.items[index]);
            planned.race.labels = swept_settings(planner, source);
            planned.named = source->count > 0 || named->count > 0 || lineup->has_programs;
            add_race(planner, planned, allocators);
        }
}

struct planned_race plan_control_race(struct arena *arena, const struct lineup *lineup, const char *allocator)
{
    const struct problem *const problem = lineup->problem->problem;
    struct planned_race planned = race_of(
        lineup, lineup->sources, variant_range(problem, lineup->variant).first, typical_size(problem));
    planned.race.kind = KIND_IN_PROCESS;
    planned.race.control = true;
    const struct entry *baseline = lineup->entries;
    while (!same_text(baseline->implementation, lineup->baseline))
        baseline++;
    for (size_t twin = 0; twin < 2; twin++) {
        struct entry *const entry = PUSH(arena, planned.race.entries, planned.race.entry_count);
        *entry = unmeasured_entry(format(arena, twin ? "%s#2" : "%s", baseline->implementation), allocator);
        entry->code = baseline->code;
        entry->runner = baseline->runner;
    }
    return planned;
}

/* A race of an entry against itself, and one of the allocators at a size that no other race has. */
static void add_extras(struct planner *planner, const struct lineup *lineup,
                       const struct allocator_choice *allocators)
{
    const struct problem *const problem = lineup->problem->problem;
    const struct sizes taken = profile_sizes(planner, lineup, lineup->sources);
    struct planned_race control = plan_control_race(planner->arena, lineup, allocators->chosen.items[0]);
    control.race.index = planner->plan.count;
    *PUSH(planner->arena, planner->plan.races, planner->plan.count) = control;
    /* Large enough that allocators go to the system for memory, which is where they differ most. */
    size_t size =
        within_limit(problem, 2 * or_else(problem->quick_sizes[QUICK_SIZES - 1], control.race.size));
    while (size > 0 && sizes_hold(&taken, size))
        size--;
    if (allocators->installed.count > 1 && size > 0)
        add_race(planner, race_of(lineup, lineup->sources, control.variant, size), &allocators->installed);
}

bool races_whole_problems(const struct profile *profile, const struct choices *choices)
{
    const size_t named = choices->implementations.count + choices->sizes.count + choices->inputs.count +
                         choices->programs.count;
    const bool sweeps = choices->allocators.count > 1 || choices->dimensions.count > 0 ||
                        combination_count(choices->settings) != 1;
    return profile->steps > 0 && !choices->asks_why && named == 0 && !sweeps;
}

struct plan plan_make(struct arena *arena, const struct profile *profile, const struct lineups *lineups,
                      const struct choices *choices, const struct allocator_choice *allocators)
{
    struct planner planner = {arena, choices, {profile}};
    for (const struct lineup *lineup = lineups->items; lineup < lineups->items + lineups->count; lineup++) {
        for (const struct source *source = lineup->sources; source < lineup->sources + lineup->source_count;
             source++)
            if (is_raced(&planner, lineup, source))
                add_series(&planner, lineup, source, &allocators->chosen);
        if (races_whole_problems(profile, choices) && !only_surveys(&planner, lineup) &&
            !lineup->problem->problem->counts_bytes)
            add_extras(&planner, lineup, allocators);
    }
    return planner.plan;
}
