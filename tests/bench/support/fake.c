#include "tests/bench/support/fake.h"

#include "bench/base/hash.h"
#include "bench/base/parse_numbers.h"
#include "bench/plan/header.h"

#include <math.h>

static double time_now;

static double read_clock(void)
{
    return time_now;
}

static bool fill(const struct environment *environment __attribute__((unused)), const struct source *source,
                 struct draw draw, struct bundle *inputs, struct error *error)
{
    const struct world *const world = source->data;
    for (uint64_t index = draw.first; index < draw.first + draw.count; index++) {
        const uint64_t recipe[] = {draw.size, index % or_else(world->distinct_inputs, SIZE_MAX)};
        const double input = (double)(hash_bytes(recipe, sizeof recipe, 0) >> 24);
        time_now += 1e-7;
        if (!bundle_add(inputs, &input, sizeof input, error))
            return false;
    }
    return true;
}

static bool has_reached(size_t count, size_t threshold)
{
    return threshold > 0 && count >= threshold;
}

static double seconds_for(const struct fake *fake, size_t size, double input)
{
    if (has_reached(size, fake->stalls_from))
        return INFINITY;
    const bool is_slow = (fake->slow_one_in > 0 && (uint64_t)input % fake->slow_one_in == 0) ||
                         (fake->slow_every > 0 && (fake->solves + 1) % fake->slow_every == 0);
    return (fake->seconds > 0 ? fake->seconds : 1e-6) * pow((double)size, fmax(1, fake->exponent)) *
           (is_slow ? fake->slow_factor : 1);
}

static double answer_of(struct fake *fake, size_t size, double input)
{
    const bool is_wrong = has_reached(size, fake->wrong_from) || has_reached(fake->solves, fake->wrong_after);
    fake->solves++;
    return is_wrong ? input * (1 + (fake->excess != 0 ? fake->excess : 1)) : input;
}

static bool solve(const struct environment *environment, struct seat *seat, struct batch *batch,
                  enum purpose purpose, struct error *error)
{
    struct fake *const fake = (struct fake *)seat->entry->code->implementation;
    struct attempt *const attempt = &seat->attempt;
    *attempt = empty_attempt();
    attempt->answer_bytes = fake->silent ? 0 : sizeof(double);
    attempt->first_seconds = fake->first_seconds;
    bundle_clear(&seat->answers);
    for (size_t index = 0; index < batch->inputs.count; index++) {
        const double input = *(const double *)batch->inputs.blocks[index].data;
        const double seconds = seconds_for(fake, batch->size, input);
        attempt->failed_input = index;
        time_now += fmin(seconds, seat->timeout);
        if (seconds > seat->timeout)
            attempt_fail(environment->arena, attempt, STATUS_TIMEOUT, "no answer in time");
        else if (has_reached(batch->size, fake->crashes_from))
            attempt_fail(environment->arena, attempt, STATUS_CRASHED, "it fell over");
        if (attempt->status != STATUS_OK)
            return true;
        attempt->cost = attempt->seconds += seconds / (double)batch->inputs.count;
        if (purpose == TO_TIME)
            *PUSH(environment->arena, fake->timed, fake->timed_count) = input;
        if (!bundle_add(&seat->answers, &(double){answer_of(fake, batch->size, input)}, attempt->answer_bytes,
                        error))
            return false;
    }
    return true;
}

static const struct runner runner = {solve, .sample_seconds = 200e-6, .warms_up = true};

static void enrol(struct world *world, enum registered_kind kind, const void *descriptor)
{
    struct origin *const origin = world->catalogue.origins[world->catalogue.origin_count - 1];
    struct registration *const registration = NEW(world->arena, struct registration, 1);
    *registration = (struct registration){kind, descriptor, origin->registry ? origin->registry->line + 1 : 1,
                                          .next = (struct registration *)origin->registry};
    origin->registry = registration;
}

/* The catalogue asks only whether a descriptor has these, and which share one. */
#define STAND_IN(function, address) ((function) = (__typeof__(function))(void *)(address))

struct world *world_new(struct arena *arena, bool built_in)
{
    struct world *const world = NEW(arena, struct world, 1);

    *world = (struct world){arena,
                            {.profile = "quick",
                             .max_slowdown = NOT_MEASURED,
                             .timeout = 10,
                             .tolerance = NOT_MEASURED,
                             .cores = 1},
                            {"echo", .real_answers = true},
                            .environment = {arena, &world->choices, read_clock}};

