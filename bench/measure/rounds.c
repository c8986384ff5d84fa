#include "bench/measure/rounds.h"

#include "bench/exec/rules.h"
#include "bench/measure/metrics.h"
#include "bench/stats/standings.h"

#include <math.h>

/* Of the live seats, for one input. */
struct extremes {
    double fastest;
    double cheapest;
    double costliest;
    const struct runner *runner;
};

static struct extremes extremes_of(struct seat *const *seats, size_t count)
{
    struct extremes found = {INFINITY, INFINITY, 0, seats[0]->entry->runner};
    /* Until a whole process has been timed, all that is known of it is its solve. */
    const double least = found.runner->warms_up ? 1e-10 : found.runner->sample_seconds / 4;
    for (size_t index = 0; index < count; index++) {
        found.fastest = fmin(found.fastest, fmax(least, seats[index]->seconds));
        found.cheapest = fmin(found.cheapest, fmax(least, seats[index]->cost));
        found.costliest = fmax(found.costliest, seats[index]->cost);
    }
    return found;
}

/* Every entry gets the same inputs: enough for the fastest to be timed well, unless that would cost the
 * slowest, the source or the judge too long. Then the fastest gets at least what dwarfs a reading of the
 * clock. */
static size_t inputs_for_round(const struct racing *racing, struct extremes seats)
{
    static const double least_seconds = 4e-6;
    const double sample = seats.runner->sample_seconds;
    const double cost = fmax(seats.costliest, fmax(racing->supply.seconds, racing->judge.seconds));
    const double wanted = fmin(sample / seats.fastest, 5 * sample / cost);
    const double needed = fmin(least_seconds / seats.fastest, 50 * sample / cost);
    return (size_t)fmax(1, fmin(MOST_INPUTS, round(fmax(wanted, needed))));
}

bool draw_batch(struct racing *racing, struct seat *const *seats, size_t seat_count, size_t count,
                struct error *error)
{
    static const double making_seconds = 0.5e-3;
    double warm_ups = 0;
    for (size_t index = 0; index < seat_count; index++)
        if (seats[index]->entry->runner->warms_up)
            warm_ups = fmax(warm_ups, warm_up_seconds(seats[index], racing->batch.repeated) /
                                          fmax(1e-10, seats[index]->cost));
    warm_ups = fmin(ceil(warm_ups), fmin(MOST_INPUTS, ceil(making_seconds / racing->supply.seconds)));
    return supply_round(&racing->supply, racing->environment, &racing->batch, ++racing->turns, count,
                        (size_t)warm_ups, error);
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
        if (racing->batch.repeated)
            seat_restart(seat);
    }
    return judge_round(&racing->judge, seats, count, TO_TIME, error);
}

/* A process's layout in memory can favour it by a few percent for as long as it lives. So a verdict rests on
 * several processes, and on more where a rival is close enough for that to matter. */
static bool is_due_for_restart(const struct racing *racing, const struct seat *seat, size_t round)
{
    static const double close = 1.25;
    static const double quick_seconds = 20e-3;
    bool has_rival = false;
    for (const struct seat *other = racing->seats; other < racing->seats + racing->planned->race.entry_count;
         other++)
        has_rival |= other != seat && seat_is_live(other) && other->seconds < seat->seconds * close &&
                     seat->seconds < other->seconds * close;
    const size_t first_look = look_after(0);
    const size_t period = round >= first_look          ? first_look
                          : has_rival                  ? first_look / 4
                          : seat->cost < quick_seconds ? first_look / 2
                                                       : first_look;
    return round > 0 && round % period == 0;
}

/* Where inputs differ in their operations, a sample is scaled to the first input's. */
static bool find_scale(struct racing *racing, double *scale, struct error *error)
{
    const struct race *const race = &racing->planned->race;
    const double count = (double)racing->batch.inputs.count;
    *scale = race->totals ? count : 1;
    if (race->operations <= 0)
        return true;
    if (!rules_map(racing->environment, racing->batch.problem, JOB_FACTS, &racing->batch.inputs,
                   &racing->facts, error))
        return false;
    double operations = 0;
    for (size_t index = 0; index < racing->facts.count; index++)
        operations += (double)((const struct facts *)racing->facts.blocks[index].data)->operations;
    *scale = race->operations * count / fmax(1, operations);
    return true;
}

