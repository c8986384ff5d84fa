#include "bench/run/attempt.h"

#include "bench/run/program.h"
#include "bench/system/linux.h"
#include "bench/worker/clock.h"

#include <stdarg.h>

void attempt_fail(struct attempt *attempt, enum status status, const char *format, ...)
{
    char reason[sizeof attempt->reason];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    attempt->status = status;
    text_printable(text_of(reason, strlen(reason)), attempt->reason, sizeof attempt->reason);
}

void attempt_fail_by_ending(const struct session *session, const struct ending *ending,
                            struct attempt *attempt)
{
    session_describe_ending(session, ending, attempt->reason, sizeof attempt->reason);
    switch (ending->kind) {
    case ENDED_BY_TIME:
        attempt->status = STATUS_TIMEOUT;
        break;
    case ENDED_BY_MEMORY:
        attempt->status = STATUS_OUT_OF_MEMORY;
        break;
    case ENDED_BY_OUTPUT:
        attempt->status = STATUS_WRONG;
        break;
    default:
        attempt->status = STATUS_CRASHED;
    }
}

void truth_adopt(struct truth *truth, const struct attempt *attempt)
{
    if (attempt->findings.solved <= truth->known)
        return;
    truth->known = attempt->findings.solved;
    memcpy(truth->digests, attempt->findings.digests, sizeof truth->digests);
}

/* The heap meter enforces the limit, alike under every allocator. This catches what goes round it, and leaves
 * room for an allocator's rounding. */
static uint64_t resident_backstop(const struct session *session)
{
    enum { ROUNDING = 4, PROGRAM_BYTES = 64 << 20 };
    static uint64_t machine;
    if (machine == 0)
        machine = linux_memory_bytes();
    const uint64_t roomy = session->memory_limit * ROUNDING + PROGRAM_BYTES + session->pool.bytes;
    const uint64_t safe = machine / 8 * 7;
    return session->memory_limit < safe ? smaller(roomy, safe) : roomy;
}

static struct job *prepare_job(struct session *session, enum job_kind kind, const struct truth *truth,
                               const struct entrant *entrant)
{
    struct job *const job = session_prepare(session, kind, truth->problem,
                                            entrant->allocator ? entrant->allocator : session->allocator);
    if (entrant->listed)
        session_set_subject(session, entrant->listed->implementation->name, entrant->listed->origin);
    struct launch *const launch = &session->keeper.desk->launch;
    launch->resident_bytes = resident_backstop(session);
    if (entrant->as_shipped)
        *launch->malloc_conf = '\0';
    job->variant = truth->variant;
    job->known = truth->known;
    memcpy(job->digests, truth->digests, sizeof job->digests);
    return job;
}

/* A large input can honestly need more than the limit. At the judge's size only a runaway does. */
static void fail_by_answer_size(const struct problem *problem, const struct bundle *pool,
                                struct attempt *attempt)
{
    const struct buffer *const instance = &pool->blocks[smaller(attempt->findings.solved, pool->count - 1)];
    if (problem->size_of && problem->size_of(instance->data) <= problem->judge_size)
        attempt_fail(attempt, STATUS_OUT_OF_MEMORY,
                     "its answer grew past the problem's limit, as if it would never end");
    else
        attempt_fail(attempt, STATUS_SKIPPED, "its answer would pass the problem's limit");
}

static bool run_job(struct session *session, const struct truth *truth, struct attempt *attempt,
                    struct error *error)
{
    struct ending ending;
    if (!keeper_run(&session->keeper, &ending, error))
        return false;
    struct mailbox *const mailbox = session->keeper.mailbox;
    const char *const message = mailbox->error.message;
    mailbox->error.message[sizeof mailbox->error.message - 1] = '\0';
    *attempt = (struct attempt){.findings = mailbox->findings};
    switch (mailbox->result) {
    case JOB_DONE:
        break;
    case JOB_WRONG:
        attempt_fail(attempt, STATUS_WRONG, "%s", *message ? message : "its answer is not the right one");
        break;
    case JOB_OUT_OF_MEMORY:
        attempt_fail(attempt, STATUS_OUT_OF_MEMORY,
                     "it asked for more memory than it could have (the limit is %.4g MiB)",
                     (double)session->memory_limit / (1 << 20));
        break;
    case JOB_ANSWER_TOO_LARGE:
        fail_by_answer_size(truth->problem->problem, &session->pool, attempt);
        break;
    case JOB_IMPOSSIBLE:
        return refuse(error, "%s", message);
    default:
        attempt_fail_by_ending(session, &ending, attempt);
    }
    return true;
}

