/* The untimed job: solves and judges each instance, and meters the heap. */
#include "bench/worker/clock.h"
#include "bench/worker/heap_meter.h"
#include "bench/worker/worker.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

static struct heap_meter unplugged_meter;
static struct heap_meter *meter = &unplugged_meter;
static struct mailbox *meter_mailbox;

static void stop_at_limit(void)
{
    meter_mailbox->result = JOB_OUT_OF_MEMORY;
    _exit(EXIT_SUCCESS);
}

static bool plug_in_meter(const struct worker *worker)
{
    meter = dlsym(RTLD_DEFAULT, HEAP_METER_SYMBOL);
    if (!meter)
        return refuse(&worker->mailbox->error, "the worker could not load the heap meter");
    meter_mailbox = worker->mailbox;
    meter->limit = (int64_t)worker->job->solve.memory_limit;
    meter->give_up = stop_at_limit;
    meter->busy = &worker->mailbox->meter_is_busy;
    int (*const mallctl)(const char *, void *, size_t *, void *, size_t) =
        (__typeof__(mallctl))dlsym(RTLD_DEFAULT, "mallctl");
    if (mallctl) {
        size_t size = sizeof(void *);
        mallctl("thread.allocatedp", (void *)&meter->jemalloc_allocated, &size, NULL, 0);
        mallctl("thread.deallocatedp", (void *)&meter->jemalloc_freed, &size, NULL, 0);
    }
    return true;
}

static void *reallocate_unmetered(void *data, size_t capacity)
{
    const bool was_on = meter->on;
    meter->on = false;
    void *const moved = realloc(data, capacity);
    meter->on = was_on;
    return moved;
}

static enum outcome solve_metered(const struct worker *worker, struct task task, struct buffer *answer,
                                  struct heap_use *use)
{
    const struct implementation *const implementation = worker->implementation;
    struct prepared *prepared = NULL;
    meter->requested.live = 0;
    meter->held.live = 0;
    meter->allocations = 0;
    worker->mailbox->meter_is_busy = false;
    meter->on = true;
    enum outcome outcome = implementation->prepare ? implementation->prepare(&task, &prepared) : SOLVED;
    if (outcome == SOLVED) {
        const int64_t requested_before = meter->requested.live;
        const int64_t held_before = meter->held.live;
        meter->requested.peak = requested_before;
        meter->held.peak = held_before;
        meter->allocations = 0;
        task.prepared = prepared;
        answer->size = 0;
        worker->mailbox->heartbeat++;
        const double start = clock_seconds();
        outcome = implementation->solve(&task, answer);
        worker->mailbox->findings.seconds += clock_seconds() - start;
        *use = (struct heap_use){.peak_bytes = meter->requested.peak - requested_before,
                                 .allocations = meter->allocations,
                                 .held_bytes = meter->held.peak - held_before,
                                 .prepared_bytes = requested_before};
        if (implementation->release)
            implementation->release(prepared);
    }
    meter->on = false;
    return outcome;
}

static enum job_result solve_instance(const struct worker *worker, size_t index, struct buffer *answer)
{
    const struct job *const job = worker->job;
    struct findings *const findings = &worker->mailbox->findings;
    const struct variant_range variants = variant_range(worker->problem, job->variant);
    enum job_result result = JOB_DONE;
    for (unsigned variant = variants.first; variant <= variants.last && result == JOB_DONE; variant++) {
        const struct task task = {.instance = worker->pool.blocks[index].data, .variant = variant};
        struct heap_use use = {0};
        result = result_of(solve_metered(worker, task, answer, &use));
        if (result != JOB_DONE)
            break;
        if (index == 0)
            findings->heap = use;
        if (answer->size > findings->answer_bytes)
            findings->answer_bytes = answer->size;
        findings->digests[index] = block_digest(answer, findings->digests[index]);
        if (job->solve.keep_answers && !bundle_add(ANSWERS_DESCRIPTOR, answer, &worker->mailbox->error))
            return JOB_IMPOSSIBLE;
        /* A digest covers every variant, so it can be compared only after the last. */
        if (variant == variants.last || worker->problem->check)
            result = judge_answer(worker, index, &task, answer, findings->digests[index]);
    }
    return result;
}

enum job_result solve_job(struct worker *worker)
{
    const struct job *const job = worker->job;
    struct findings *const findings = &worker->mailbox->findings;
    if (job->solve.memory_limit > 0 && !plug_in_meter(worker))
        return JOB_IMPOSSIBLE;
    struct buffer answer = {.reallocate = reallocate_unmetered};
    const double start = clock_seconds();
    while (findings->solved < job->count) {
        const enum job_result result = solve_instance(worker, findings->solved, &answer);
        if (result != JOB_DONE)
            return result;
        findings->solved++;
        if (clock_seconds() - start > job->solve.seconds)
            break;
    }
    return JOB_DONE;
}
