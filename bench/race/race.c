#include "bench/race/race.h"

#include "bench/analyse/standings.h"
#include "bench/base/hash.h"
#include "bench/base/machine.h"
#include "bench/kinds/rules.h"
#include "bench/race/admission.h"
#include "bench/race/metrics.h"
#include "bench/race/rare_costs.h"
#include "bench/race/rounds.h"
#include "bench/race/slow_inputs.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

struct seat *gate_partner(const struct racing *racing, const struct seat *seat)
{
    const struct race *const race = &racing->planned->race;
    const struct entry *const partner =
        *seat->entry->gated_against ? race_entry(race, seat->entry->gated_against, seat->entry->allocator)
                                    : NULL;
    return partner ? &racing->seats[partner - race->entries] : NULL;
}

/* The hash and the scores cover these, so their number depends on nothing but the size. */
static size_t first_input_count(const struct racing *racing)
{
    enum { MOST = 16, ITEMS = 2048, FOR_PROCESSES = 2 };
    const size_t count = smaller(MOST, ITEMS / or_else(racing->batch.size, 1) + 1);
    return racing->planned->race.entries->runner->warms_up || racing->batch.problem->problem->score
               ? count
               : smaller(count, FOR_PROCESSES);
}

static const char *hash_blocks(const struct racing *racing, const struct bundle *bundle)
{
    uint64_t hash = 0;
    for (size_t index = 0; index < bundle->count; index++)
        hash = hash_bytes(bundle->blocks[index].data, bundle->blocks[index].size, hash);
    return format(racing->environment->arena, "%016" PRIx64, hash);
}

static bool describe_inputs(struct racing *racing, struct error *error)
{
    const struct listed_problem *const listed = racing->batch.problem;
    const struct problem *const problem = listed->problem;
    struct race *const race = &racing->planned->race;
    struct bundle *const inputs = &racing->batch.inputs;
    race->input_hash = hash_blocks(racing, inputs);
    race->scored_instances = problem->score ? inputs->count : 0;
    if (!problem->operations && !problem->describe && !problem->score_bound && !problem->score_limit)
        return true;
    struct order order = {job_about(JOB_FACTS, problem->name, NULL), inputs, .out = &racing->facts};
    order.job.recipe.size = race->size;
    if (!rules_ask(racing->environment, listed->origin, &order, NULL, error))
        return false;
    race->score_bound = order.reply.score_bound >= 0 ? fmin(order.reply.score_bound, 1e18) : NOT_MEASURED;
    race->score_limit = fmin(order.reply.score_limit, 1e18);
    if (problem->operations)
        race->operations = fmax(1, (double)((const struct facts *)racing->facts.blocks->data)->operations);
    if (race->from_file && *order.reply.description)
        race->note = format(racing->environment->arena, "The file was read as %s.", order.reply.description);
    return true;
}

static void open_judge(struct racing *racing)
{
    /* What only confirms answers may be this many times slower than what is raced. */
    enum { PATIENCE = 10 };
    struct judge *const judge = &racing->judge;
    const double timeout = racing->environment->choices->timeout;
    judge_open(judge, racing->environment, &racing->batch);
    judge->race = &racing->planned->race;
    judge->credit = racing->allowance.solve_seconds;
    judge->brief = fmin(timeout, racing->allowance.solve_seconds * PATIENCE);
    judge->patience = racing->planned->named ? timeout : judge->brief;
    judge->reference_seconds = trend_predict(&racing->history->reference, racing->batch.size);
    judge->reference_at_least = racing->history->reference_at_least;
}

