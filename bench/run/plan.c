#include "bench/run/plan.h"

#include "bench/base/input.h"
#include "bench/run/quantity.h"

/* For problems that do not state their sizes. */
enum { SMALLEST_SIZE = 100, TYPICAL_SIZE = 1000, DEFAULT_SIZE = 100000, FULL_SIZE = 1000000 };

const struct profile *find_profile(const char *name, struct error *error)
{
    static const struct profile profiles[] = {
        {"quick", .solve_seconds = 0.1, .run_seconds = 12, .extra_seconds = 2},
        {"default", .solve_seconds = 0.15, .run_seconds = 150, .extra_seconds = 10, .steps = 1},
        {"full", .solve_seconds = 2, .run_seconds = 2100, .extra_seconds = 4, .steps = 2, .largest = true},
    };
    for (size_t index = 0; index < sizeof profiles / sizeof *profiles; index++)
        if (same_text(profiles[index].name, name))
            return &profiles[index];
    error_set(error, ERROR_INVALID, 0, "no profile '%.80s'; choose from quick, default, full", name);
    return NULL;
}

static size_t or_else(size_t size, size_t otherwise)
{
    return size > 0 ? size : otherwise;
}

static size_t within_limit(const struct problem *problem, size_t size)
{
    return smaller(size, or_else(problem->max_size, SIZE_MAX));
}

size_t typical_size(const struct problem *problem)
{
    return within_limit(problem,
                        or_else(problem->judge_size, or_else(problem->quick_sizes[1], TYPICAL_SIZE)));
}

size_t instance_size(const struct problem *problem, const struct buffer *instance)
{
    return problem->size_of ? problem->size_of(instance->data) : instance->size;
}

static struct sizes profile_sizes(const struct profile *profile, const struct lineup *lineup)
{
    const struct problem *const problem = lineup->problem->problem;
    struct sizes sizes = {0};
    if (lineup->has_programs && problem->judge_size > 0) {
        sizes_add(&sizes, problem->judge_size);
    } else if (profile->steps == 0 || lineup->has_programs) {
        for (size_t index = 0, size = SMALLEST_SIZE; index < QUICK_SIZES; index++, size *= 10)
            if (problem->quick_sizes[index] > 0 || problem->quick_sizes[0] == 0)
                sizes_add(&sizes, within_limit(problem, or_else(problem->quick_sizes[index], size)));
    } else {
        const size_t usual = or_else(problem->default_size, DEFAULT_SIZE);
        const size_t full = or_else(problem->full_size, usual * (FULL_SIZE / DEFAULT_SIZE));
        const size_t last = within_limit(problem, profile->largest ? full : usual);
        if (problem->judge_size > 0)
            sizes_add(&sizes, problem->judge_size);
        sizes_add_sweep(&sizes, smaller(or_else(problem->smallest_size, SMALLEST_SIZE), last), last,
                        profile->steps);
    }
    return sizes;
}

static bool add_race(struct plan *plan, const struct planned_race *race, struct error *error)
{
    return buffer_append(&plan->races, race, sizeof *race) || refuse_memory(error);
}

static bool is_raced(const struct lineup *lineup, unsigned variant)
{
    for (size_t index = 0; index < lineup->count; index++)
        if (lineup_asks(lineup, &lineup->contestants[index], variant))
            return true;
    return false;
}

/* Sizes ascend within each variant, so that an entry's smaller sizes can predict its larger ones. */
static bool add_series(struct plan *plan, struct planned_race race, const struct sizes *sizes,
                       struct error *error)
{
    for (race.variant = 0; race.variant <= ALL_VARIANTS; race.variant++)
        for (size_t index = 0; index < sizes->count && is_raced(race.lineup, race.variant); index++) {
            race.size = sizes->items[index];
            if (!add_race(plan, &race, error))
                return false;
        }
    return true;
}

static bool add_files(struct plan *plan, struct planned_race race, const struct names *paths,
                      struct error *error)
{
    const struct problem *const problem = race.lineup->problem->problem;
    race.named = true;
    for (race.input = 0; race.input < paths->count; race.input++) {
        struct buffer *const instance = &plan->inputs[race.input];
        if (!input_read_instance(paths->items[race.input], problem, instance, error) ||
            !add_series(plan, race, &(struct sizes){1, {instance_size(problem, instance)}}, error))
            return false;
    }
    return true;
}

