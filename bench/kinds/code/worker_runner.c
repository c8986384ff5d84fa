/* Runs an implementation, or the reference, in a worker. */
#include "bench/kinds/runner.h"

#include "bench/base/machine.h"

#include <math.h>
#include <unistd.h>

static bool is_new(const struct seat *seat)
{
    return !seat->worker.keeper || seat->worker.metered || seat->worker.jobs <= 1;
}

double warm_up_seconds(const struct seat *seat, const struct batch *batch)
{
    static const double between_slices = 15e-6;
    static const double between_samples = 100e-6;
    static const double when_new = 400e-6;
    static const double outlasts_cold_caches = 2e-3;
    static const double outlasts_cold_start = 20e-3;
    const bool restarts = batch->repeated || is_new(seat);
    if (seat->skips_warm_up || seat->cost >= (restarts ? outlasts_cold_start : outlasts_cold_caches))
        return 0;
    return restarts ? when_new : batch->slices > 0 ? between_slices : between_samples;
}

static struct warming warming_for(const struct seat *seat, const struct batch *batch)
{
    /* An array that doubles leaves its earlier blocks behind, so a small heap gets as much again. */
    enum { CACHED_BYTES = 512 << 10, SMALL_HEAP_BYTES = 4 << 20 };
    const double *const metrics = seat->entry->metrics;
    struct warming warming = {warm_up_seconds(seat, batch), .answer_bytes = seat->answer_bytes,
                              .section = batch->inputs.count, .forget = batch->repeated};
    double heap =
        fmax(0, metrics[METRIC_PREPARED]) + fmax(0, fmax(metrics[METRIC_HELD], metrics[METRIC_PEAK]));
    size_t alive = 1;
    /* What `prepare` has built must still be in the cache when its solve comes. All of a section's structures
     * live until it ends. */
    if (seat->entry->code->implementation->prepare) {
        warming.section = (size_t)fmax(1, CACHED_BYTES / (heap + (double)batch->inputs.blocks->size + 1));
        alive = smaller(warming.section, batch->inputs.count);
    }
    heap *= (double)alive;
    if ((is_new(seat) || alive > 1) && !seat->worker.as_shipped)
        warming.heap_bytes = (size_t)(1.25 * heap + fmin(heap, SMALL_HEAP_BYTES));
    return warming;
}

static bool start(const struct environment *environment, struct seat *seat, enum purpose purpose, bool wait,
                  struct error *error)
{
    const bool metered = purpose == TO_VERIFY || purpose == TO_EXPLAIN || purpose == TO_INSPECT_BYTES;
    if (seat->worker.metered != metered)
        worker_stop(&seat->worker);
    seat->worker.metered = metered;
    return (wait ? worker_await_start : worker_start)(environment, &seat->worker, error);
}

static struct order order_for(struct seat *seat, struct batch *batch, enum purpose purpose)
{
    const struct problem *const problem = batch->problem->problem;
    const struct variant_range variants = variant_range(problem, batch->variant);
    const enum job_kind kind = purpose == TO_TIME            ? JOB_TIME
                               : purpose >= TO_INSPECT_BYTES ? JOB_INSPECT
                                                             : JOB_SOLVE;
    struct order order = {job_about(kind, problem->name, seat->entry->code->implementation->name),
                          &batch->inputs, kind == JOB_TIME ? &batch->warm_ups : NULL, &seat->answers,
                          seat->timeout * (kind == JOB_INSPECT ? METER_SLOWDOWN : 1)};
    order.job.variant = variants.first;
    order.job.count = kind == JOB_TIME ? or_else(batch->slices, 1) : variants.count;
    order.job.first = batch->slice;
    order.job.warming = warming_for(seat, batch);
    if (batch->slice == 0 && !seat->worker.busy)
        bundle_clear(&seat->answers);
    return order;
}

static size_t count_working(struct seat *const *seats, size_t count)
{
    size_t working = 0;
    for (size_t index = 0; index < count; index++)
        working += worker_is_working(&seats[index]->worker);
    return working;
}

bool solve_ahead(const struct environment *environment, struct seat *const *seats, size_t count,
                 struct batch *batch, enum purpose purpose, struct error *error)
{
    /* A worker that is done keeps its memory until its turn. */
    enum { WAITING_FOR_A_CORE = 3, NAP_MICROSECONDS = 100 };
    for (size_t index = 0; index < smaller(count, WAITING_FOR_A_CORE * machine_cores()); index++) {
        struct seat *const seat = seats[index];
        if (!seat_is_live(seat) || seat->worker.busy)
            continue;
        if (seat->entry->runner != &worker_runner || !is_shipped(seat->entry->code))
            break;
        while (count_working(seats, index) >= machine_cores()) {
            if (!worker_is_working(&seats[0]->worker) || keepers_interruption())
                return true;
            usleep(NAP_MICROSECONDS);
            environment->now();
        }
        if (!start(environment, seat, purpose, true, error))
            return false;
        struct order order = order_for(seat, batch, purpose);
        if (!worker_begin(environment, &seat->worker, &order, error))
            return false;
    }
    return true;
}

static bool solve(const struct environment *environment, struct seat *seat, struct batch *batch,
                  enum purpose purpose, struct error *error)
{
    const struct problem *const problem = batch->problem->problem;
    if (!start(environment, seat, purpose, true, error))
        return false;
    struct order order = order_for(seat, batch, purpose);
    if (!worker_do(environment, &seat->worker, &order, &seat->attempt, error))
        return false;
    /* It cannot be blamed for inputs that the race is not about. */
    if (seat->attempt.status != STATUS_OK && seat->attempt.while_warming &&
        (batch->source->count > 0 || seat->attempt.status == STATUS_SKIPPED)) {
        seat->skips_warm_up = true;
        seat_restart(seat);
        return worker_runner.solve(environment, seat, batch, purpose, error);
    }
    /* A large input can honestly need more than the limit. At the judge's size only a runaway does. */
    if (order.reply.result == JOB_ANSWER_TOO_LARGE && batch->size <= problem->judge_size)
        attempt_fail(environment->arena, &seat->attempt, STATUS_OUT_OF_MEMORY,
                     "its answer grew past the problem's limit, as if it would never end");
    if (purpose == TO_EXPLAIN && seat->worker.keeper)
        seat->attempt.errors = kept_errors(environment->arena, seat->worker.keeper);
    return true;
}

/* Short samples keep the sides of a round close in time, which is what cancels the machine's drift. */
const struct runner worker_runner = {solve, start, .sample_seconds = 200e-6, .slice_seconds = 25e-6,
                                     .warms_up = true};
