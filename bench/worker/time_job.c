/* Times one batch: a warm-up, and then the batch's calls in sections. A section's calls are prepared
 * together, solved between two readings of the clock, and released together. */
#include "bench/base/clock.h"
#include "bench/worker/own_memory.h"
#include "bench/worker/sampler.h"
#include "bench/worker/shim.h"
#include "bench/worker/worker.h"

#include <link.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/single_threaded.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CACHE_LINE_BYTES = 64, PAGE_BYTES = 4096, CACHED_BYTES = 1 << 20 };

static int schedule = -1; /* the kernel's account of this process */

/* One call's task, and the room for its answer. */
struct slot {
    struct task task;
    struct buffer answer;
};

/* Sums over the sections so far. */
struct totals {
    double wall;
    double own; /* without the wait for a core */
    double processor;
    double preparing;
    long page_faults;
    bool slept;
};

struct timer {
    struct work *work;
    enum job_result result;
    const struct bundle *inputs; /* call i is given input i, starting again after the last */
    /* The current section: its calls, their slots, and the readings at its start and end. */
    size_t first;
    size_t count;
    struct slot *slots;
    struct rusage usage[2];
    double queued; /* the process's whole wait for a core, at the section's start */
    long last_page_faults;
    struct totals totals;
};

/* A table's padding is no object's, which AddressSanitizer would report. */
__attribute__((no_sanitize_address)) static void touch(const struct buffer *block, size_t step)
{
    for (size_t offset = 0; offset < block->size; offset += step)
        (void)((const volatile char *)block->data)[offset];
}

/* NULL when out of memory. */
static struct slot *make_slots(size_t count, size_t answer_bytes)
{
    static struct buffer slots = {.reallocate = own_reallocate};
    if (!buffer_reserve(&slots, count * sizeof(struct slot)))
        return NULL;
    while (slots.size < count * sizeof(struct slot))
        buffer_append(&slots, &(struct slot){.answer.reallocate = own_reallocate}, sizeof(struct slot));
    for (struct slot *slot = slots.data; slot < (struct slot *)slots.data + count; slot++)
        if ((!slot->answer.data || slot->answer.capacity < answer_bytes) &&
            !buffer_reserve(&slot->answer, answer_bytes + answer_bytes / 2))
            return NULL;
    return slots.data;
}

/* Fills the branch predictor with noise, in place of what an earlier process taught it about these inputs. */
static void forget_branches(void)
{
    enum { BRANCHES = 1 << 17 };
    uint64_t noise = (uint64_t)getpid();
    for (size_t branch = 0; branch < BRANCHES; branch++) {
        noise = noise * 6364136223846793005U + 1442695040888963407U;
        if (noise >> 63)
            __asm__ volatile("nop");
    }
}

/* A short warm-up meets few entries of a large table, where a long loop would have it all in the cache. The
 * built-ins' constants lie together, so there only an implementation that declares tables has them read. */
static int touch_constants(struct dl_phdr_info *object, size_t size __attribute__((unused)), void *context)
{
    const struct implementation *const implementation = *(const struct implementation *const *)context;
    const ElfW(Phdr) *const end = object->dlpi_phdr + object->dlpi_phnum;
    bool holds_solve = false;
    for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < end; segment++) {
        const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type != PT_LOAD)
            continue;
        holds_solve |= (uintptr_t)implementation->solve - start < segment->p_memsz;
        if (holds_solve && segment->p_flags == PF_R && segment->p_memsz < 2 * CACHED_BYTES &&
            (*object->dlpi_name || implementation->table_bytes > 0))
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
            touch(&(struct buffer){(void *)start, segment->p_memsz}, CACHE_LINE_BYTES);
    }
    return holds_solve;
}

static void prepare(struct timer *timer)
{
    const struct implementation *const implementation = timer->work->implementation;
    for (size_t index = 0; index < timer->count && timer->result == JOB_DONE; index++) {
        const struct buffer *const input =
            &timer->inputs->blocks[(timer->first + index) % timer->inputs->count];
        struct slot *const slot = &timer->slots[index];
        struct prepared *prepared = NULL;
        pulse->input = timer->first + index;
        slot->task = (struct task){input->data, timer->work->job->variant};
        slot->answer.size = 0;
        if (index < timer->inputs->count)
            touch(input, input->size < CACHED_BYTES ? CACHE_LINE_BYTES : PAGE_BYTES);
        timer->result = offer(timer->work, &slot->task);
        if (timer->result == JOB_DONE && implementation->prepare) {
            const double start = clock_seconds();
            timer->result = result_of(timer->work, HOOK(implementation, prepare)(&slot->task, &prepared));
            timer->totals.preparing += clock_seconds() - start;
        }
        slot->task.prepared = prepared;
    }
}