/* Keeps the live seats that are `wanted` (all, if that is NULL), and returns how many. */
static size_t keep_wanted(const struct racing *racing, struct seat **seats, size_t count, const bool *wanted)
{
    size_t kept = 0;
    for (size_t index = 0; index < count; index++)
        if (seat_is_live(seats[index]) && (!wanted || wanted[seats[index] - racing->seats]))
            seats[kept++] = seats[index];
    return kept;
}

/* A `round` of SIZE_MAX is not recorded. */
static bool run_round(struct racing *racing, struct seat **seats, size_t *count, size_t round,
                      struct error *error)
{
    double scale = 1;
    for (size_t index = 0; index < *count && round != SIZE_MAX; index++)
        if (is_due_for_restart(racing, seats[index], round))
            seat_restart(seats[index]);
    if (!draw_batch(racing, seats, *count, inputs_for_round(racing, extremes_of(seats, *count)), error) ||
        !time_batch(racing, seats, *count, error) || !find_scale(racing, &scale, error))
        return false;
    *count = keep_wanted(racing, seats, *count, NULL);
    for (size_t index = 0; index < *count && round != SIZE_MAX; index++)
        record_sample(racing, seats[index], scale);
    return true;
}

/* Drops the costliest seats until the rounds up to the next look fit. Each is to take `growth` times as long
 * again as it has so far, and so is what they share. */
static size_t fit(struct seat **seats, size_t count, double shared, double growth, double seconds)
{
    for (; count >= 2; count--) {
        size_t costliest = 0;
        double cost = shared;
        for (size_t index = 0; index < count; index++) {
            cost += seats[index]->spent;
            costliest = seats[index]->spent > seats[costliest]->spent ? index : costliest;
        }
        if (cost * growth <= seconds)
            return count;
        seats[costliest] = seats[count - 1];
    }
    return 0;
}

bool run_rounds(struct racing *racing, struct error *error)
{
    /* Quick solves get a round that is not recorded, to learn how many inputs a sample needs. */
    static const double quick_seconds = 2e-3;
    const struct environment *const environment = racing->environment;
    const struct race *const race = &racing->planned->race;
    struct seat **const seats = NEW(environment->arena, struct seat *, race->entry_count);
    bool *const wanted = NEW(environment->arena, bool, race->entry_count);
    for (size_t index = 0; index < race->entry_count; index++)
        seats[index] = &racing->seats[index];
    size_t count = keep_wanted(racing, seats, race->entry_count, NULL);
    if (count > 0 && racing->batch.source->count == 0 &&
        extremes_of(seats, count).costliest < quick_seconds &&
        !run_round(racing, seats, &count, SIZE_MAX, error))
        return false;
    racing->turns = 1;
    racing->supply.distinct = racing->batch.repeated ? racing->supply.distinct : 0;
    const double start = environment->now();
    double first_look = 0;
    for (size_t index = 0; index < race->entry_count; index++)
        racing->seats[index].spent = 0;
    for (size_t done = 0, look = look_after(0); look > 0 && count > 0;) {
        for (; done < look && count > 0; done++)
            if (!run_round(racing, seats, &count, done, error))
                return false;
        double shared = environment->now() - start;
        first_look = look == look_after(0) ? shared : first_look;
        racing->extra_spent = shared - first_look;
        look = look_after(done);
        if (isinf(racing->allowance.extra_seconds) || look == 0)
            continue;
        for (size_t index = 0; index < race->entry_count; index++)
            shared -= racing->seats[index].spent;
        race_wants_rounds(race, racing->problem, environment->choices->max_slowdown, wanted);
        count =
            fit(seats, keep_wanted(racing, seats, count, wanted), shared,
                (double)(look - done) / (double)done, racing->allowance.extra_seconds - racing->extra_spent);
    }
    return true;
}
