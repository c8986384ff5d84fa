#include "bench/race/race.h"

#include "bench/analyse/gate.h"
#include "bench/base/machine.h"
#include "bench/race/admission.h"
#include "bench/race/calibration.h"
#include "bench/race/inputs.h"
#include "bench/race/inquiry.h"
#include "bench/race/metrics.h"
#include "bench/race/notes.h"
#include "bench/race/schedule.h"
#include "bench/race/trial.h"

#include <math.h>

struct seats live_seats(const struct racing *racing)
{
    struct seats seats = {0, NEW(racing->arena, struct seat *, racing->race->entry_count)};
    for (struct seat *seat = racing->seats; seat < racing->seats + racing->race->entry_count; seat++)
        if (seat_is_live(seat))
            seats.items[seats.count++] = seat;
    return seats;
}

const struct seat *partner_seat(const struct racing *racing, const struct seat *seat)
{
    const struct entry *const partner = gate_partner(racing->race, seat->entry);
    return partner ? &racing->seats[partner - racing->race->entries] : NULL;
}

static void open_judge(struct racing *racing)
{
    /* What only confirms answers may be this many times slower than what is raced. */
    enum { EXPERT_SLOWDOWN = 10 };
    struct judge *const judge = &racing->judge;
    const double timeout = racing->environment->choices->timeout;
    judge_open(judge, racing->environment, &racing->batch);
    judge->race = racing->race;
    judge->credit = racing->budget.solve_seconds;
    judge->routine_timeout = fmin(timeout, racing->budget.solve_seconds * EXPERT_SLOWDOWN);
    judge->last_resort_timeout = racing->planned->named ? timeout : judge->routine_timeout;
    judge->reference_seconds = trend_predict(&racing->history->reference, racing->batch.size);
    judge->reference_at_least = racing->history->reference_at_least;
}

/* A worker that waits for its turn keeps its memory. This is a guess at how much. */
static double kept_bytes(const struct seat *seat)
{
    const double *const metrics = seat->attempt.metrics;
    return fmax(metrics[METRIC_PEAK], metrics[METRIC_HELD]) + metrics[METRIC_PREPARED] +
           metrics[METRIC_OFF_HEAP] + 3 * (double)seat->answer_bytes;
}

/* Each entry solves the first inputs in a process of its own, which also counts its memory. */
static bool check_entries(struct racing *racing, struct error *error)
{
    const struct seats seats = live_seats(racing);
    for (size_t index = 0; index < seats.count; index++)
        seats.items[index]->short_lived = true;
    if (!trial(&racing->judge, seats.items, seats.count, TO_VERIFY, error))
        return false;
    racing->judge.credit = 0;
    learn_costs(seats);
    admit_by_trial(racing);
    for (size_t index = 0; index < seats.count; index++) {
        struct seat *const seat = seats.items[index];
        seat->first_seconds = seat->attempt.first_seconds;
        seat->short_lived = kept_bytes(seat) * (double)seats.count > (double)machine_memory_bytes() / 4;
        if (!seat_is_live(seat))
            continue;
        record_exact(racing, seat);
        note_check(racing, seat, seats.items[0]);
    }
    return true;
}

static bool run_stages(struct racing *racing, struct error *error)
{
    struct history *const history = racing->history;
    admit_by_history(racing);
    open_judge(racing);
    if (!draw_first_inputs(racing, error) || !check_entries(racing, error) || !calibrate(racing, error) ||
        !run_rounds(racing, error))
        return false;
    note_rounds(racing);
    if (!inspect_entries(racing, error) || !observe_for_gate(racing, error) || !inquire(racing, error))
        return false;
    history->reference_at_least = racing->judge.reference_at_least;
    if (racing->judge.reference.question != 0)
        trend_add(&history->reference, racing->race->size, fmax(1e-9, racing->judge.reference_seconds));
    history_remember(racing->arena, history, racing->planned, racing->race);
    return true;
}

bool race_run(struct racing *racing, struct error *error)
{
    struct environment *const environment = racing->environment;
    struct planned_race *const planned = racing->planned;
    struct race *const race = racing->race = &planned->race;
    racing->arena = environment->arena;
    racing->start = environment->now();
    racing->batch = (struct batch){planned->lineup->problem, planned->source, planned->variant, race->size};
    racing->seats = NEW(racing->arena, struct seat, race->entry_count);
    for (size_t index = 0; index < race->entry_count; index++)
        racing->seats[index] = seat_for(environment, &race->entries[index]);
    /* The scheduler has put the harness on a core that is free. It stays there, asleep while an entry runs,
     * so that the core never falls idle between samples. */
    cpu_set_t all;
    sched_getaffinity(0, sizeof all, &all);
    if (!machine_choose_cores(environment->choices->cores, &environment->cores, error))
        return false;
    sched_setaffinity(0, sizeof environment->cores, &environment->cores);
    const bool done = run_stages(racing, error);
    sched_setaffinity(0, sizeof all, &all);
    race->seconds = race_seconds(racing);
    return done;
}

void race_close(struct racing *racing)
{
    for (size_t index = 0; racing->seats && index < racing->race->entry_count; index++)
        seat_close(&racing->seats[index]);
    judge_close(&racing->judge);
    batch_close(&racing->batch);
    bundle_close(&racing->facts);
}
