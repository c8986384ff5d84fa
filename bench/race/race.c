#include "bench/race/race.h"

#include "bench/analyse/standings.h"
#include "bench/base/machine.h"
#include "bench/kinds/rules.h"
#include "bench/kinds/tests/words.h"
#include "bench/race/admission.h"
#include "bench/race/calibration.h"
#include "bench/race/inputs.h"
#include "bench/race/inquiry.h"
#include "bench/race/metrics.h"
#include "bench/race/schedule.h"
#include "bench/race/trial.h"

#include <inttypes.h>
#include <math.h>

struct seats live_seats(const struct racing *racing)
{
    const size_t count = racing->planned->race.entry_count;
    struct seats seats = {0, NEW(racing->environment->arena, struct seat *, count)};
    for (struct seat *seat = racing->seats; seat < racing->seats + count; seat++)
        if (seat_is_live(seat))
            seats.items[seats.count++] = seat;
    return seats;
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

static const char *hash_in_words(const struct racing *racing, const struct bundle *bundle)
{
    return format(racing->environment->arena, "%016" PRIx64, hash_blocks(bundle, 0));
}

static bool describe_inputs(struct racing *racing, struct error *error)
{
    const struct listed_problem *const listed = racing->batch.problem;
    const struct problem *const problem = listed->problem;
    struct race *const race = &racing->planned->race;
    struct bundle *const inputs = &racing->batch.inputs;
    race->input_hash = hash_in_words(racing, inputs);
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
    judge->credit = racing->budget.solve_seconds;
    judge->brief = fmin(timeout, racing->budget.solve_seconds * PATIENCE);
    judge->patience = racing->planned->named ? timeout : judge->brief;
    judge->reference_seconds = trend_predict(&racing->history->reference, racing->batch.size);
    judge->reference_at_least = racing->history->reference_at_least;
}

/* A user's reference, or all of the programs, can change along with the code that they confirm. Only another
 * run can tell, by a hash of the answers. */
static bool may_change_unnoticed(const struct racing *racing)
{
    const struct choices *const choices = racing->environment->choices;
    const struct listed_problem *const problem = racing->batch.problem;
    return !problem->origin->shipped && !has_checker(problem) && problem->judging != JUDGED_BY_NOBODY &&
           !choices->unchecked && choices->tolerance < 0 && (choices->tests.count == 0 || choices->reference);
}

static const char *hash_answers(const struct racing *racing, const struct seat *seat)
{
    uint64_t hash = 0;
    if (!racing->batch.problem->same_output)
        return hash_in_words(racing, &seat->answers);
    for (size_t index = 0; index < seat->answers.count; index++)
        hash = hash_words(&seat->answers.blocks[index], racing->environment->scratch, hash);
    return format(racing->environment->arena, "%016" PRIx64, hash);
}

/* What the first attempt showed that nothing else will. */
static void note_first_attempt(const struct racing *racing, const struct seat *seat, const struct seat *first)
{
    struct arena *const arena = racing->environment->arena;
    const char *const version = seat->attempt.library_version;
    const char *const errors = racing->judge.doubt ? last_lines(arena, seat->attempt.errors) : "";
    if (*errors)
        add_note(arena, &seat->entry->note, format(arena, "Its standard error ends with \"%s\".", errors));
    if (version && first->attempt.library_version && !same_text(version, first->attempt.library_version))
        add_note(arena, &seat->entry->note,
                 format(arena,
                        "It uses %s of Google Benchmark and %s uses %s, which may time the same code "
                        "differently. Build both with one version.",
                        version, first->entry->implementation, first->attempt.library_version));
}

/* Each entry solves the first inputs in a process of its own, which also counts its memory. */
static bool verify_entries(struct racing *racing, struct error *error)
{
    const struct seats seats = live_seats(racing);
    for (size_t index = 0; index < seats.count; index++)
        seats.items[index]->short_lived = true;
    if (!trial(&racing->judge, seats.items, seats.count, TO_VERIFY, error))
        return false;
    note_costs(seats);
    const bool pins_answers = may_change_unnoticed(racing);
    racing->judge.credit = 0;
    admit_by_trial(racing);
    for (size_t index = 0; index < seats.count; index++) {
        struct seat *const seat = seats.items[index];
        const double *const metrics = seat->attempt.metrics;
        seat->first_seconds = seat->attempt.first_seconds;
        /* Workers that wait for their turn keep their memory. */
        seat->short_lived = (fmax(metrics[METRIC_PEAK], metrics[METRIC_HELD]) + metrics[METRIC_PREPARED] +
                             metrics[METRIC_OFF_HEAP] + 3 * (double)seat->answer_bytes) *
                                (double)seats.count >
                            (double)machine_memory_bytes() / 4;
        if (!seat_is_live(seat))
            continue;
        record_exact(racing, seat);
        note_first_attempt(racing, seat, seats.items[0]);
        if (pins_answers)
            seat->entry->answer_hash = hash_answers(racing, seat);
    }
    return true;
}

static void note_first_call(struct arena *arena, const struct seat *seat)
{
    /* Page faults and the heap meter slow any first call by less. */
    static const double least_seconds = 5e-3;
    static const double least_factor = 20;
    /* A cold file cache and a busy machine slow a first run by less. */
    static const double least_run_seconds = 0.1;
    static const double least_run_factor = 4;
    const bool is_run = seat->entry->runner == &program_runner && seat->entry->code->command;
    if (!seat_is_live(seat))
        return;
    if (is_run && seat->first_seconds > least_run_seconds + least_run_factor * seat->seconds)
        add_note(arena, &seat->entry->note,
                 format(arena,
                        "Its first run took %.3g s, which its time leaves out. To time that work, undo it "
                        "before each run with --prepare.",
                        seat->first_seconds));
    if (!is_run && seat->first_seconds > fmax(least_seconds, least_factor * seat->seconds))
        add_note(arena, &seat->entry->note,
                 format(arena, "Its first call in a process took %.3g ms, which its time leaves out.",
                        seat->first_seconds * 1e3));
}

static void describe_rounds(const struct racing *racing)
{
    struct race *const race = &racing->planned->race;
    struct arena *const arena = racing->environment->arena;
    const struct batch *const batch = &racing->batch;
    race->repeated = batch->repeated;
    race->pool_size = batch->repeated ? or_else(batch->source->count, 1) : 0;
    for (size_t round = 0; round < racing->round_count && !batch->repeated; round++)
        race->pool_size += racing->rounds[round].batches * racing->batch_size;
    for (const struct seat *seat = racing->seats; seat < racing->seats + race->entry_count; seat++) {
        note_first_call(arena, seat);
        /* An output that changes from run to run, such as the time, says nothing about the next version. */
        if (batch->problem->same_output && batch->source->count > 0 && *seat->entry->answer_hash &&
            !same_text(seat->entry->answer_hash, hash_answers(racing, seat)))
            seat->entry->answer_hash = "";
    }
    if (batch->repeated && same_text(race->kind, KIND_IN_PROCESS) && racing->round_count > 0)
        add_note(arena, &race->note,
                 batch->lone ? "The input is always the same, so each call was made by a new process."
                             : "The same input was timed over and over.");
}

static bool run_on_cores(struct racing *racing, struct error *error)
{
    struct environment *const environment = racing->environment;
    const struct race *const race = &racing->planned->race;
    struct history *const history = racing->history;
    admit_by_history(racing);
    open_judge(racing);
    if (!check_sides_agree(environment, racing->batch.source, race->size, error) ||
        !draw_inputs(racing, 0, first_input_count(racing), error) || !describe_inputs(racing, error) ||
        !verify_entries(racing, error) || !calibrate(racing, error) || !run_rounds(racing, error))
        return false;
    describe_rounds(racing);
    if (!inspect_entries(racing, error) || !observe_for_gate(racing, error) || !inquire(racing, error))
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
    racing->start = environment->now();
    racing->batch = (struct batch){planned->lineup->problem, planned->source, planned->variant, race->size};
    racing->seats = NEW(environment->arena, struct seat, race->entry_count);
    for (size_t index = 0; index < race->entry_count; index++)
        racing->seats[index] = seat_for(environment, &race->entries[index]);
    /* The scheduler has put the harness on a core that is free. It stays there, asleep while an entry runs,
     * so that the core never falls idle between samples. */
    cpu_set_t all;
    sched_getaffinity(0, sizeof all, &all);
    if (!machine_choose_cores(environment->choices->cores, &environment->cores, error))
        return false;
    sched_setaffinity(0, sizeof environment->cores, &environment->cores);
    const bool done = run_on_cores(racing, error);
    sched_setaffinity(0, sizeof all, &all);
    race->seconds = race_seconds(racing);
    return done;
}

void race_close(struct racing *racing)
{
    for (size_t index = 0; racing->seats && index < racing->planned->race.entry_count; index++)
        seat_close(&racing->seats[index]);
    judge_close(&racing->judge);
    batch_close(&racing->batch);
    bundle_close(&racing->facts);
}