static long switches(const struct rusage *usage)
{
    return usage->ru_nvcsw + usage->ru_nivcsw;
}

static void before_clock(void *context)
{
    struct timer *const timer = context;
    prepare(timer);
    if (timer->result == JOB_DONE)
        pulse_enter("solve");
    else
        timer->count = 0;
    /* The time in the queue changes only at a switch, and reading it costs more than counting those. */
    for (long known = switches(timer->usage); getrusage(RUSAGE_SELF, timer->usage) == 0 &&
                                              switches(timer->usage) != known && __libc_single_threaded;
         known = switches(timer->usage))
        timer->queued = read_schedule(schedule).queued;
}

__attribute__((noinline)) static void solve(void *context)
{
    struct timer *const timer = context;
    __typeof__(timer->work->implementation->solve) const function = timer->work->implementation->solve;
    volatile size_t *const current = &pulse->input;
    struct slot *slot = timer->slots;
#pragma GCC unroll 4
    for (size_t call = timer->first, end = call + timer->count; call < end; call++, slot++) {
        *current = call;
        const enum outcome outcome = function(&slot->task, &slot->answer);
        if (__builtin_expect(outcome != SOLVED, false)) {
            timer->result = result_of(timer->work, outcome);
            return;
        }
    }
}

static void solve_sampled(void *context)
{
    sampled_section(solve, context);
}

static void after_clock(void *context)
{
    getrusage(RUSAGE_SELF, &((struct timer *)context)->usage[1]);
}

static void release(struct timer *timer)
{
    const struct implementation *const implementation = timer->work->implementation;
    for (size_t index = 0; timer->result == JOB_DONE && index < timer->count; index++) {
        struct slot *const slot = &timer->slots[index];
        pulse->input = timer->first + index;
        if (implementation->collect)
            timer->result = result_of(timer->work, HOOK(implementation, collect)(&slot->task, &slot->answer));
        if (implementation->release)
            HOOK(implementation, release)((struct prepared *)slot->task.prepared);
    }
}

/* Google Benchmark times a section, unless that is so short that the library's own cost would show. */
static double time_section(struct timer *timer)
{
    static const double long_enough = 100e-6;
    const bool is_sampled = timer->work->job->timing.sampling != SAMPLING_NONE && !pulse->warming;
    void (*const run)(void *context) = is_sampled ? solve_sampled : solve;
    if (timer->work->job->timing.call_seconds * (double)timer->count >= long_enough)
        return shim_time(&(struct timed_work){before_clock, run, after_clock, timer});
    before_clock(timer);
    clock_seconds(); /* brings the clock's code and data into the cache */
    const double start = clock_seconds();
    run(timer);
    const double wall = clock_seconds() - start;
    after_clock(timer);
    return wall;
}

static void count_section(struct timer *timer, double wall)
{
    /* The kernel gives user and system time in whole microseconds. */
    static const double rounding = 2e-6;
    const struct rusage *const usage = timer->usage;
    struct interval interval = {wall, processor_seconds(&usage[1]) - processor_seconds(&usage[0]) + rounding,
                                .slept = usage[1].ru_nvcsw != usage[0].ru_nvcsw, .alone = true};
    if (interval.slept)
        interval.queued = read_schedule(schedule).queued - timer->queued;
    timer->totals.slept |= interval.slept;
    timer->totals.wall += wall;
    timer->totals.own += own_seconds(interval);
    timer->totals.processor += __libc_single_threaded ? fmin(interval.processor, wall) : interval.processor;
    timer->last_page_faults =
        usage[1].ru_minflt + usage[1].ru_majflt - usage[0].ru_minflt - usage[0].ru_majflt;
    timer->totals.page_faults += timer->last_page_faults;
}

/* Makes the calls from `first` up to `end`. Each section has the next slots, or with `reuses_slots` the
 * first. */
static void make_calls(struct timer *timer, struct slot *slots, size_t first, size_t end, bool reuses_slots)
{
    const size_t section = timer->work->job->timing.section;
    for (timer->first = first; timer->first < end && timer->result == JOB_DONE;
         timer->first += timer->count) {
        timer->count = end - timer->first < section ? end - timer->first : section;
        timer->slots = reuses_slots ? slots : slots + timer->first;
        count_section(timer, time_section(timer));
        release(timer);
    }
}

