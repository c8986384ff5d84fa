/* The untimed jobs of an implementation. Where the heap meter is loaded, they take its memory figures. */
#include "bench/base/clock.h"
#include "bench/worker/footprint.h"
#include "bench/worker/scrutiny.h"

#include <dlfcn.h>
#include <link.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/single_threaded.h>
#include <unistd.h>

static struct heap_meter no_meter; /* takes the writes in a worker that has none */
static struct heap_meter *meter = &no_meter;
static struct reply *current_reply;

static void stop_at_limit(void)
{
    current_reply->result = JOB_OUT_OF_MEMORY;
    _exit(EXIT_SUCCESS);
}

/* Returns whether there is a meter. */
static bool connect_meter(const struct work *work)
{
    struct heap_meter *const found = dlsym(RTLD_DEFAULT, HEAP_METER_SYMBOL);
    if (!found)
        return false;
    meter = found;
    current_reply = work->reply;
    meter->limit = (int64_t)work->job->memory_limit;
    meter->give_up = stop_at_limit;
    meter->slows_solve = &pulse->metered;
    int (*const mallctl)(const char *, void *, size_t *, void *, size_t) =
        (__typeof__(mallctl))dlsym(RTLD_DEFAULT, "mallctl");
    if (mallctl) {
        size_t size = sizeof(void *);
        mallctl("thread.allocatedp", (void *)&meter->jemalloc_allocated, &size, NULL, 0);
        mallctl("thread.deallocatedp", (void *)&meter->jemalloc_freed, &size, NULL, 0);
    }
    return true;
}

static void start_meter(void)
{
    meter->requested.live = 0;
    meter->held.live = 0;
    meter->allocations = 0;
    pulse->metered = false;
    meter->on = true;
}

static void *reallocate_unmetered(void *data, size_t capacity)
{
    const bool was_on = meter->on;
    meter->on = false;
    void *const moved = realloc(data, capacity);
    meter->on = was_on;
    return moved;
}

struct solving {
    const struct implementation *implementation;
    struct task task;
    struct buffer answer;
    enum outcome outcome;
    double seconds;
    struct reply *first; /* for the figures of a metered job's first solve; else NULL */
};

static void note_heap(double *metrics, int64_t prepared, int64_t held_before, bool prepares)
{
    metrics[METRIC_PEAK] = (double)(meter->requested.peak - prepared);
    metrics[METRIC_ALLOCATIONS] = (double)meter->allocations;
    /* jemalloc's totals are the first thread's, and fall short when another thread allocates. */
    if (meter->jemalloc_allocated && (double)(meter->held.peak - held_before) >= metrics[METRIC_PEAK])
        metrics[METRIC_HELD] = (double)(meter->held.peak - held_before);
    if (prepares)
        metrics[METRIC_PREPARED] = (double)prepared;
}

static void solve(void *context)
{
    struct solving *const solving = context;
    const struct implementation *const implementation = solving->implementation;
    struct prepared *prepared = NULL;
    start_meter();
    solving->outcome =
        implementation->prepare ? HOOK(implementation, prepare)(&solving->task, &prepared) : SOLVED;
    if (solving->outcome == SOLVED) {
        const int64_t requested_before = meter->requested.live;
        const int64_t held_before = meter->held.live;
        meter->requested.peak = requested_before;
        meter->held.peak = held_before;
        meter->allocations = 0;
        solving->task.prepared = prepared;
        solving->answer.size = 0;
        pulse_enter(implementation->name ? "solve" : "reference");
        const int schedule = solving->first ? open_schedule(getpid()) : -1;
        const double queued = read_schedule(schedule).queued;
        const double start = clock_seconds();
        solving->outcome = implementation->solve(&solving->task, &solving->answer);
        solving->seconds = clock_seconds() - start;
        if (solving->first) {
            solving->first->first_seconds = solving->seconds - (read_schedule(schedule).queued - queued);
            close(schedule);
            note_heap(solving->first->metrics, requested_before, held_before, implementation->prepare);
        }
        if (solving->outcome == SOLVED && implementation->collect)
            solving->outcome = HOOK(implementation, collect)(&solving->task, &solving->answer);
        if (implementation->release)
            HOOK(implementation, release)(prepared);
    }
    meter->on = false;
}

static int is_openmp(struct dl_phdr_info *object, size_t size __attribute__((unused)),
                     void *context __attribute__((unused)))
{
    return strstr(object->dlpi_name, "/libgomp.") || strstr(object->dlpi_name, "/libomp.");
}

enum job_result solve_job(struct work *work)
{
    static struct solving solving = {.answer.reallocate = reallocate_unmetered};
    const struct job *const job = work->job;
    struct reply *const reply = work->reply;
    const bool metered = connect_meter(work);
    solving.implementation = work->implementation;
    /* The first solve of a process is cold, so the least times are the best guess. */
    reply->seconds = reply->cost = INFINITY;
    for (size_t index = 0; index < work->inputs.count * job->count; index++) {
        pulse->input = index / job->count;
        solving.task = (struct task){work->inputs.blocks[pulse->input].data,
                                     job->variant + (unsigned)(index % job->count)};
        solving.first = metered && index == 0 ? reply : NULL;
        enum job_result result = offer(work, &solving.task);
        if (result != JOB_DONE)
            return result;
        const size_t bytes_before = allocated_bytes(work);
        const double start = clock_seconds();
        if (solving.first)
            reply->metrics[METRIC_OFF_HEAP] = (double)footprint_of(solve, &solving, work->library, meter);
        else
            solve(&solving);
        reply->cost = fmin(reply->cost, clock_seconds() - start);
        reply->seconds = fmin(reply->seconds, solving.seconds);
        if ((result = result_of(work, solving.outcome)) != JOB_DONE ||
            (result = scrutinise(work, &solving.task, &solving.answer, bytes_before)) != JOB_DONE ||
            (result = hand_out_answer(work, &solving.answer)) != JOB_DONE)
            return result;
    }
    reply->parallel = !__libc_single_threaded || dl_iterate_phdr(is_openmp, NULL);
    return JOB_DONE;
}

static int64_t live_bytes(void)
{
    return meter->requested.live;
}

enum job_result inspect_job(struct work *work)
{
    static const enum metric taken[] = {METRIC_ITEM_BYTES, METRIC_COMPARISONS, METRIC_LONGEST};
    double *const metrics = work->reply->metrics;
    const bool metered = connect_meter(work);
    for (size_t index = 0; index < work->inputs.count; index++) {
        struct inspection found = {metered ? live_bytes : NULL, NOT_MEASURED, NOT_MEASURED, NOT_MEASURED};
        pulse->input = index;
        start_meter();
        const enum outcome outcome = HOOK(work->implementation, inspect)(
            &(struct task){work->inputs.blocks[index].data, work->job->variant}, &found);
        meter->on = false;
        if (outcome != SOLVED)
            return result_of(work, outcome);
        const double values[] = {found.item_bytes, found.comparisons, found.longest_ns};
        for (size_t each = 0; each < sizeof taken / sizeof *taken; each++)
            if (values[each] >= 0 && isfinite(values[each]))
                metrics[taken[each]] =
                    fmax(0, metrics[taken[each]]) + values[each] / (double)work->inputs.count;
    }
    return JOB_DONE;
}
