#include "bench/race/batches.h"

#include <math.h>

bool draw_batch(struct racing *racing, size_t count, struct error *error)
{
    if (!supply_round(&racing->supply, racing->environment, &racing->batch, ++racing->turns, count, error))
        return false;
    if (racing->batch.repeated || racing->batch.inputs.count < racing->batch.slices)
        racing->batch.slices = 0;
    return true;
}

bool draw_warm_ups(struct racing *racing, struct seat *const *seats, size_t count, struct error *error)
{
    static const double making_seconds = 0.5e-3;
    struct batch *const batch = &racing->batch;
    double warm_ups = 0;
    for (size_t index = 0; index < count; index++)
        if (seats[index]->entry->runner->warms_up)
            warm_ups = fmax(warm_ups, warm_up_seconds(seats[index], batch) / fmax(1e-10, seats[index]->cost));
    warm_ups = fmin(ceil(warm_ups), ceil(making_seconds / racing->supply.seconds));
    /* Half of them go to the later slices, each of which needs one or two. */
    if (batch->slices > 0 && warm_ups > 0)
        warm_ups = fmax(2 * warm_ups, (double)(batch->inputs.count + batch->slices));
    return supply_warm_ups(&racing->supply, racing->environment, batch, racing->turns,
                           (size_t)fmin(MOST_INPUTS, warm_ups), error);
}

bool time_batch(struct racing *racing, struct seat **seats, size_t count, struct error *error)
{
    struct random shuffle = random_seeded(~racing->environment->choices->seed,
                                          racing->planned->race.index << 32 | racing->shuffles++);
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t place = random_below(&shuffle, index + 1);
        struct seat *const seat = seats[index];
        seats[index] = seats[place];
        seats[place] = seat;
        /* The branch predictor would know these inputs again at the same addresses. */
        seat->worker.own_layout = racing->batch.repeated;
        if (racing->batch.repeated)
            seat_restart(seat);
    }
    const size_t slices = or_else(racing->batch.slices, 1);
    if (!judge_round(&racing->judge, seats, count, TO_TIME, error))
        return false;
    for (struct seat **seat = seats; seat < seats + count; seat++) {
        double total = 0;
        for (size_t slice = 0; slice < slices; slice++)
            total += (*seat)->slice_seconds[slice] = fmax(1e-12, (*seat)->slice_seconds[slice]);
        if (seat_is_live(*seat))
            (*seat)->seconds = total / (double)slices;
    }
    return true;
}

void note_stints(struct racing *racing, struct seat *const *seats, size_t count)
{
    for (struct seat *const *seat = seats; seat < seats + count; seat++) {
        struct readings *const readings = &racing->readings[*seat - racing->seats];
        /* A lone solve in a new process varies too much to show a pause. */
        if (!racing->batch.repeated || !(*seat)->entry->runner->warms_up)
            *PUSH(racing->environment->arena, readings->stints, readings->stint_count) =
                (struct stint){(*seat)->seconds, (double)racing->batch.inputs.count};
    }
}
