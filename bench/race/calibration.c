#include "bench/race/calibration.h"

#include "bench/analyse/estimate.h"
#include "bench/kinds/commands/hooks.h"
#include "bench/race/inputs.h"
#include "bench/race/rounds.h"
#include "bench/race/warm_ups.h"

#include <math.h>

void learn_costs(struct seats seats)
{
    for (size_t index = 0; index < seats.count; index++) {
        seats.items[index]->seconds = fmax(1e-10, seats.items[index]->attempt.seconds);
        seats.items[index]->cost = fmax(1e-10, seats.items[index]->attempt.cost);
    }
}

/* Of the seats, for one call. */
struct extremes {
    double fastest;
    double cheapest;
    double costliest;
};

static struct extremes extremes_of(struct seats seats)
{
    struct extremes found = {INFINITY, INFINITY, 0};
    for (size_t index = 0; index < seats.count; index++) {
        found.fastest = fmin(found.fastest, seats.items[index]->seconds);
        found.cheapest = fmin(found.cheapest, seats.items[index]->cost);
        found.costliest = fmax(found.costliest, seats.items[index]->cost);
    }
    return found;
}

/* Every entry makes the same calls. They should give the fastest a whole sample, unless that costs the
 * slowest, the source or the judge five samples' time. They must dwarf a reading of the clock, unless that
 * costs fifty. */
static size_t calls_for_batch(const struct racing *racing, struct extremes seats)
{
    static const double least_seconds = 4e-6;
    const double sample = racing->batch.sample_seconds;
    const double cost = inputs_are_given(racing)
                            ? seats.costliest
                            : fmax(seats.costliest, fmax(racing->drawing_seconds, racing->judge.seconds));
    const double wanted = fmin(sample / seats.fastest, 5 * sample / cost);
    const double needed = fmin(least_seconds / seats.fastest, 50 * sample / cost);
    return (size_t)fmin(MOST_CALLS, fmax(1, round(fmax(wanted, needed))));
}

static void set_calls(struct racing *racing, size_t calls)
{
    const bool is_given = inputs_are_given(racing);
    racing->batch_size = is_given ? racing->batch.source->count : calls;
    racing->batch.repeats = is_given && racing->seats->entry->runner->warms_up ? calls : 1;
}

/* A trial that is not recorded. */
static bool try_calls(struct racing *racing, struct seats seats, size_t calls, struct error *error)
{
    set_calls(racing, calls);
    restart_seats(seats);
    return draw_inputs(racing, first_index_of_round(0) - MOST_CALLS, racing->batch_size, error) &&
           time_batch(racing, seats, 0, error);
}

/* Sets `least` to each seat's time for one call, in the quickest of a few tries. */
static bool least_times(struct racing *racing, struct seats seats, size_t calls, double *least,
                        struct error *error)
{
    enum { TRIES = 3 };
    for (size_t tries = 0; tries < TRIES; tries++) {
        if (!try_calls(racing, seats, calls, error))
            return false;
        for (size_t index = 0; index < seats.count; index++)
            least[index] = fmin(tries > 0 ? least[index] : INFINITY, seats.items[index]->attempt.seconds);
    }
    return true;
}

/* An input that comes again is learnt by the branch predictor, and by code that remembers answers. Where that
 * makes any entry faster, each call gets a new process. A call of under a microsecond is too short for that.
 */
static bool choose_lone_calls(struct racing *racing, struct seats seats, struct error *error)
{
    static const double shortest_seconds = 1e-6;
    static const double slow_seconds = 20e-3; /* beside such a call, a new process costs little */
    static const double clock_seconds = 100e-9;
    static const double least_gain = 1.2;
    struct batch *const batch = &racing->batch;
    const struct extremes found = extremes_of(seats);
    double *const looped = NEW(racing->arena, double, seats.count);
    double *const alone = NEW(racing->arena, double, seats.count);
    batch->lone = found.costliest >= slow_seconds;
    if (batch->lone)
        return true;
    if (!least_times(racing, seats, calls_for_batch(racing, found) + 1, looped, error))
        return false;
    batch->lone = true;
    if (!least_times(racing, seats, 1, alone, error))
        return false;
    batch->lone = false;
    for (size_t index = 0; index < seats.count; index++)
        batch->lone |=
            alone[index] >= shortest_seconds && alone[index] > looped[index] * least_gain + clock_seconds;
    return true;
}

/* Programs with different setups take turns in blocks of runs, each with its own setup. A block is long
 * enough to be worth that. With --runs, the runs are divided evenly among a few blocks, which become the
 * rounds. */
static size_t runs_in_block(struct racing *racing, struct extremes seats)
{
    static const double block_seconds = 0.1;
    const size_t runs = racing->budget.rounds;
    if (runs == 0)
        return (size_t)fmax(1, block_seconds / (seats.costliest * (double)racing->batch_size));
    racing->budget.rounds = smaller(runs, LEAST_ROUNDS);
    while (runs % racing->budget.rounds != 0)
        racing->budget.rounds++;
    return runs / racing->budget.rounds;
}

bool calibrate(struct racing *racing, struct error *error)
{
    static const double quick_seconds = 2e-3;
    struct batch *const batch = &racing->batch;
    struct seats seats = live_seats(racing);
    if (seats.count == 0)
        return true;
    const struct runner *const runner = seats.items[0]->entry->runner;
    batch->sample_seconds = racing->gate.count > 0 ? runner->gate_sample_seconds : runner->sample_seconds;
    const struct extremes found = extremes_of(seats);
    /* One for each call of a warm-up. The first solves were metered, so those calls will be quicker. */
    const double warm_ups =
        runner->warms_up ? fmin(MOST_CALLS, ceil(METER_SLOWDOWN * WARM_UP_SECONDS / found.cheapest)) : 0;
    if (!draw_warm_ups(racing, (size_t)warm_ups, error))
        return false;
    /* The first solves were cold and metered, which misleads where calls are quick. */
    if (found.costliest < quick_seconds && (runner->warms_up || !inputs_are_given(racing))) {
        if (!try_calls(racing, seats, runner->warms_up ? calls_for_batch(racing, found) : 1, error))
            return false;
        learn_costs(seats = live_seats(racing));
    }
    if (batch->repeated && runner->warms_up && !choose_lone_calls(racing, seats, error))
        return false;
    set_calls(racing, batch->lone ? 1 : calls_for_batch(racing, extremes_of(seats)));
    if (runner == &program_runner && setups_differ(racing->environment->choices->program_candidates))
        batch->repeats = runs_in_block(racing, extremes_of(seats));
    return true;
}