static bool add_workloads(struct plan *plan, struct planned_race race, const struct choices *choices,
                          struct error *error)
{
    const struct lineup *const lineup = race.lineup;
    const struct sizes sizes =
        choices->sizes.count > 0 ? choices->sizes : profile_sizes(plan->profile, lineup);
    const bool all_named = choices->workloads.count > 0;
    race.named = choices->sizes.count > 0 || lineup->has_programs;
    for (size_t index = 0; index < lineup->workload_count; index++) {
        race.workload = lineup->workloads[index];
        const bool only_first = plan->profile->steps == 0 && choices->settings.count == 0;
        const bool only_judge_like = lineup->has_programs && lineup->problem->problem->judge_size > 0;
        if (!all_named && index > 0 &&
            (only_first || (only_judge_like && !race.workload->workload->judge_like)))
            continue;
        if (!add_series(plan, race, &sizes, error))
            return false;
    }
    return true;
}

struct planned_race plan_noise_race(const struct session *session, const struct lineup *lineup)
{
    return (struct planned_race){.kind = RACE_NOISE,
                                 .lineup = lineup,
                                 .variant = variant_range(lineup->problem->problem, lineup->variant).first,
                                 .workload = lineup->workloads[0],
                                 .size = typical_size(lineup->problem->problem),
                                 .named = true,
                                 .allocators = {1, {session->allocator}}};
}

/* A race of an entry against itself, and one of the allocators at a size that no other race has. */
static bool add_extras(struct plan *plan, const struct session *session, const struct lineup *lineup,
                       const struct allocators *installed, struct error *error)
{
    const struct problem *const problem = lineup->problem->problem;
    struct planned_race race = plan_noise_race(session, lineup);
    if (!add_race(plan, &race, error))
        return false;
    const struct sizes taken = profile_sizes(plan->profile, lineup);
    race.kind = RACE_ALLOCATORS;
    race.allocators = *installed;
    race.named = false;
    /* Large enough that allocators go to the system for memory, which is where they differ most. */
    race.size = within_limit(problem, 2 * or_else(problem->quick_sizes[QUICK_SIZES - 1], race.size));
    while (race.size > 0 && sizes_hold(&taken, race.size))
        race.size--;
    return installed->count < 2 || race.size == 0 || add_race(plan, &race, error);
}

static bool choose_allocators(struct session *session, struct allocators *chosen, struct error *error)
{
    const struct names *const named = &session->choices->allocators;
    if (named->count > 0 && session->choices->programs.count > 0)
        return refuse(error, "--allocator does not go with --program: a whole process brings its own");
    for (size_t index = 0; index < or_else(named->count, 1); index++) {
        const struct allocator *allocator = NULL;
        if (!session_find_allocator(session, named->count > 0 ? named->items[index] : allocator_at(0)->name,
                                    &allocator, error))
            return false;
        for (size_t earlier = 0; earlier < chosen->count; earlier++)
            if (chosen->items[earlier] == allocator)
                return refuse(error, "--allocator names %s twice", allocator->name);
        chosen->items[chosen->count++] = allocator;
    }
    session->allocator = chosen->items[0];
    return true;
}

static struct allocators installed_allocators(struct session *session)
{
    struct allocators installed = {0};
    struct error missing;
    for (size_t index = 0; allocator_at(index); index++)
        installed.count += session_find_allocator(session, allocator_at(index)->name,
                                                  &installed.items[installed.count], &missing);
    return installed;
}

bool plan_make(struct session *session, const struct lineups *lineups, struct plan *plan, struct error *error)
{
    const struct choices *const choices = session->choices;
    struct planned_race race = {0};
    plan->profile = find_profile(choices->profile, error);
    if (!plan->profile || !choose_allocators(session, &race.allocators, error))
        return false;
    race.kind = race.allocators.count > 1 ? RACE_ALLOCATORS : RACE_IN_PROCESS;
    if (choices->programs.count > 0)
        race.kind = RACE_PROCESSES;
    const bool whole_problems =
        plan->profile->steps > 0 && race.kind == RACE_IN_PROCESS &&
        choices->implementations.count + choices->sizes.count + choices->inputs.count == 0;
    const struct allocators installed =
        whole_problems ? installed_allocators(session) : (struct allocators){0};
    for (size_t index = 0; index < lineups->count; index++) {
        race.lineup = &lineups->items[index];
        if (choices->inputs.count > 0 ? !add_files(plan, race, &choices->inputs, error)
                                      : !add_workloads(plan, race, choices, error))
            return false;
        if (whole_problems && !add_extras(plan, session, race.lineup, &installed, error))
            return false;
    }
    return true;
}

void plan_free(struct plan *plan)
{
    buffer_free(&plan->races);
    for (size_t index = 0; index < MOST_NAMES; index++)
        buffer_free(&plan->inputs[index]);
}
