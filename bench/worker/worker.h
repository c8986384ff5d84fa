/* The worker: a process that loads one library, or none, and does the jobs in its mailbox. */
#pragma once

#include "bench/worker/pulse.h"

/* A job, as the worker holds it. */
struct work {
    const struct job *job;
    struct reply *reply;
    struct error *error;
    const char *library;
    const struct registration *registry;
    /* Each is NULL unless the job needs it. */
    const struct problem *problem;
    const struct workload *workload;
    const struct implementation *implementation;
    struct bundle inputs;
    struct bundle extra;
    struct bundle out;
    struct bundle sightings;
};

typedef enum job_result job_function(struct work *work);

job_function generate_job, read_job, write_job, facts_job, check_job, find_job, show_job, shrink_job;
job_function solve_job, inspect_job, time_job;

/* What time_job needs to have been done once, before any worker is forked. */
void timing_open(void);

/* Takes part of the name of the file that malloc must come from. `timer` is time_job, or NULL where Google
 * Benchmark is not linked. */
_Noreturn void worker_serve(const char *allocator, job_function *timer);

enum job_result result_of(const struct work *work, enum outcome outcome);
/* Adds a block to the job's `out`. */
enum job_result hand_out(struct work *work, const void *bytes, size_t size);
/* The same, and notes the longest. */
enum job_result hand_out_answer(struct work *work, const struct buffer *answer);
/* For a function that has returned false and set the error. */
enum job_result refusal(const struct work *work);
/* JOB_DECLINED, with the reason, if the implementation cannot hold this input. */
enum job_result offer(const struct work *work, const struct task *task);