/* Each entry solves the first inputs in a process of its own, which also counts its memory. */
static bool verify_entries(struct racing *racing, struct error *error)
{
    const size_t count = racing->planned->race.entry_count;
    struct seat **const seats = NEW(racing->environment->arena, struct seat *, count);
    for (size_t index = 0; index < count; index++) {
        seats[index] = &racing->seats[index];
        seats[index]->short_lived = true;
    }
    if (!judge_round(&racing->judge, seats, count, TO_VERIFY, error))
        return false;
    /* A user's reference can change along with the code that it confirms, which only another run can tell. */
    const bool pins_answers = racing->judge.rule == rule_by_comparison &&
                              !racing->batch.problem->origin->shipped &&
                              racing->environment->choices->tolerance < 0;
    racing->judge.credit = 0;
    /* Where confirming eight more inputs would take far longer than the profile allows, the first ones serve
     * again. */
    if (!racing->planned->named && racing->environment->choices->max_slowdown < 0 &&
        racing->judge.seconds > 2 * racing->allowance.solve_seconds) {
        racing->batch.repeated = racing->supply.is_fixed = true;
        racing->supply.distinct = racing->batch.inputs.count;
    }
    admit_by_trial(racing);
    for (struct seat *seat = racing->seats; seat < racing->seats + count; seat++) {
        const double *const metrics = seat->attempt.metrics;
        seat->first_seconds = seat->attempt.first_seconds;
        /* Workers that wait for their turn keep their memory. */
        seat->short_lived = (fmax(metrics[METRIC_PEAK], metrics[METRIC_HELD]) + metrics[METRIC_PREPARED] +
                             metrics[METRIC_OFF_HEAP] + 3 * (double)seat->answer_bytes) *
                                (double)count >
                            (double)machine_memory_bytes() / 4;
        if (seat_is_live(seat))
            record_exact(racing, seat);
        if (seat_is_live(seat) && pins_answers)
            seat->entry->answer_hash = hash_blocks(racing, &seat->answers);
    }
    return true;
}

static void note_repetition(struct racing *racing)
{
    struct race *const race = &racing->planned->race;
    const struct entry *const fastest = race_fastest(race);
    struct arena *const arena = racing->environment->arena;
    race->pool_size = racing->supply.distinct;
    race->repeated = racing->batch.repeated;
    if (!race->repeated || !fastest || !fastest->runner->warms_up)
        return;
    add_note(arena, &race->note,
             race->pool_size == 1
                 ? "This race had one input, which a new process solved once in each round."
                 : "Few different inputs were to be had, so each round was solved by new processes.");
    if (entry_time(fastest).middle * (double)fastest->instances < 10e3)
        add_note(arena, &race->note,
                 "A lone solve of under 10 µs meets cold caches and the clock's own cost: it may read up to "
                 "1 µs or 50% too high.");
}

static bool run_on_cores(struct racing *racing, struct error *error)
{
    struct environment *const environment = racing->environment;
    const struct race *const race = &racing->planned->race;
    struct history *const history = racing->history;
    admit_by_history(racing);
    open_judge(racing);
    if (!check_sides_agree(environment, racing->batch.source, race->size, error) ||
        !supply_first(&racing->supply, environment, &racing->batch, first_input_count(racing), error) ||
        !describe_inputs(racing, error) || !verify_entries(racing, error) || !run_rounds(racing, error))
        return false;
    note_repetition(racing);
    if (!hunt_slow_inputs(racing, error) || !include_rare_costs(racing, error) ||
        !inspect_entries(racing, error))
        return false;
    history->reference_at_least = racing->judge.reference_at_least;
    if (racing->judge.reference.question != 0)
        trend_add(&history->reference, race->size, fmax(1e-9, racing->judge.reference_seconds));
    history_remember(environment->arena, history, racing->planned, race);
    return true;
}

bool race_run(struct racing *racing, struct error *error)
{
    struct environment *const environment = racing->environment;
    const struct planned_race *const planned = racing->planned;
    struct race *const race = &racing->planned->race;
    const double start = environment->now();
    racing->batch = (struct batch){planned->lineup->problem, planned->source, planned->variant, race->size};
    racing->seats = NEW(environment->arena, struct seat, race->entry_count);
    for (size_t index = 0; index < race->entry_count; index++) {
        racing->seats[index] = seat_for(environment, &race->entries[index]);
        racing->seats[index].worker.as_shipped = race->kind == RACE_ALLOCATORS;
    }
    if (!(racing->readings = calloc(or_else(race->entry_count, 1), sizeof *racing->readings)))
        return refuse_memory(error);
    /* The scheduler has put the harness on a core that is free. It stays there, asleep while an entry runs,
     * so that the core never falls idle between samples. */
    cpu_set_t all;
    sched_getaffinity(0, sizeof all, &all);
    if (!machine_choose_cores(environment->choices->cores, &environment->cores, error))
        return false;
    sched_setaffinity(0, sizeof environment->cores, &environment->cores);
    const bool done = run_on_cores(racing, error);
    sched_setaffinity(0, sizeof all, &all);
    race->seconds = environment->now() - start;
    return done;
}

void race_close(struct racing *racing)
{
    for (size_t index = 0; racing->seats && index < racing->planned->race.entry_count; index++)
        seat_close(&racing->seats[index]);
    judge_close(&racing->judge);
    batch_close(&racing->batch);
    supply_close(&racing->supply);
    bundle_close(&racing->facts);
    free(racing->readings);
}