static bool solve_as_processes(struct session *session, const struct truth *truth,
                               const struct entrant *entrant, const struct terms *terms,
                               struct attempt *attempt, struct error *error)
{
    *attempt = (struct attempt){0};
    const double start = clock_seconds();
    for (struct findings *const findings = &attempt->findings; findings->solved < terms->count;) {
        if (!program_run(session, truth, entrant, findings->solved, terms, attempt, error))
            return false;
        if (attempt->status != STATUS_OK)
            break;
        findings->solved++;
        if (clock_seconds() - start > terms->seconds)
            break;
    }
    return true;
}

bool attempt_solve(struct session *session, const struct truth *truth, const struct entrant *entrant,
                   const struct terms *terms, struct attempt *attempt, struct error *error)
{
    if (!bundle_clear(session->keeper.files[FILE_ANSWERS], error))
        return false;
    if (entrant->whole_process)
        return solve_as_processes(session, truth, entrant, terms, attempt, error);
    struct job *const job = prepare_job(session, JOB_SOLVE, truth, entrant);
    struct launch *const launch = &session->keeper.desk->launch;
    job->count = terms->count;
    job->solve.seconds = terms->seconds;
    job->solve.keep_answers = terms->keep_answers;
    launch->seconds = terms->timeout;
    if (terms->hurry)
        strncat(launch->sanitizer_options, ":symbolize=0", SETTING_BYTES / 2);
    /* A sanitizer has no allocator to prove, and none for the meter to stand on. The reference is not raced.
     */
    if (*job->allocator && entrant->listed) {
        char allocator[SETTING_BYTES];
        memcpy(allocator, launch->preload, sizeof allocator);
        /* LD_PRELOAD cannot hold a path with a space, so the loader is left to fill in the worker's folder.
         */
        snprintf(launch->preload, sizeof launch->preload, "$ORIGIN/libcranebench-meter.so %.128s", allocator);
        job->solve.memory_limit = session->memory_limit;
    }
    return run_job(session, truth, attempt, error);
}

static bool sample_process(struct session *session, const struct truth *truth, const struct entrant *entrant,
                           const struct sampling *sampling, struct attempt *attempt, struct error *error)
{
    static const double sample_seconds = 0.004;
    const struct terms terms = {.timeout = session->choices->timeout};
    struct findings *const findings = &attempt->findings;
    *attempt = (struct attempt){.findings.solved = sampling->round % sampling->instances};
    double runs = 0;
    while (attempt->status == STATUS_OK && findings->seconds < sample_seconds) {
        if (!program_run(session, truth, entrant, findings->solved, &terms, attempt, error))
            return false;
        runs++;
    }
    findings->time_ns = findings->seconds * 1e9 / runs;
    findings->cpu_ns /= runs;
    findings->page_faults /= runs;
    return true;
}

bool attempt_sample(struct session *session, const struct truth *truth, const struct entrant *entrant,
                    const struct sampling *sampling, struct attempt *attempt, struct error *error)
{
    if (entrant->whole_process)
        return sample_process(session, truth, entrant, sampling, attempt, error);
    const struct findings *const verified = sampling->verified;
    struct job *const job = prepare_job(session, JOB_TIME, truth, entrant);
    job->count = job->known = sampling->instances;
    memcpy(job->digests, verified->digests, sizeof job->digests);
    job->time.warm_up = sampling->warm_up;
    job->time.answer_bytes = verified->answer_bytes;
    job->time.heap_bytes = sampling->warm_up || entrant->as_shipped ? 0 : (size_t)verified->heap.held_bytes;
    if (!run_job(session, truth, attempt, error))
        return false;
    if (attempt->status == STATUS_WRONG)
        attempt_fail(attempt, STATUS_WRONG, "right at first, but not when it is called again: %s",
                     attempt->reason);
    return true;
}
