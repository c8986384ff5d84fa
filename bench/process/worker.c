#include "bench/process/worker.h"

#include "bench/base/build_facts.h"
#include "bench/base/machine.h"
#include "bench/process/spares.h"

#include <sys/eventfd.h>
#include <unistd.h>

/* These would change what an allocator or Google Benchmark does, and nothing would record it. */
static bool changes_measurement(const char *variable)
{
    static const char *const prefixes[] = {
        "LD_PRELOAD=",   "GLIBC_TUNABLES=", "MALLOC_",          "JE_MALLOC_",  "MIMALLOC_",     "G_SLICE=",
        "ASAN_OPTIONS=", "BENCHMARK_",      "OMP_NUM_THREADS=", "OMP_PLACES=", "OMP_PROC_BIND="};
    for (size_t index = 0; index < sizeof prefixes / sizeof *prefixes; index++)
        if (strncasecmp(variable, prefixes[index], strlen(prefixes[index])) == 0)
            return true;
    return false;
}

static const char *const *variables_for(struct arena *arena, const struct worker *worker,
                                        const struct allocator *allocator)
{
    struct names variables = {0};
    for (char *const *each = environ; *each; each++)
        if (!changes_measurement(*each))
            names_add(arena, &variables, *each);
    /* A sanitizer has no allocator for the meter to stand on. LD_PRELOAD cannot hold a path with a space, so
     * the loader is left to fill in the worker's folder. */
    const bool metered = worker->metered && !worker->verifier && !BUILD_IS_SANITIZED;
    names_add(arena, &variables,
              format(arena, "LD_PRELOAD=%s%s", metered ? "$ORIGIN/libcranebench-meter.so " : "",
                     allocator ? allocator->preload : ""));
    if (metered)
        names_add(arena, &variables, "G_SLICE=always-malloc"); /* older GLibs hide their blocks otherwise */
    names_add(arena, &variables,
              worker->hurried ? "ASAN_OPTIONS=allocator_may_return_null=1:symbolize=0"
                              : "ASAN_OPTIONS=allocator_may_return_null=1");
    return names_list(arena, &variables);
}

enum { START_SECONDS = 10 };

/* The most that a worker may take without endangering the machine. */
static uint64_t safe_resident_bytes(void)
{
    return machine_memory_bytes() / 8 * 7;
}

static void post(const struct keeper *keeper, const struct job *job, struct limits limits)
{
    struct mailbox *const mailbox = keeper->mailbox;
    mailbox->job = *job;
    mailbox->reply = (struct reply){0};
    memcpy(mailbox->reply.metrics, empty_attempt().metrics, sizeof mailbox->reply.metrics);
    mailbox->pulse = (struct pulse){.beat = mailbox->pulse.beat + 1};
    keeper->child->launch.limits = limits;
    mailbox->asked++;
    eventfd_write(keeper->wakes_worker, 1);
}

static bool launch_parent(const struct environment *environment, struct worker *worker, struct error *error)
{
    const struct allocator *const allocator = worker->verifier ? NULL : worker->allocator;
    struct names arguments = {0};
    for (const char *const *word = worker->simulator; word && *word; word++)
        names_add(environment->arena, &arguments, *word);
    names_add(environment->arena, &arguments, worker->verifier ? worker->verifier : environment->worker);
    names_add(environment->arena, &arguments, allocator ? allocator->owner : "");
    const struct launch launch = {.kind = LAUNCH_WORKER,
                                  .arguments = names_list(environment->arena, &arguments),
                                  .variables = variables_for(environment->arena, worker, allocator),
                                  .stack_bytes = environment->memory_limit};
    worker->earlier_workers = 0;
    return (worker->keeper = keeper_take(error)) && keeper_launch(worker->keeper, &launch, error);
}

bool worker_start(const struct environment *environment, struct worker *worker, struct error *error)
{
    if (worker->keeper)
        return true;
    if (!spare_take(worker) && !launch_parent(environment, worker, error))
        return false;
    struct mailbox *const mailbox = worker->keeper->mailbox;
    const double timeout = environment->choices->timeout;
    snprintf(mailbox->library, sizeof mailbox->library, "%s", or_empty(worker->library));
    post(worker->keeper, &(struct job){JOB_START, .cores = environment->cores},
         (struct limits){timeout > START_SECONDS ? timeout : START_SECONDS, safe_resident_bytes()});
    return true;
}

