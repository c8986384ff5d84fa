/* One sample: a warm-up, then whole passes over the pool inside Google Benchmark's loop. */
#include "bench/worker/clock.h"
#include "bench/worker/shim.h"
#include "bench/worker/worker.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

/* Short samples keep the two sides of a round close in time, which is what cancels the machine's drift. */
static const double warm_up_seconds = 0.001;
static const double sample_seconds = 0.003;

enum { CACHE_LINE_BYTES = 64, PAGE_BYTES = 4096 };

struct passes {
    const struct worker *worker;
    struct task tasks[MOST_INSTANCES];
    struct buffer answer;
    enum outcome outcome;
    long page_faults;
};

static inline void solve(struct passes *passes, size_t index)
{
    passes->worker->mailbox->heartbeat++;
    passes->worker->mailbox->findings.solved = index;
    passes->answer.size = 0;
    const enum outcome outcome =
        passes->worker->implementation->solve(&passes->tasks[index], &passes->answer);
    if (outcome != SOLVED)
        passes->outcome = outcome;
}

static void run_passes(void *context, uint64_t count)
{
    struct passes *const passes = context;
    const size_t instances = passes->worker->job->count;
    for (uint64_t pass = 0; pass < count; pass++)
        for (size_t index = 0; index < instances; index++)
            solve(passes, index);
}

static long page_faults(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt + usage.ru_majflt;
}

/* Returns how many passes fill a sample. */
static uint64_t warm_up(void *context)
{
    struct passes *const passes = context;
    const size_t instances = passes->worker->job->count;
    uint64_t count = 1;
    if (passes->worker->job->time.warm_up) {
        size_t solves = 0;
        double elapsed = 0;
        /* The batches grow, so that reading the clock does not distort the estimate for a tiny solve. */
        for (const double start = clock_seconds(); elapsed < warm_up_seconds;
             elapsed = clock_seconds() - start)
            for (const size_t end = solves + solves / 8 + 1; solves < end; solves++)
                solve(passes, instances - 1 - solves % instances);
        count = (uint64_t)fmax(1, round(sample_seconds / (elapsed / (double)solves * (double)instances)));
    }
    passes->page_faults = page_faults();
    return count;
}

static void count_page_faults(void *context)
{
    struct passes *const passes = context;
    passes->page_faults = page_faults() - passes->page_faults;
}

/* A page's first use costs more than most solves spend on it, and is no part of the data structure. */
static bool touch_memory(struct passes *passes)
{
    const struct job *const job = passes->worker->job;
    for (size_t index = 0; index < job->count; index++) {
        const struct buffer *const instance = &passes->worker->pool.blocks[index];
        const size_t step = job->count > 1 ? CACHE_LINE_BYTES : PAGE_BYTES;
        for (size_t offset = 0; offset < instance->size; offset += step)
            (void)((const volatile char *)instance->data)[offset];
    }
    if (!buffer_reserve(&passes->answer, job->time.answer_bytes))
        return false;
    memset(passes->answer.data, 1, job->time.answer_bytes);
    char *const heap = malloc(job->time.heap_bytes + 1);
    for (size_t offset = 0; heap && offset < job->time.heap_bytes; offset += PAGE_BYTES)
        ((volatile char *)heap)[offset] = 1;
    free(heap);
    return true;
}

static enum outcome prepare_tasks(struct passes *passes)
{
    const struct worker *const worker = passes->worker;
    for (size_t index = 0; index < worker->job->count; index++) {
        struct task *const task = &passes->tasks[index];
        *task = (struct task){.instance = worker->pool.blocks[index].data, .variant = worker->job->variant};
        struct prepared *prepared = NULL;
        worker->mailbox->heartbeat++;
        const enum outcome outcome =
            worker->implementation->prepare ? worker->implementation->prepare(task, &prepared) : SOLVED;
        if (outcome != SOLVED)
            return outcome;
        task->prepared = prepared;
    }
    return touch_memory(passes) ? SOLVED : OUT_OF_MEMORY;
}

enum job_result time_job(struct worker *worker)
{
    static struct passes passes;
    passes.worker = worker;
    passes.outcome = prepare_tasks(&passes);
    if (passes.outcome != SOLVED)
        return result_of(passes.outcome);

    const struct timed_loop loop = {
        .before = warm_up, .run = run_passes, .after = count_page_faults, .context = &passes};
    struct loop_time time;
    if (!shim_time(&loop, &time)) {
        error_set(&worker->mailbox->error, ERROR_SYSTEM, 0, "Google Benchmark reported no time");
        return JOB_IMPOSSIBLE;
    }
    if (passes.outcome != SOLVED)
        return result_of(passes.outcome);

    struct findings *const findings = &worker->mailbox->findings;
    const double solves = (double)time.iterations * (double)worker->job->count;
    findings->time_ns = time.real_seconds * 1e9 / solves;
    findings->cpu_ns = time.cpu_seconds * 1e9 / solves;
    findings->page_faults = (double)passes.page_faults / solves;

    /* Code that is right only on its first call must not get a time. */
    const size_t last = worker->job->count - 1;
    const uint64_t digest = block_digest(&passes.answer, 0);
    return digest == worker->job->digests[last]
               ? JOB_DONE
               : judge_answer(worker, last, &passes.tasks[last], &passes.answer, digest);
}
