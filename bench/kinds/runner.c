#include "bench/kinds/runner.h"

const struct runner *natural_runner(const struct code *code)
{
    return code->runner ? code->runner : &worker_runner;
}

struct seat seat_for(const struct environment *environment, struct entry *entry)
{
    struct seat seat = {entry, .timeout = environment->choices->timeout, .attempt = empty_attempt()};
    if (entry->code->origin)
        seat.worker = origin_worker(entry->code->origin);
    seat.worker.allocator = proved_allocator(environment, entry->allocator);
    return seat;
}

void seat_restart(struct seat *seat)
{
    worker_stop(&seat->worker);
}

void seat_close(struct seat *seat)
{
    seat_restart(seat);
    bundle_close(&seat->answers);
    bundle_close(&seat->sightings);
}

void seat_fail(struct seat *seat, enum status status, const char *reason)
{
    struct entry *const entry = seat->entry;
    entry->status = status;
    entry->reason = reason;
    entry->note = entry->slowest_input = "";
    entry->calls.count = entry->counter_count = 0;
    memset(entry->observed, 0, sizeof entry->observed);
    seat_restart(seat);
}

bool batch_hold(struct batch *batch, const struct buffer *instance, struct error *error)
{
    bundle_clear(&batch->inputs);
    return bundle_add(&batch->inputs, instance->data, instance->size, error);
}

void batch_close(struct batch *batch)
{
    bundle_close(&batch->inputs);
    bundle_close(&batch->warm_ups);
    bundle_close(&batch->texts);
}