static bool await_reply(const struct environment *environment, struct worker *worker, struct reply *reply,
                        struct attempt *attempt, struct error *error)
{
    struct arena *const arena = environment->arena;
    const struct mailbox *const mailbox = worker->keeper->mailbox;
    if (!keeper_wait(worker->keeper, true, error))
        return false;
    *reply = mailbox->reply;
    /* A stray pointer in the user's code may have written here. */
    reply->error.message[sizeof reply->error.message - 1] = '\0';
    reply->description[sizeof reply->description - 1] = '\0';
    *attempt = empty_attempt();
    attempt->failed_input = mailbox->pulse.input;
    attempt->while_warming = mailbox->pulse.warming;
    if (reply->result == JOB_OUT_OF_MEMORY)
        attempt_fail(arena, attempt, STATUS_OUT_OF_MEMORY,
                     "it asked for more memory than it could have (the limit is %.6g MiB)",
                     (double)environment->memory_limit / (1 << 20));
    else if (job_is_pending(mailbox))
        attempt_fail_by_ending(arena, attempt, worker->keeper);
    else if (reply->result == JOB_IMPOSSIBLE)
        return refuse(error, "%s", reply->error.message);
    else if (reply->result == JOB_ANSWER_TOO_LARGE)
        attempt_fail(arena, attempt, STATUS_SKIPPED, "its answer would pass the problem's limit");
    else if (reply->result != JOB_DONE)
        attempt_fail(arena, attempt, reply->result == JOB_DECLINED ? STATUS_SKIPPED : STATUS_WRONG, "%s",
                     reply->error.message);
    if (attempt->status == STATUS_CRASHED && mailbox->pulse.examining)
        attempt_fail(arena, attempt, STATUS_CRASHED, "%s: %s", reply->error.message, attempt->reason);

    worker->jobs++;
    if (!worker->keeper->child->running)
        worker_stop(worker);
    return true;
}

bool worker_await_start(const struct environment *environment, struct worker *worker, struct error *error)
{
    struct reply reply;
    struct attempt attempt;
    if (!worker_start(environment, worker, error))
        return false;
    if (worker->jobs > 0)
        return true;
    if (!await_reply(environment, worker, &reply, &attempt, error))
        return false;
    const bool started = attempt.status == STATUS_OK;
    return (started && worker->keeper) ||
           refuse(error, "a worker failed as it started: %s", started ? "it ended" : attempt.reason);
}

/* The heap meter enforces the limit, alike under every allocator. This catches what goes round it, and leaves
 * room for an allocator's rounding and for the inputs and answers. */
static uint64_t resident_backstop(const struct environment *environment, const struct order *order)
{
    enum { ROUNDING = 4, PROGRAM_BYTES = 64 << 20 };
    const uint64_t safe = safe_resident_bytes();
    const uint64_t roomy = environment->memory_limit * ROUNDING + PROGRAM_BYTES +
                           (order->inputs ? 3 * order->inputs->mapped : 0);
    if (order->job.kind <
        JOB_SOLVE) /* the limit is for implementations, and not for a problem's own functions */
        return safe;
    return environment->memory_limit < safe ? smaller(roomy, safe) : roomy;
}

static bool share(struct bundle *bundle, struct bundle_name *name, struct error *error)
{
    const bool shared = !bundle || bundle_share(bundle, error);
    *name = bundle ? bundle->name : (struct bundle_name){0};
    return shared;
}

bool worker_begin(const struct environment *environment, struct worker *worker, struct order *order,
                  struct error *error)
{
    if (!share(order->inputs, &order->job.inputs, error) || !share(order->extra, &order->job.extra, error) ||
        !share(order->out, &order->job.out, error) ||
        !share(order->sightings, &order->job.sightings, error) ||
        !worker_await_start(environment, worker, error))
        return false;
    order->job.memory_limit = environment->memory_limit;
    post(worker->keeper, &order->job, (struct limits){order->timeout, resident_backstop(environment, order)});
    worker->busy = true;
    return true;
}

bool worker_do(const struct environment *environment, struct worker *worker, struct order *order,
               struct attempt *attempt, struct error *error)
{
    const struct reply *const reply = &order->reply;
    order->job.cores = environment->cores;
    if (!worker->busy && !worker_begin(environment, worker, order, error))
        return false;
    worker->busy = false;
    if (!await_reply(environment, worker, &order->reply, attempt, error))
        return false;
    attempt->seconds = reply->seconds;
    attempt->wall_seconds = reply->wall_seconds;
    attempt->knows_wait = reply->knows_wait;
    attempt->slept = reply->slept;
    attempt->cost = reply->cost;
    attempt->first_seconds = reply->first_seconds;
    attempt->answer_bytes = reply->answer_bytes;
    attempt->parallel = reply->parallel;
    memcpy(attempt->metrics, reply->metrics, sizeof attempt->metrics);
    return (!order->out || bundle_read(order->out, error)) &&
           (!order->sightings || bundle_read(order->sightings, error));
}

bool worker_is_working(const struct worker *worker)
{
    return worker->busy && worker->keeper->child->running && job_is_pending(worker->keeper->mailbox);
}

void worker_stop(struct worker *worker)
{
    const struct keeper *const keeper = worker->keeper;
    if (keeper && keeper->child->running && worker->jobs > 0 && !worker->busy && spare_is_wanted(worker)) {
        post(keeper, &(struct job){JOB_RETIRE}, (struct limits){START_SECONDS});
        spare_keep(worker);
    } else if (keeper) {
        keeper_give_back(worker->keeper);
    }
    worker->keeper = NULL;
    worker->busy = false;
    worker->jobs = 0;
}

struct job job_about(enum job_kind kind, const char *problem, const char *subject)
{
    struct job job = {kind};
    snprintf(job.problem, sizeof job.problem, "%s", problem);
    snprintf(job.subject, sizeof job.subject, "%s", or_empty(subject));
    return job;
}
