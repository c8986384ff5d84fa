#include "tests/bench/support/fake.h"

#include "bench/base/hash.h"
#include "bench/base/parse_numbers.h"
#include "bench/plan/header.h"
#include "tests/bench/support/samples.h"

#include <math.h>

enum { MOST_REMEMBERED = 2000 };

static double time_now;
static struct world *running; /* whose races are in hand */

static double read_clock(void)
{
    return time_now;
}

static bool fill(const struct environment *environment __attribute__((unused)), const struct source *source,
                 struct draw draw, struct bundle *inputs, struct error *error)
{
    const struct world *const world = source->data;
    for (uint64_t index = draw.first; index < draw.first + draw.count; index++) {
        const uint64_t recipe[] = {draw.size, world->choices.seed,
                                   index % or_else(world->distinct_inputs, SIZE_MAX)};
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

static bool is_slow_on(const struct fake *fake, double input)
{
    return fake->slow_one_in > 0 && (uint64_t)input % fake->slow_one_in == 0;
}

/* Makes a call, and returns its time on a perfect machine. */
static double call(struct fake *fake, size_t size, double input)
{
    const bool pauses = ++fake->process_calls % or_else(fake->slow_every, SIZE_MAX) == 0;
    const bool remembers = fake->remembered > 0 && fake->last_input == input;
    fake->last_input = input;
    if (has_reached(size, fake->stalls_from))
        return INFINITY;
    return (fake->seconds > 0 ? fake->seconds : 1e-6) *
               (fake->exponent > 1 ? pow((double)size, fake->exponent) : (double)size) *
               (pauses || is_slow_on(fake, input) ? fake->slow_factor : 1) *
               (remembers ? fake->remembered : 1) +
           fake->sleeps * (double)size;
}

static double normal(void)
{
    return sqrt(-2 * log(sample_uniform(&running->random))) *
           cos(2 * M_PI * sample_uniform(&running->random));
}

/* What becomes of work of that length, without and with its wait for a core. */
static void add_noise(const struct fake *fake, double seconds, struct attempt *attempt)
{
    static const double turn_seconds = 3e-3;
    const struct noise noise = running->noise;
    running->speed = running->speed * exp(-seconds) + noise.drift * sqrt(seconds) * normal();
    double own = seconds * fake->process_factor * exp(running->speed + noise.jitter * normal());
    for (double next = 0; noise.interrupts > 0 &&
                          (next -= log(sample_uniform(&running->random)) / noise.interrupts) < seconds;)
        own += fmin(5e-3, 20e-6 / sample_uniform(&running->random));
    const double turns = floor(own / turn_seconds + sample_uniform(&running->random));
    const double wall = own + turns * turn_seconds * noise.busy * exp(0.2 * normal() / sqrt(fmax(1, turns)));
    attempt->knows_wait = !fake->has_children;
    attempt->wall_seconds = wall / attempt->calls;
    attempt->cost = attempt->seconds = (attempt->knows_wait ? own : wall) / attempt->calls;
    time_now += wall;
}

/* The race ends a process by stopping its worker, which then has done no jobs. */
static void start_process(struct fake *fake, struct seat *seat, const struct batch *batch,
                          enum purpose purpose)
{
    if (seat->worker.jobs++ == 0) {
        fake->process_calls = 0;
        fake->last_input = -1;
        fake->process_factor = exp(running->noise.layout * normal());
        time_now += running->start_seconds * (1 + running->noise.busy);
    }
    if (purpose == TO_TIME && warms_on_own_inputs(batch))
        fake->last_input = *(const double *)batch->inputs.blocks->data;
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
    const size_t calls = batch->inputs.count * (purpose == TO_TIME ? batch->repeats : 1);
    double total = 0;
    attempt->calls = (double)calls;
    start_process(fake, seat, batch, purpose);
    bundle_clear(&seat->answers);
    for (size_t index = 0; index < calls; index++) {
        const double input = *(const double *)batch->inputs.blocks[index % batch->inputs.count].data;
        const double seconds = call(fake, batch->size, input);
        attempt->failed_input = index;
        if (seconds > seat->timeout)
            attempt_fail(environment->arena, attempt, STATUS_TIMEOUT, "no answer in time");
        else if (has_reached(batch->size, fake->crashes_from))
            attempt_fail(environment->arena, attempt, STATUS_CRASHED, "it fell over");
        total += fmin(seconds, seat->timeout);
        if (attempt->status != STATUS_OK)
            break;
        if (purpose == TO_VERIFY && index == 0 && fake->bytes > 0)
            attempt->metrics[METRIC_PEAK] = fake->bytes * (is_slow_on(fake, input) ? fake->slow_factor : 1);
        if (purpose == TO_TIME && fake->timed_count < MOST_REMEMBERED)
            *PUSH(environment->arena, fake->timed, fake->timed_count) = input;
        if (index < batch->inputs.count &&
            !bundle_add(&seat->answers, &(double){answer_of(fake, batch->size, input)}, attempt->answer_bytes,
                        error))
            return false;
    }
    add_noise(fake, total, attempt);
    return true;
}

static const struct runner runner = {
    solve, NULL, KIND_IN_PROCESS, .sample_seconds = 250e-6, .gate_sample_seconds = 1e-3, .warms_up = true};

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
                            {.profile = "quick", .timeout = 10, .tolerance = NOT_MEASURED, .cores = 1},
                            {"echo", .real_answers = true},
                            .start_seconds = 0.5e-3,
                            .random = random_seeded(1, 0),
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
                                      .gate = world->choices.gate,
                                      .problem_count = 1,
                                      .problems = note};
    struct pace pace = {&world->plan};
    running = world;
    for (struct planned_race *planned = world->plan.races; run->race_count < world->plan.count; planned++) {
        const struct gate gate = world->choices.gate;
        struct racing racing = {
            &world->environment, planned, note, pace_budget(&pace, gate.count > 0), &history, gate};
        const bool done = race_run(&racing, &world->error);
        race_close(&racing);
        if (!done)
            return;
        *PUSH(world->arena, run->races, run->race_count) = planned->race;
        pace_count(&pace, planned->race.seconds);
    }
}

enum gate_outcome world_gate(struct world *world, const char *baseline)
{
    world->choices.baseline = baseline;
    gate_limit(world->arena, &world->choices.gate, METRIC_TIME, 10);
    world_run(world);
    return gate_within_run(world->arena, &world->run).outcome;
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
