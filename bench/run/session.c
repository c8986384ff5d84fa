#include "bench/run/session.h"

#include "bench/base/files.h"
#include "bench/run/build_facts.h"
#include "bench/system/linux.h"

const struct allocator *allocator_at(size_t index)
{
    /* No other allocator works under AddressSanitizer. */
    static const struct allocator sanitizer = {"sanitizer", "", "", ""};
    static const struct allocator allocators[MOST_ALLOCATORS] = {
        {"jemalloc", "libjemalloc.so.2", "libjemalloc", "libjemalloc2"},
        {"system", "", "libc.so", "libc6"},
        {"mimalloc", "libmimalloc.so.2 libmimalloc.so.3", "libmimalloc", "libmimalloc2.0 or libmimalloc3"},
    };
    if (BUILD_IS_SANITIZED)
        return index == 0 ? &sanitizer : NULL;
    return index < MOST_ALLOCATORS ? &allocators[index] : NULL;
}

bool session_open(struct session *session, const struct choices *choices, struct error *error)
{
    session->choices = choices;
    session->memory_limit = choices->memory > 0 ? choices->memory : linux_memory_bytes() / 2;
    session->core = ANY_CORE;
    session->allocator = allocator_at(BUILD_IS_SANITIZED ? 0 : 1);
    return installed_path(session->worker, "lib/cranebench/cranebench-worker", error) &&
           keeper_start(&session->keeper, error);
}

void session_close(struct session *session)
{
    bundle_unmap(&session->pool);
    keeper_stop(&session->keeper);
}

static void set_code_name(struct code_name *code, const char *name, const struct origin *origin)
{
    snprintf(code->name, sizeof code->name, "%s", name);
    if (origin)
        memcpy(code->library, *origin->checked_library ? origin->checked_library : origin->library, PATH_MAX);
}

static void use_verifier(struct session *session, const struct origin *origin)
{
    if (!origin || !*origin->checked_library)
        return;
    struct launch *const launch = &session->keeper.desk->launch;
    launch->command = (struct line){0};
    line_add(&launch->command, "%s", session->verifier);
    *launch->preload = '\0';
    *session->keeper.mailbox->job.allocator = '\0';
}

struct job *session_prepare(struct session *session, enum job_kind kind, const struct listed_problem *problem,
                            const struct allocator *allocator)
{
    struct launch *const launch = keeper_prepare(&session->keeper, LAUNCH_WORKER);
    line_add(&launch->command, "%s", session->worker);
    launch->core = session->core;
    launch->seconds = session->choices->timeout;
    snprintf(launch->preload, sizeof launch->preload, "%s", allocator->preload);
    snprintf(launch->malloc_conf, sizeof launch->malloc_conf, "%s", STEADY_JEMALLOC);
    snprintf(launch->sanitizer_options, sizeof launch->sanitizer_options, "allocator_may_return_null=1");

    *session->keeper.mailbox = (struct mailbox){.job.kind = kind};
    struct job *const job = &session->keeper.mailbox->job;
    snprintf(job->allocator, sizeof job->allocator, "%s", allocator->owner);
    if (problem) {
        set_code_name(&job->problem, problem->problem->name, problem->origin);
        use_verifier(session, problem->origin);
    }
    return job;
}

void session_set_subject(struct session *session, const char *name, const struct origin *origin)
{
    set_code_name(&session->keeper.mailbox->job.subject, name, origin);
    use_verifier(session, origin);
}

static bool run_load_job(struct session *session, struct error *error)
{
    enum { START_SECONDS = 10 };
    session->keeper.desk->launch.seconds = START_SECONDS;
    struct ending ending;
    if (!keeper_run(&session->keeper, &ending, error))
        return false;
    const struct mailbox *const mailbox = session->keeper.mailbox;
    if (mailbox->result == JOB_DONE)
        return true;
    if (mailbox->result == JOB_IMPOSSIBLE)
        return refuse(error, "%s", mailbox->error.message);
    char how[sizeof error->message / 2];
    session_describe_ending(session, &ending, how, sizeof how);
    return refuse(error, "a worker failed as it started: %s", how);
}

bool session_find_allocator(struct session *session, const char *name, const struct allocator **allocator,
                            struct error *error)
{
    struct line known = {0};
    for (size_t index = 0; (*allocator = allocator_at(index)); index++) {
        line_add_item(&known, (*allocator)->name);
        if (!same_text((*allocator)->name, name))
            continue;
        session_prepare(session, JOB_LOAD, NULL, *allocator);
        if (run_load_job(session, error))
            return true;
        return session->keeper.mailbox->result == JOB_IMPOSSIBLE &&
               refuse(error, "cannot run on the allocator %s (its package is %s): %s", name,
                      (*allocator)->package, error->message);
    }
    return refuse(error, "no allocator '%.80s'; choose from %s", name, known.text);
}

bool session_try_loading(struct session *session, const struct origin *origin, struct error *error)
{
    struct job *const job = session_prepare(session, JOB_LOAD, NULL, session->allocator);
    memcpy(job->subject.library, origin->library, PATH_MAX);
    *job->allocator = '\0';
    if (!run_load_job(session, error))
        return refuse(error, "--with %.200s: %s", origin->as_typed, error->message);
    if (!*origin->checked_library)
        return true;
    session_prepare(session, JOB_LOAD, NULL, session->allocator);
    session_set_subject(session, "", origin);
    return run_load_job(session, error) ||
           refuse(error, "--with %.200s, built with the sanitizers: %s", origin->as_typed, error->message);
}
