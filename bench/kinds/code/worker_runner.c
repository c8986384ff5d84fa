/* Runs an implementation, or the reference, in a worker. */
#include "bench/kinds/runner.h"

#include "bench/analyse/compare.h"
#include "bench/base/machine.h"

#include <math.h>
#include <unistd.h>

static bool is_new(const struct seat *seat)
{
    return !seat->worker.keeper || seat->worker.metered || seat->worker.jobs <= 1;
}

static double bytes_of(const struct seat *seat, enum metric metric)
{
    return fmax(0, entry_figure(seat->entry, metric));
}

/* It is a number of calls and not a time, so that a replay makes the same calls. */
static size_t warm_up_calls(const struct seat *seat, const struct batch *batch, size_t section)
{
    static const double outlasts_cold_caches = 0.5e-3;
    static const double new_memory_seconds = 0.4e-9; /* for a byte */
    static const double negligible = 0.05;
    const double cost = fmax(1e-7, seat->cost);
    if (seat->skips_warm_up)
        return 0;
    /* A process that is not new has only had its caches cooled by the other entries. The number differs from
     * turn to turn, so that a pause at every Nth call cannot always fall in a warm-up. */
    if (!is_new(seat))
        return seat->cost * (double)(batch->inputs.count * batch->repeats) >= outlasts_cold_caches
                   ? 0
                   : (size_t)ceil(WARM_UP_SECONDS / 8 / cost * (1 + (double)(batch->turn % 7) / 7));
    if (WARM_UP_SECONDS + bytes_of(seat, METRIC_PEAK) * new_memory_seconds < negligible * seat->seconds)
        return 0;
    /* All of a section's structures live until it ends, so the heap must have held as many before. */
    const size_t fills_heap = seat->entry->code->implementation->prepare && section > 1 ? section + 1 : 0;
    return (size_t)fmax(ceil(WARM_UP_SECONDS / cost), (double)fills_heap);
}

static struct timing timing_for(const struct seat *seat, const struct batch *batch)
{
    enum { CACHED_BYTES = 512 << 10 };
    size_t section = batch->inputs.count * batch->repeats;
    /* What `prepare` has built must still be in the cache when its solve comes. */
    if (seat->entry->code->implementation->prepare) {
        const double bytes = bytes_of(seat, METRIC_PREPARED) +
                             fmax(bytes_of(seat, METRIC_HELD), bytes_of(seat, METRIC_PEAK)) +
                             (double)(batch->inputs.blocks->size + seat->answer_bytes);
        section = smaller(section, (size_t)fmax(1, CACHED_BYTES / (bytes + 1)));
    }
    return (struct timing){warm_up_calls(seat, batch, section),
                           seat->seconds,
                           seat->answer_bytes,
                           section,
                           batch->lone,
                           seat->sampling};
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

static struct order order_for(const struct environment *environment, struct seat *seat, struct batch *batch,
                              enum purpose purpose)
{
    const struct problem *const problem = batch->problem->problem;
    const struct variant_range variants = variant_range(problem, batch->variant);
    const enum job_kind kind = purpose == TO_TIME            ? JOB_TIME
                               : purpose >= TO_INSPECT_BYTES ? JOB_INSPECT
                                                             : JOB_SOLVE;
    struct order order = {job_about(kind, problem->name, seat->entry->code->implementation->name),
                          &batch->inputs, .out = &seat->answers,
                          .timeout = seat->timeout * (kind == JOB_INSPECT ? METER_SLOWDOWN : 1)};
    order.job.variant = variants.first;
    order.job.count = variants.count;
    order.job.scrutiny =
        purpose == TO_WITNESS || is_shipped(seat->entry->code) ? SCRUTINY_NONE : batch->scrutiny;
    order.job.tolerance = fmax(0, environment->choices->tolerance);
    if (kind == JOB_TIME) {
        order.extra = warms_on_own_inputs(batch) ? &batch->inputs : &batch->warm_ups;
        order.job.count = batch->repeats;
        order.job.timing = timing_for(seat, batch);
        order.sightings = seat->sampling != SAMPLING_NONE ? &seat->sightings : NULL;
    }
    if (!seat->worker.busy)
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
    enum { MOST_FOR_A_CORE = 3, NAP_MICROSECONDS = 100 };
    for (size_t index = 0; index < smaller(count, MOST_FOR_A_CORE * machine_cores()); index++) {
        struct seat *const seat = seats[index];
        if (!seat_is_live(seat) || seat->worker.busy)
            continue;
        if (seat->entry->runner != &worker_runner || !is_shipped(seat->entry->code))
            break;
        while (count_working(seats, index) >= machine_cores()) {
            if (!worker_is_working(&seats[0]->worker) || keepers_interruption())
                return true;
            usleep(NAP_MICROSECONDS);
            environment->now(); /* It takes a long gap between two readings for a suspension. */
        }
        if (!start(environment, seat, purpose, true, error))
            return false;
        struct order order = order_for(environment, seat, batch, purpose);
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
    struct order order = order_for(environment, seat, batch, purpose);
    if (!worker_do(environment, &seat->worker, &order, &seat->attempt, error))
        return false;
    seat->attempt.calls = (double)(batch->inputs.count * batch->repeats);
    seat->attempt.while_warming &= !warms_on_own_inputs(batch);
    /* A failure on a warm-up input, which the race is not about, does not count. It tries again without any.
     */
    if (seat->attempt.status != STATUS_OK && seat->attempt.while_warming &&
        (batch->lone || seat->attempt.status == STATUS_SKIPPED)) {
        seat->skips_warm_up = true;
        seat_restart(seat);
        return worker_runner.solve(environment, seat, batch, purpose, error);
    }
    if (problem->byte_answers && seat->answers.count > 0) {
        size_t bytes = 0;
        for (size_t index = 0; index < seat->answers.count; index++)
            bytes += seat->answers.blocks[index].size;
        seat->attempt.metrics[METRIC_OUTPUT] = (double)bytes / (double)seat->answers.count;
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
const struct runner worker_runner = {
    solve, start, KIND_IN_PROCESS, .sample_seconds = 250e-6, .gate_sample_seconds = 1e-3, .warms_up = true};