static void warm_up(struct timer *timer, struct slot *slots)
{
    static const double settling_seconds = 1.5e-3;
    static bool is_new = true;
    const struct work *const work = timer->work;
    const size_t calls = work->extra.count > 0 ? work->job->timing.warm_up_calls : 0;
    const size_t step = calls < work->job->timing.section ? calls : work->job->timing.section;
    if (work->job->timing.forget)
        forget_branches();
    if (is_new)
        dl_iterate_phdr(touch_constants, (void *)&work->implementation);
    pulse->warming = true;
    timer->inputs = &work->extra;
    /* The first call is a section of its own, so that the page faults of a cold start can be told from later
     * ones. */
    const double start = clock_seconds();
    make_calls(timer, slots, 0, calls > 0, true);
    make_calls(timer, slots, 1, calls, true);
    /* A new heap may take a few more turns to settle. One that never does takes new pages in a real program
     * too. */
    for (size_t done = calls; is_new && calls > 0 && timer->last_page_faults > 0 &&
                              timer->result == JOB_DONE && clock_seconds() - start < settling_seconds;
         done += step)
        make_calls(timer, slots, done, done + step, true);
    is_new = false;
    pulse->warming = timer->result != JOB_DONE; /* a failure here is blamed on the warm-up's input */
    timer->totals = (struct totals){0};
}

/* An input that was solved several times gives one answer: the last that differs from its first, if any. */
static enum job_result hand_out_answers(struct work *work, const struct slot *slots, size_t calls)
{
    enum job_result result = JOB_DONE;
    for (size_t input = 0; input < work->inputs.count && result == JOB_DONE; input++) {
        const struct buffer *answer = &slots[input].answer;
        for (size_t call = input + work->inputs.count; call < calls; call += work->inputs.count)
            if (!buffer_equal(&slots[call].answer, &slots[input].answer))
                answer = &slots[call].answer;
        result = hand_out_answer(work, answer);
    }
    return result;
}

static void do_nothing(void *context __attribute__((unused)))
{
}

/* Google Benchmark reads about the machine at its first use. */
void timing_open(void)
{
    shim_time(&(struct timed_work){do_nothing, do_nothing, do_nothing});
}

enum job_result time_job(struct work *work)
{
    const struct timing *const timing = &work->job->timing;
    const size_t calls = work->inputs.count * work->job->count;
    const bool is_sampled = timing->sampling != SAMPLING_NONE;
    struct timer timer = {.work = work};
    struct slot *const slots = make_slots(calls, timing->answer_bytes);
    struct rusage children[2];
    if (!slots)
        return JOB_OUT_OF_MEMORY;
    if (schedule < 0)
        schedule = open_schedule(getpid());
    warm_up(&timer, slots);
    if (is_sampled && !sampler_open(timing->sampling, work->error))
        return JOB_IMPOSSIBLE;
    getrusage(RUSAGE_CHILDREN, &children[0]);
    const double start = clock_seconds();
    timer.inputs = &work->inputs;
    make_calls(&timer, slots, 0, calls, false);
    const double off_the_clock = clock_seconds() - start - timer.totals.wall;
    getrusage(RUSAGE_CHILDREN, &children[1]);
    if (is_sampled && !sampler_close(&work->sightings, work->error))
        return JOB_IMPOSSIBLE;
    if (is_sampled && timer.result == JOB_DONE && !sampler_had_its_signal(work->error))
        return JOB_REFUSED;

    struct reply *const reply = work->reply;
    const struct totals totals = timer.totals;
    const bool has_children = children[1].ru_minflt > children[0].ru_minflt ||
                              waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
    reply->knows_wait = __libc_single_threaded && !has_children;
    reply->slept = totals.slept;
    reply->wall_seconds = totals.wall / (double)calls;
    reply->seconds = reply->knows_wait ? totals.own / (double)calls : reply->wall_seconds;
    reply->cost = reply->seconds + (work->implementation->prepare ? off_the_clock / (double)calls : 0);
    reply->metrics[METRIC_CPU] =
        (totals.processor + processor_seconds(&children[1]) - processor_seconds(&children[0])) * 1e9 /
        (double)calls;
    reply->metrics[METRIC_PAGE_FAULTS] = (double)totals.page_faults / (double)calls;
    if (work->implementation->prepare)
        reply->metrics[METRIC_PREPARE] = totals.preparing * 1e9 / (double)calls;
    return timer.result == JOB_DONE ? hand_out_answers(work, slots, calls) : timer.result;
}
