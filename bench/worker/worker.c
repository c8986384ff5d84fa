#include "bench/worker/worker.h"

#include "bench/worker/descriptors.h"
#include "bench/worker/heap_meter.h"
#include "bench/worker/parent.h"

#include <alloca.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

static const char *wanted_allocator;
static cpu_set_t all_cores;
static bool has_started;

/* The loader goes on with the system's malloc when it cannot preload a library, so ask whose this is. */
static bool has_wanted_allocator(struct error *error)
{
    const struct heap_meter *const meter = dlsym(RTLD_DEFAULT, HEAP_METER_SYMBOL);
    Dl_info owner = {0};
    dladdr(meter ? meter->malloc_beneath : dlsym(RTLD_NEXT, "malloc"), &owner);
    const char *const file = owner.dli_fname ? basename(owner.dli_fname) : "nowhere";
    return strstr(file, wanted_allocator) ||
           refuse(error, "malloc comes from %s, not from %s", file, wanted_allocator);
}

static enum job_result start_job(struct work *work)
{
    /* Otherwise each thread would reserve a stack as large as the first one's limit. */
    enum { THREAD_STACK_BYTES = 64 << 20 };
    pthread_attr_t threads;
    pthread_attr_init(&threads);
    pthread_attr_setstacksize(&threads, THREAD_STACK_BYTES);
    pthread_setattr_default_np(&threads);
    pulse_enter("");
    has_started = true;
    return has_wanted_allocator(work->error) && load_registry(work->library, &work->registry, work->error)
               ? JOB_DONE
               : JOB_IMPOSSIBLE;
}

/* The parent then forks the next worker, which finds this job still pending and answers it. */
static enum job_result retire_job(struct work *work __attribute__((unused)))
{
    if (has_started)
        _exit(EXIT_SUCCESS);
    return JOB_DONE;
}

static enum job_result describe_job(struct work *work)
{
    return pack_registry(work->registry, &work->out, work->error) ? JOB_DONE : JOB_IMPOSSIBLE;
}

static bool find_descriptors(struct work *work)
{
    static struct implementation reference;
    const struct job *const job = work->job;
    const void *needed = work; /* becomes NULL if the job needs a descriptor that is not there */
    if (job->kind == JOB_GENERATE) {
        needed = work->workload =
            find_descriptor(work->registry, REGISTERED_WORKLOAD, job->problem, job->subject);
    } else if (*job->subject) {
        needed = work->implementation =
            find_descriptor(work->registry, REGISTERED_IMPLEMENTATION, job->problem, job->subject);
    } else if (*job->problem) {
        needed = work->problem =
            find_descriptor(work->registry, REGISTERED_PROBLEM, job->problem, job->problem);
        reference.solve = work->problem ? work->problem->reference : NULL;
        work->implementation = &reference;
    }
    return needed ||
           refuse(work->error, "the worker lacks a part of %s: it is from another build", job->problem);
}

static enum job_result do_job(struct work *work, job_function *timer)
{
    job_function *const functions[JOB_KINDS] = {
        [JOB_START] = start_job,   [JOB_DESCRIBE] = describe_job, [JOB_GENERATE] = generate_job,
        [JOB_READ] = read_job,     [JOB_WRITE] = write_job,       [JOB_FACTS] = facts_job,
        [JOB_CHECK] = check_job,   [JOB_FIND] = find_job,         [JOB_SHOW] = show_job,
        [JOB_SHRINK] = shrink_job, [JOB_SOLVE] = solve_job,       [JOB_INSPECT] = inspect_job,
        [JOB_TIME] = timer,        [JOB_RETIRE] = retire_job,
    };
    static cpu_set_t cores;
    const struct job *const job = work->job;
    if (!CPU_EQUAL(&job->cores, &cores))
        sched_setaffinity(0, sizeof cores, CPU_COUNT(&job->cores) > 0 ? &job->cores : &all_cores);
    cores = job->cores;
    const bool ready = find_descriptors(work) &&
                       bundle_attach(&work->inputs, job->inputs, false, work->error) &&
                       bundle_attach(&work->extra, job->extra, false, work->error) &&
                       bundle_attach(&work->out, job->out, true, work->error) &&
                       bundle_attach(&work->sightings, job->sightings, true, work->error);
    return ready ? functions[job->kind](work) : JOB_IMPOSSIBLE;
}

void worker_serve(const char *allocator, job_function *timer)
{
    struct mailbox *const mailbox = attach_mailbox();
    if (!mailbox || !allocator) {
        fputs("this is a part of cranebench, which starts it\n", stderr);
        _exit(2);
    }
    static struct work work;
    work = (struct work){&mailbox->job, &mailbox->reply, &mailbox->reply.error, mailbox->library};
    wanted_allocator = allocator;
    sched_getaffinity(0, sizeof all_cores, &all_cores);
    const size_t stack_shift = fork_workers(mailbox);
    __asm__ volatile("" : : "r"(alloca(stack_shift)) : "memory"); /* keeps the compiler from dropping it */
    pulse_name_writes_to(&work.inputs, &work.extra);
    for (eventfd_t wakes = 0;;) {
        while (!job_is_pending(mailbox))
            eventfd_read(mailbox->wakes_worker, &wakes);
        mailbox->reply.result = do_job(&work, timer);
        if (fcntl(mailbox->wakes_harness, F_GETFD) < 0) {
            fputs("it closed files that are not its own\n", stderr);
            _exit(EXIT_FAILURE);
        }
        mailbox->answered = mailbox->asked;
        eventfd_write(mailbox->wakes_harness, 1);
    }
}

enum job_result result_of(const struct work *work, enum outcome outcome)
{
    switch (outcome) {
    case SOLVED:
        return JOB_DONE;
    case OUT_OF_MEMORY:
        return JOB_OUT_OF_MEMORY;
    case ANSWER_TOO_LARGE:
        return JOB_ANSWER_TOO_LARGE;
    case LENGTH_PAST_ROOM:
        error_set(work->error, ERROR_INVALID, 0, "it returned a length past the room of its output");
        return JOB_REFUSED;
    }
    error_set(work->error, ERROR_INVALID, 0, "it returned %d, which is not SOLVED or any other outcome",
              (int)outcome);
    return JOB_REFUSED;
}

enum job_result hand_out(struct work *work, const void *bytes, size_t size)
{
    return bundle_add(&work->out, bytes, size, work->error) ? JOB_DONE : JOB_IMPOSSIBLE;
}

enum job_result hand_out_answer(struct work *work, const struct buffer *answer)
{
    if (answer->size > work->reply->answer_bytes)
        work->reply->answer_bytes = answer->size;
    return hand_out(work, answer->data, answer->size);
}

enum job_result refusal(const struct work *work)
{
    return work->error->kind == ERROR_MEMORY ? JOB_OUT_OF_MEMORY : JOB_REFUSED;
}

enum job_result offer(const struct work *work, const struct task *task)
{
    const char *const reason =
        work->implementation->declines ? HOOK(work->implementation, declines)(task) : NULL;
    if (reason)
        error_set(work->error, ERROR_INVALID, 0, "%s", reason);
    return reason ? JOB_DECLINED : JOB_DONE;
}