    STAND_IN(world->problem.reference, world);

    catalogue_add_origin(arena, &world->catalogue, "problem", "problem.so")->shipped = built_in;
    enrol(world, REGISTERED_PROBLEM, &world->problem);
    world_add_workload(world, "random");
    return world;
}

void world_add_workload(struct world *world, const char *name)
{
    struct workload *const workload = NEW(world->arena, struct workload, 1);
    *workload = (struct workload){world->problem.name, name};
    STAND_IN(workload->generate, world);
    enrol(world, REGISTERED_WORKLOAD, workload);
}

void world_add_with(struct world *world, const char *label)
{
    catalogue_add_origin(world->arena, &world->catalogue, label, label)->named = true;
}

struct fake *world_add(struct world *world, struct fake fake)
{
    struct fake *const kept = NEW(world->arena, struct fake, 1);
    *kept = fake;
    kept->implementation.problem = world->problem.name;
    STAND_IN(kept->implementation.solve, kept);
    enrol(world, REGISTERED_IMPLEMENTATION, &kept->implementation);
    return kept;
}

struct names world_names(const struct world *world, const char *list)
{
    struct names names = {0};
    for (char *rest = (char *)format(world->arena, "%s", list); rest;)
        names_add(world->arena, &names, strsep(&rest, ","));
    return names;
}

void world_sizes(struct world *world, const char *sizes)
{
    const struct names names = world_names(world, sizes);
    for (size_t index = 0; index < names.count; index++)
        assert_true(parse_sizes("", names.items[index], &world->choices.sizes, &world->error));
}

bool world_plan(struct world *world)
{
    struct arena *const arena = world->arena;
    struct error *const error = &world->error;
    assert_true(catalogue_fill(arena, &world->catalogue, error));
    struct listed_problem *const listed = world->catalogue.problems;
    struct code *const reference = (struct code *)listed->reference;
    reference->implementation = &world->reference.implementation;
    reference->runner = &runner;
    for (size_t index = 0; index < listed->implementation_count; index++)
        listed->implementations[index].runner = &runner;
    if (!lineups_choose(arena, &world->catalogue, &world->choices, false, &world->lineups, error) ||
        !lineups_set_baselines(arena, &world->lineups, &world->choices, error))
        return false;
    struct source *const source = world->lineups.items->sources;
    source->fill = fill;
    source->data = world;
    listed->workload_count = 0; /* so that nothing goes round that source */
    world->plan = plan_make(arena, find_profile(world->choices.profile, error), &world->lineups,
                            &world->choices, &(struct allocator_choice){world_names(world, "")});
    return true;
}

void world_run(struct world *world)
{
    assert_true(world_plan(world));
    struct run *const run = &world->run;
    struct history history = {0};
    struct problem_note *const note = NEW(world->arena, struct problem_note, 1);
    *note = describe_problem(world->arena, world->lineups.items, &world->choices);
    run->header = (struct run_header){.planned_races = world->plan.count,
                                      .max_slowdown = world->choices.max_slowdown,
                                      .problem_count = 1,
                                      .problems = note};
    for (struct planned_race *planned = world->plan.races; run->race_count < world->plan.count; planned++) {
        const struct allowance allowance = {world->plan.profile->solve_seconds,
                                            world->plan.profile->extra_seconds,
                                            world->plan.profile->narrowing_seconds};
        struct racing racing = {&world->environment, planned, note, allowance, &history};
        const bool done = race_run(&racing, &world->error);
        race_close(&racing);
        if (!done)
            return;
        *PUSH(world->arena, run->races, run->race_count) = planned->race;
    }
}

enum gate_outcome world_gate(struct world *world, const char *baseline)
{
    world->choices.baseline = baseline;
    world->choices.max_slowdown = 10;
    world_run(world);
    FILE *const unread = fopen("/dev/null", "w");
    const enum gate_outcome outcome = report_gate(&world->run, unread, &world->error);
    fclose(unread);
    return outcome;
}

const struct entry *world_entry(const struct world *world, const char *name, size_t size)
{
    const struct entry *entry = NULL;
    for (size_t index = 0; index < world->run.race_count; index++)
        if (world->run.races[index].size == size)
            entry = race_entry(&world->run.races[index], name, NULL);
    assert_non_null(entry);
    return entry;
}
