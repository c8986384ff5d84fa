#include "bench/run/shrink.h"

#include "bench/run/plan.h"
#include "bench/run/pool.h"
#include "bench/run/program.h"
#include "bench/worker/clock.h"

#include <math.h>

/* One worker tries a whole batch of candidates and stops at the first that fails. */
enum { BATCH = 64, BATCH_BYTES = 1 << 20 };

struct batch {
    size_t count;
    struct buffer candidates[BATCH];
    size_t steps[BATCH];
};

struct entrant fault_oracle(const struct fault *fault)
{
    const struct listed_implementation *const oracle = oracle_for(fault->problem, &fault->instance);
    return (struct entrant){.listed = oracle == fault->entrant.listed ? NULL : oracle};
}

bool fault_try(struct session *session, const struct fault *fault, const struct buffer *instances,
               const struct terms *terms, struct attempt *attempt, struct error *error)
{
    struct truth truth = {.problem = fault->problem, .variant = fault->variant};
    const struct entrant oracle = fault_oracle(fault);
    if (!pool_fill(session, instances, terms->count, error))
        return false;
    if (!fault->problem->problem->check) {
        if (!attempt_solve(session, &truth, &oracle, terms, attempt, error))
            return false;
        truth_adopt(&truth, attempt);
    }
    return attempt_solve(session, &truth, &fault->entrant, terms, attempt, error);
}

/* Returns the step after the last one looked at, or SIZE_MAX when there are no more. */
static size_t fill_batch(const struct fault *fault, size_t step, bool stay_in_domain, struct batch *batch)
{
    const struct problem *const problem = fault->problem->problem;
    size_t bytes = 0;
    for (batch->count = 0; batch->count < BATCH && bytes < BATCH_BYTES; step++) {
        struct buffer *const candidate = &batch->candidates[batch->count];
        candidate->size = 0;
        const enum shrink_step made = problem->shrink(fault->instance.data, step, candidate);
        if (made == SHRINK_END)
            return SIZE_MAX;
        bytes += fault->instance.size / BATCH;
        if (made == SHRINK_SKIP || (stay_in_domain && !problem->in_judge_domain(candidate->data)))
            continue;
        batch->steps[batch->count++] = step;
        bytes += candidate->size;
    }
    return step;
}

static bool shrink_in_batches(struct session *session, struct fault *fault, struct batch *batch,
                              struct error *error)
{
    static const double worker_seconds = 4;
    static const double program_seconds = 15;
    const struct problem *const problem = fault->problem->problem;
    const bool stay_in_domain =
        fault->entrant.command && problem->in_judge_domain && problem->in_judge_domain(fault->instance.data);
    const double budget = fault->entrant.whole_process ? program_seconds : worker_seconds;
    const double deadline = clock_seconds() + budget;
    bool progress = false;
    for (size_t step = 0; clock_seconds() < deadline;) {
        if (step == SIZE_MAX) {
            if (!progress)
                break;
            progress = false;
            step = 0;
        }
        step = fill_batch(fault, step, stay_in_domain, batch);
        if (batch->count == 0)
            continue;
        const double left = deadline - clock_seconds();
        /* Where the fault is that it never ends, every step forward costs the whole time limit. */
        const double patience = is_fault(fault->status) ? budget / 2 : budget / 20;
        const struct terms terms = {batch->count, left, fmin(session->choices->timeout, patience),
                                    .hurry = true};
        struct attempt attempt;
        if (!fault_try(session, fault, batch->candidates, &terms, &attempt, error))
            return false;
        if (attempt.status == STATUS_OK)
            continue;
        const size_t failed = smaller(attempt.findings.solved, batch->count - 1);
        const bool alike =
            is_fault(fault->status) ? attempt.status == fault->status : !is_fault(attempt.status);
        step = batch->steps[failed] + !alike;
        if (alike) {
            const struct buffer larger = fault->instance;
            fault->instance = batch->candidates[failed];
            batch->candidates[failed] = larger;
            progress = true;
        }
    }
    return true;
}

bool fault_shrink(struct session *session, struct fault *fault, struct error *error)
{
    struct batch batch = {0};
    const bool done = !fault->problem->problem->shrink || shrink_in_batches(session, fault, &batch, error);
    for (size_t index = 0; index < BATCH; index++)
        buffer_free(&batch.candidates[index]);
    return done;
}

bool fault_ignores_input(struct session *session, const struct fault *fault, bool *ignores,
                         struct error *error)
{
    enum { INPUTS = 4 };
    *ignores = false;
    if (!fault->entrant.command || fault->status != STATUS_WRONG || fault->problem->workload_count == 0)
        return true;
    struct pool_order order = {.workload = &fault->problem->workloads[0], .count = INPUTS};
    for (size_t index = 0; index < INPUTS; index++)
        order.sizes[index] = typical_size(fault->problem->problem);
    const struct truth truth = {.problem = fault->problem, .variant = fault->variant};
    const struct terms terms = {.timeout = session->choices->timeout};
    struct buffer outputs[2] = {0};
    bool done = pool_generate(session, fault->problem, &order, error);
    bool same_output = true;
    bool same_answer = true;
    struct attempt attempt = {0};
    for (size_t index = 0; done && index < INPUTS; index++) {
        attempt.status = STATUS_OK;
        done = program_run(session, &truth, &fault->entrant, index, &terms, &attempt, error) &&
               program_output(session, &outputs[index > 0], error);
        /* Output that holds a running time differs each time, though the answer in it does not. */
        same_output &= index == 0 || buffer_equal(&outputs[0], &outputs[1]);
        same_answer &=
            attempt.status == STATUS_OK && attempt.findings.digests[index] == attempt.findings.digests[0];
    }
    *ignores = same_output || same_answer;
    buffer_free(&outputs[0]);
    buffer_free(&outputs[1]);
    return done;
}
