#include "bench/worker/worker.h"

#include "bench/worker/heap_meter.h"
#include "bench/worker/loading.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The loader goes on with the system's malloc when it cannot preload a library, so ask whose this is. */
static bool prove_allocator(const char *library, struct error *error)
{
    const struct heap_meter *const meter = dlsym(RTLD_DEFAULT, HEAP_METER_SYMBOL);
    Dl_info owner = {0};
    dladdr(meter ? meter->malloc_beneath : dlsym(RTLD_DEFAULT, "malloc"), &owner);
    const char *const file = owner.dli_fname ? basename(owner.dli_fname) : "nowhere";
    return strstr(file, library) || refuse(error, "malloc comes from %s, not from %s", file, library);
}

static const void *find(enum registered_kind kind, const char *problem, const struct code_name *wanted,
                        struct error *error)
{
    const struct registration *each = NULL;
    if (!load_registry(wanted->library, &each, error))
        return NULL;
    for (; each; each = each->next) {
        const struct registered_name found = registered_name(each);
        if (each->kind == kind && strcmp(found.problem, problem) == 0 &&
            strcmp(found.name, wanted->name) == 0)
            return each->descriptor;
    }
    error_set(error, ERROR_SYSTEM, 0, "the worker has no '%s': it is from another build", wanted->name);
    return NULL;
}

static bool load_implementation(struct worker *worker, struct error *error)
{
    static struct implementation reference;
    const struct job *const job = worker->job;
    reference.solve = worker->problem->reference;
    worker->implementation = *job->subject.name
                                 ? find(REGISTERED_IMPLEMENTATION, job->problem.name, &job->subject, error)
                                 : &reference;
    return worker->implementation != NULL;
}

static enum job_result do_job(struct worker *worker, job_function *timer)
{
    const struct job *const job = worker->job;
    struct error *const error = &worker->mailbox->error;
    if (!prove_allocator(job->allocator, error))
        return JOB_IMPOSSIBLE;
    if (job->kind == JOB_LOAD) {
        const struct registration *registry = NULL;
        return load_registry(job->subject.library, &registry, error) ? JOB_DONE : JOB_IMPOSSIBLE;
    }
    worker->problem = find(REGISTERED_PROBLEM, job->problem.name, &job->problem, error);
    if (!worker->problem)
        return JOB_IMPOSSIBLE;
    if (job->kind == JOB_GENERATE) {
        worker->workload = find(REGISTERED_WORKLOAD, job->problem.name, &job->subject, error);
        return worker->workload ? generate_job(worker) : JOB_IMPOSSIBLE;
    }
    if (!bundle_map(&worker->pool, POOL_DESCRIPTOR, error))
        return JOB_IMPOSSIBLE;
    close(POOL_DESCRIPTOR);
    if (!load_implementation(worker, error))
        return JOB_IMPOSSIBLE;
    return job->kind == JOB_TIME && timer ? timer(worker) : solve_job(worker);
}

void worker_serve(job_function *timer)
{
    static struct worker worker;
    worker.mailbox =
        mmap(NULL, sizeof *worker.mailbox, PROT_READ | PROT_WRITE, MAP_SHARED, MAILBOX_DESCRIPTOR, 0);
    if (worker.mailbox == MAP_FAILED) {
        fputs("this is a part of cranebench, which starts it\n", stderr);
        _exit(2);
    }
    close(MAILBOX_DESCRIPTOR);
    worker.job = &worker.mailbox->job;
    worker.mailbox->result = do_job(&worker, timer);
    /* No exit handlers: a user's may take any time, and there is nothing left to learn. */
    _exit(EXIT_SUCCESS);
}

enum job_result result_of(enum outcome outcome)
{
    switch (outcome) {
    case SOLVED:
        return JOB_DONE;
    case OUT_OF_MEMORY:
        return JOB_OUT_OF_MEMORY;
    case ANSWER_TOO_LARGE:
        return JOB_ANSWER_TOO_LARGE;
    }
    return JOB_WRONG;
}

enum job_result judge_answer(const struct worker *worker, size_t index, const struct task *task,
                             const struct buffer *answer, uint64_t digest)
{
    struct mailbox *const mailbox = worker->mailbox;
    mailbox->heartbeat++;
    if (!worker->problem->check)
        return index >= worker->job->known || digest == worker->job->digests[index] ? JOB_DONE : JOB_WRONG;
    if (worker->problem->check(task, answer, &mailbox->findings.scores[index], &mailbox->error))
        return JOB_DONE;
    return mailbox->error.kind == ERROR_MEMORY ? JOB_OUT_OF_MEMORY : JOB_WRONG;
}
