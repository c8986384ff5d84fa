#include "bench/race/judge/counterexample.h"

#include "bench/kinds/rules.h"
#include "bench/race/judge/experts.h"
#include "bench/race/trial.h"

#include <math.h>

struct search {
    const struct environment *environment;
    struct entry failed; /* as it was when it failed */
    struct batch batch;
    struct judge judge;
    struct entry entry; /* as the last try left it */
    struct seat seat;
};

/* Has a new process solve the batch. The outcome is in the search's seat and entry. */
static bool retry(struct search *search, enum purpose purpose, double timeout, struct error *error)
{
    enum { SMALL_BYTES = 1 << 13 };
    const struct listed_problem *const problem = search->batch.problem;
    struct seat *const seat = &search->seat;
    seat_close(seat);
    search->entry = search->failed;
    search->entry.status = STATUS_OK;
    *seat = seat_for(search->environment, &search->entry);
    seat->timeout = search->judge.routine_timeout = search->judge.last_resort_timeout =
        fmin(timeout, seat->timeout);
    seat->worker.hurried = purpose != TO_EXPLAIN;
    /* On a large input, a built-in stands in for the plain reference. */
    const bool is_large = problem->origin->shipped && search->batch.inputs.blocks->size > SMALL_BYTES &&
                          !is_shipped(search->entry.code);
    search->judge.credit = is_large ? -INFINITY : INFINITY;
    search->judge.reference_at_least = search->judge.reference_seconds = 0;
    return trial(&search->judge, &seat, 1, purpose, error);
}

static bool fails_alike(const struct search *search)
{
    const enum status status = search->entry.status;
    return status_is_fault(search->failed.status)
               ? status == search->failed.status
               : status == STATUS_TIMEOUT || status == STATUS_OUT_OF_MEMORY;
}

static void adopt(struct counterexample *found, const struct search *search)
{
    found->status = search->entry.status;
    found->reason = search->entry.reason;
    found->evidence = search->seat.evidence;
}

/* A failure that comes by chance may come again, so the input must fail several times running. */
static bool fails_alone(struct search *search, const struct buffer *input, bool *fails, struct error *error)
{
    enum { TRIES = 6 };
    static const double enough_seconds = 0.5;
    const double end = search->environment->now() + enough_seconds;
    *fails = true;
    if (!batch_hold(&search->batch, input, error))
        return false;
    for (size_t tries = 0; *fails && tries < TRIES && search->environment->now() < end; tries++) {
        if (!retry(search, TO_EXPLAIN, INFINITY, error))
            return false;
        *fails = fails_alike(search);
    }
    return true;
}

enum { TRIED_AT_ONCE = 64 };

/* Simpler inputs, made from one by the problem's `shrink`. It numbers its ways to simplify as steps. */
struct simpler_inputs {
    struct bundle *facts; /* NULL unless they must stay in the judge's domain */
    uint64_t step;        /* the next to try */
    size_t count;
    uint64_t steps[TRIED_AT_ONCE]; /* that made each of the batch's inputs */
};

/* The blocks come in pairs: a step, and the input that it made. */
static bool is_simpler_input(void *context, size_t index, const struct buffer *block)
{
    struct simpler_inputs *const simpler = context;
    if (index % 2 == 0)
        simpler->steps[simpler->count++] = *(const uint64_t *)block->data;
    return index % 2 == 1;
}

static bool is_in_domain(void *context, size_t index, const struct buffer *block __attribute__((unused)))
{
    struct simpler_inputs *const simpler = context;
    const bool inside = ((const struct facts *)simpler->facts->blocks[index].data)->in_judge_domain;
    if (inside)
        simpler->steps[simpler->count++] = simpler->steps[index];
    return inside;
}

/* Fills the batch with the next simpler inputs, and moves the step on; to 0 after the last. */
static bool make_simpler_inputs(struct search *search, const struct buffer *input,
                                struct simpler_inputs *simpler, struct error *error)
{
    const struct listed_problem *const problem = search->batch.problem;
    struct bundle *const made = &search->batch.inputs;
    struct bundle *const from = &search->batch.warm_ups;
    struct order order = {job_about(JOB_SHRINK, problem->problem->name, NULL), from, .out = made};
    order.job.first = simpler->step;
    /* A program starts once for each, and all are run before any is judged. */
    order.job.count = search->failed.code->command ? 1 : TRIED_AT_ONCE;
    bundle_clear(from);
    bundle_clear(made);
    simpler->count = 0;
    if (!bundle_add(from, input->data, input->size, error) ||
        !rules_ask(search->environment, problem->origin, &order, NULL, error) ||
        !bundle_filter(made, is_simpler_input, simpler, error))
        return false;
    simpler->step = order.reply.next_step;
    if (!simpler->facts)
        return true;
    simpler->count = 0;
    return rules_map(search->environment, problem, JOB_FACTS, made, simpler->facts, error) &&
           bundle_filter(made, is_in_domain, simpler, error);
}

