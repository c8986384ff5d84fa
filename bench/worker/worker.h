/* The worker: a process that does one job and ends, taking its heap, its address layout and any crash with
 * it. */
#pragma once

#include "bench/worker/bundle.h"

struct worker {
    struct mailbox *mailbox;
    const struct job *job;
    const struct problem *problem;
    const struct workload *workload;
    const struct implementation *implementation;
    struct bundle pool;
};

typedef enum job_result job_function(struct worker *worker);

job_function generate_job, solve_job, time_job;

/* Does the job in the mailbox and exits. `timer` is time_job, or NULL where Google Benchmark is not linked.
 */
_Noreturn void worker_serve(job_function *timer);

enum job_result result_of(enum outcome outcome);

/* Asks the problem's checker, or else compares `digest` with the job's for that instance, if it has one. */
enum job_result judge_answer(const struct worker *worker, size_t index, const struct task *task,
                             const struct buffer *answer, uint64_t digest);
