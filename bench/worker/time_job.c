/* One sample: a warm-up on other inputs, then each of the round's inputs once. */
#include "bench/base/clock.h"
#include "bench/worker/shim.h"
#include "bench/worker/worker.h"

#include <link.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/single_threaded.h>
#include <unistd.h>

enum { CACHE_LINE_BYTES = 64, PAGE_BYTES = 4096, CACHED_BYTES = 1 << 20 };

static int schedule = -1; /* the kernel's account of this process */

/* An input in hand. */
struct slot {
    struct task task;
    struct buffer answer;
};

struct sample {
    struct work *work;
    enum job_result result;
    struct slot *slots;
    bool warm;
    size_t last;  /* the end of the job's part of the inputs */
    size_t first; /* the section in hand */
    size_t end;
    struct rusage usage; /* as the section began */
    double queued;
    double cost;
    double preparing;
    double processor;
    long page_faults;
};

/* A table's padding is no object's, which AddressSanitizer would report. */
__attribute__((no_sanitize_address)) static void touch(const struct buffer *block, size_t step)
{
    for (size_t offset = 0; offset < block->size; offset += step)
        (void)((const volatile char *)block->data)[offset];
}

/* A page's first use costs more than most solves spend on it, and is no part of the data structure. */
static bool make_room(struct sample *sample, size_t count)
{
    static struct buffer slots;
    const struct warming *const warming = &sample->work->job->warming;
    while (slots.size < count * sizeof(struct slot))
        if (!buffer_append(&slots, &(struct slot){0}, sizeof(struct slot)))
            return false;
    sample->slots = slots.data;
    for (struct slot *slot = sample->slots; slot < sample->slots + count; slot++) {
        if (slot->answer.data && slot->answer.capacity >= warming->answer_bytes)
            continue;
        if (!buffer_reserve(&slot->answer, warming->answer_bytes + warming->answer_bytes / 2))
            return false;
        memset(slot->answer.data, 1, slot->answer.capacity);
    }
    char *const heap = malloc(warming->heap_bytes + 1);
    for (size_t offset = 0; heap && offset < warming->heap_bytes; offset += PAGE_BYTES)
        ((volatile char *)heap)[offset] = 1;
    free(heap);
    return true;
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

/* Makes the section ready. Its inputs start at `inputs`. */
static bool prepare(struct sample *sample, const struct buffer *inputs)
{
    const struct implementation *const implementation = sample->work->implementation;
    for (size_t index = sample->first; index < sample->end && sample->result == JOB_DONE; index++, inputs++) {
        struct slot *const slot = &sample->slots[index];
        struct prepared *prepared = NULL;
        pulse->input = index;
        slot->task = (struct task){inputs->data, sample->work->job->variant};
        slot->answer.size = 0;
        touch(inputs, inputs->size < CACHED_BYTES ? CACHE_LINE_BYTES : PAGE_BYTES);
        sample->result = offer(sample->work, &slot->task);
        if (sample->result == JOB_DONE && implementation->prepare) {
            const double start = clock_seconds();
            sample->result = result_of(sample->work, HOOK(implementation, prepare)(&slot->task, &prepared));
            sample->preparing += clock_seconds() - start;
        }
        slot->task.prepared = prepared;
    }
    if (sample->result == JOB_DONE)
        pulse_enter("solve");
    return sample->result == JOB_DONE;
}

__attribute__((noinline)) static void solve(void *context)
{
    struct sample *const sample = context;
    __typeof__(sample->work->implementation->solve) const function = sample->work->implementation->solve;
    volatile size_t *const in_hand = &pulse->input;
    struct slot *const slots = sample->slots;
#pragma GCC unroll 4
    for (size_t index = sample->first, end = sample->end; index < end; index++) {
        *in_hand = index;
        const enum outcome outcome = function(&slots[index].task, &slots[index].answer);
        if (__builtin_expect(outcome != SOLVED, false)) {
            sample->result = result_of(sample->work, outcome);
            return;
        }
    }
}

static void release(struct sample *sample)
{
    const struct implementation *const implementation = sample->work->implementation;
    for (size_t index = sample->first; sample->result == JOB_DONE && index < sample->end; index++) {
        struct slot *const slot = &sample->slots[index];
        pulse->input = index;
        if (implementation->collect)
            sample->result =
                result_of(sample->work, HOOK(implementation, collect)(&slot->task, &slot->answer));
        if (implementation->release)
            HOOK(implementation, release)((struct prepared *)slot->task.prepared);
    }
}

/* Where the job's part of `count` things starts; with `next` of 1, where it ends. */
static size_t part_start(const struct job *job, size_t count, size_t next)
{
    return count * (job->first + next) / job->count;
}

/* The first part has half of the inputs for warming up, since only there can the process be new. */
static size_t warm_up_start(const struct work *work, size_t next)
{
    const size_t half = work->extra.count / 2;
    return work->job->first + next == 0 ? 0 : work->extra.count - half + part_start(work->job, half, next);
}

static void warm_up(struct sample *sample)
{
    const struct work *const work = sample->work;
    const struct warming *const warming = &work->job->warming;
    const size_t section = warming->section < work->inputs.count ? warming->section : work->inputs.count;
    const size_t first = warm_up_start(work, 0);
    const size_t count = warming->seconds > 0 ? warm_up_start(work, 1) - first : 0;
    if (warming->forget)
        forget_branches();
    if (first == 0)
        dl_iterate_phdr(touch_constants, (void *)&work->implementation);
    pulse->warming = true;
    const double end = clock_seconds() + warming->seconds;
    /* The sections grow, so that they stop in time and the last are like the timed ones. */
    for (size_t done = 0; done < count && (done == 0 || clock_seconds() < end); done += sample->end) {
        sample->end = (size_t)fmin(fmin((double)section, (double)(count - done)), (double)done / 2 + 1);
        pulse->skipped = first + done;
        if (prepare(sample, &work->extra.blocks[first + done]))
            solve(sample);
        release(sample);
        if (sample->result != JOB_DONE)
            return;
    }
    pulse->warming = false;
    pulse->skipped = 0;
    sample->preparing = 0;
}

static long switches(const struct rusage *usage)
{
    return usage->ru_nvcsw + usage->ru_nivcsw;
}

static bool before(void *context)
{
    struct sample *const sample = context;
    const struct work *const work = sample->work;
    if (!sample->warm) {
        warm_up(sample);
        sample->warm = true;
        sample->end = part_start(work->job, work->inputs.count, 0);
        sample->cost = -clock_seconds();
    }
    sample->first = sample->end;
    sample->end = (size_t)fmin((double)sample->last, (double)(sample->first + work->job->warming.section));
    if (sample->first == sample->end || !prepare(sample, &work->inputs.blocks[sample->first]))
        return false;
    /* The time in the queue changes only at a switch, and reading it costs more than counting those. */
    for (long known = switches(&sample->usage);
         getrusage(RUSAGE_SELF, &sample->usage) == 0 && switches(&sample->usage) != known;
         known = switches(&sample->usage)) {
        sample->queued = queued_seconds(schedule);
        if (!__libc_single_threaded)
            break;
    }
    return true;
}

static double after(void *context, double wall)
{
    /* The kernel gives user and system time in whole microseconds. */
    static const double rounding = 2e-6;
    struct sample *const sample = context;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    struct interval interval = {wall,
                                processor_seconds(&usage) - processor_seconds(&sample->usage) + rounding,
                                .slept = usage.ru_nvcsw != sample->usage.ru_nvcsw};
    if (interval.slept)
        interval.queued = queued_seconds(schedule) - sample->queued;
    const size_t cores = __libc_single_threaded ? 1 : (size_t)CPU_COUNT(&sample->work->job->cores);
    sample->processor += fmin(interval.processor, wall * (double)cores);
    sample->page_faults +=
        usage.ru_minflt + usage.ru_majflt - sample->usage.ru_minflt - sample->usage.ru_majflt;
    release(sample);
    return own_seconds(interval, cores);
}

static bool is_more(void *context __attribute__((unused)))
{
    return false;
}

/* The library reads about the machine at its first use. */
void timing_open(void)
{
    shim_time(&(struct timed_loop){is_more});
}

enum job_result time_job(struct work *work)
{
    if (schedule < 0)
        schedule = open_schedule(getpid());
    struct sample sample = {.work = work, .last = part_start(work->job, work->inputs.count, 1)};
    struct reply *const reply = work->reply;
    const size_t first = part_start(work->job, work->inputs.count, 0);
    const double count = (double)(sample.last - first);
    if (!make_room(&sample, work->inputs.count))
        return JOB_OUT_OF_MEMORY;
    reply->seconds = shim_time(&(struct timed_loop){before, solve, after, &sample}) / count;
    reply->cost = (sample.cost + clock_seconds()) / count;
    if (sample.result == JOB_DONE && reply->seconds < 0) {
        error_set(work->error, ERROR_SYSTEM, 0, "Google Benchmark reported no time");
        return JOB_IMPOSSIBLE;
    }
    reply->metrics[METRIC_CPU] = sample.processor * 1e9 / count;
    reply->metrics[METRIC_PAGE_FAULTS] = (double)sample.page_faults / count;
    if (work->implementation->prepare)
        reply->metrics[METRIC_PREPARE] = sample.preparing * 1e9 / count;
    for (const struct slot *slot = sample.slots + first;
         slot < sample.slots + sample.last && sample.result == JOB_DONE; slot++) {
        sample.result = hand_out(work, slot->answer.data, slot->answer.size);
        if (slot->answer.size > reply->answer_bytes)
            reply->answer_bytes = slot->answer.size;
    }
    return sample.result;
}