/* A program's input stays inside the judge's domain if it starts there. */
static bool shrink(struct search *search, struct counterexample *found, struct error *error)
{
    const bool is_program = search->failed.code->command;
    const double budget = is_program ? 15 : 4;
    /* Where the fault is that it never ends, every step forward costs the whole time limit. */
    const double timeout = budget / (status_is_fault(found->status) ? 2 : 20);
    const double end = search->environment->now() + budget;
    struct facts facts = {0};
    struct bundle domain = {0};
    bool done = !is_program ||
                rules_facts(search->environment, search->batch.problem, found->evidence.input, &facts, error);
    struct simpler_inputs simpler = {facts.in_judge_domain ? &domain : NULL};
    for (bool progress = false; done && search->environment->now() < end;) {
        done = make_simpler_inputs(search, found->evidence.input, &simpler, error) &&
               (simpler.count == 0 || retry(search, TO_VERIFY, timeout, error));
        if (done && simpler.count > 0 && !seat_is_live(&search->seat)) {
            /* A step that kept the failure is tried again on its result. Any other is passed. */
            simpler.step = simpler.steps[search->seat.attempt.failed_input] + !fails_alike(search);
            if (fails_alike(search))
                adopt(found, search);
            progress |= fails_alike(search);
        } else if (simpler.step == 0) {
            if (!progress)
                break;
            progress = false;
        }
    }
    bundle_close(&domain);
    return done;
}

/* A wrong program ignores its input if it prints the same for several inputs, and is wrong on two of them. */
static bool check_reads_input(struct search *search, struct counterexample *found, struct error *error)
{
    enum { INPUTS = 4 };
    const struct source source = generating_source(search->batch.source);
    const struct buffer *first_wrong = NULL;
    bool is_wrong_twice = false;
    if (source.count > 0 || found->status != STATUS_WRONG || !search->failed.code->command)
        return true;
    for (size_t index = 0; index < INPUTS; index++) {
        const struct draw draw = {typical_size(source.problem->problem), index, 1};
        bundle_clear(&search->batch.inputs);
        if (!source.fill(search->environment, &source, draw, &search->batch.inputs, error) ||
            !retry(search, TO_EXPLAIN, INFINITY, error))
            return false;
        if (search->seat.attempt.status == STATUS_CRASHED ||
            !same_text(search->seat.attempt.output, found->evidence.output))
            return true;
        if (search->entry.status != STATUS_WRONG)
            continue;
        first_wrong = first_wrong ? first_wrong : search->seat.evidence.input;
        is_wrong_twice |= !buffer_equal(first_wrong, search->seat.evidence.input);
    }
    found->ignores_input = is_wrong_twice;
    return true;
}

static bool add_right_answer(struct search *search, struct evidence *evidence, struct error *error)
{
    const struct bundle *right = NULL;
    struct seat *seat = &search->seat;
    search->entry = search->failed;
    seat->entry = &search->entry;
    search->judge.last_resort_timeout = fmin(2, search->environment->choices->timeout);
    if (evidence->expected_count > 0)
        return true;
    if (!batch_hold(&search->batch, evidence->input, error) ||
        !ask_reference(&search->judge, &search->batch, search->judge.last_resort_timeout, &right, error) ||
        (!right && search->batch.problem->origin->shipped &&
         !ask_witness(&search->judge, (struct seats){1, &seat}, &right, error)))
        return false;
    evidence->expected_count = right ? right->count : 0;
    evidence->expected = right ? keep_blocks(search->environment->arena, right->blocks, right->count) : NULL;
    return true;
}

static bool investigate(struct search *search, struct counterexample *found, struct error *error)
{
    const bool is_fault = status_is_fault(found->status);
    bool fails = true;
    if (is_fault && !fails_alone(search, found->evidence.input, &fails, error))
        return false;
    found->needs_history = !fails;
    if (fails && is_fault)
        adopt(found, search);
    const struct counterexample unshrunk = *found;
    /* On a large input, an entry that ran out of time or memory may only be slow, which no smaller input
     * shows. */
    const bool may_be_slow = !is_fault && search->batch.size > typical_size(search->batch.problem->problem);
    if (fails && !may_be_slow && search->batch.problem->can.shrink && !shrink(search, found, error))
        found->trouble = format(search->environment->arena, "%s", error->message);
    /* The simpler inputs shared a process, so the last of them must be seen to fail alone. */
    if (is_fault && found->evidence.input != unshrunk.evidence.input) {
        const bool done = fails_alone(search, found->evidence.input, &fails, error);
        if (done && fails)
            adopt(found, search);
        else
            *found = unshrunk;
    }
    return !keepers_interruption() && check_reads_input(search, found, error) &&
           add_right_answer(search, &found->evidence, error);
}

bool find_counterexample(const struct environment *environment, const struct batch *batch,
                         const struct seat *failed, struct counterexample *found, struct error *error)
{
    struct search search = {
        environment,
        *failed->entry,
        {batch->problem, batch->source, batch->variant, batch->size, .scrutiny = batch->scrutiny}};
    *found = (struct counterexample){failed->entry->status, failed->entry->reason, failed->evidence};
    if (found->status == STATUS_DISPUTED)
        return true;
    judge_open(&search.judge, environment, &search.batch);
    search.judge.trusts_witness = true;
    if (!investigate(&search, found, error))
        found->trouble = format(environment->arena, "%s", error->message);
    seat_close(&search.seat);
    judge_close(&search.judge);
    batch_close(&search.batch);
    return !keepers_interruption() || refuse(error, "interrupted");
}
