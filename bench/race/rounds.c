#include "bench/race/rounds.h"

#include "bench/analyse/standings.h"
#include "bench/kinds/rules.h"
#include "bench/race/admission.h"
#include "bench/race/batches.h"
#include "bench/race/metrics.h"

#include <math.h>

/* Of the live seats, for one input. */
struct extremes {
    double fastest;
    double costliest;
    const struct runner *runner;
};

static struct extremes extremes_of(struct seat *const *seats, size_t count)
{
    struct extremes found = {INFINITY, 0, seats[0]->entry->runner};
    /* Until a whole process has been timed, all that is known of it is its solve. */
    const double least = found.runner->warms_up ? 1e-10 : found.runner->sample_seconds / 4;
    for (size_t index = 0; index < count; index++) {
        found.fastest = fmin(found.fastest, fmax(least, seats[index]->seconds));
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
    const size_t slices = or_else(racing->batch.slices, 1);
    const double sample = slices > 1 ? seats.runner->slice_seconds : seats.runner->sample_seconds;
    const double cost = fmax(seats.costliest, fmax(racing->supply.seconds, racing->judge.seconds));
    const double wanted = fmin(sample / seats.fastest, 5 * sample / cost);
    const double needed = fmin(least_seconds / seats.fastest, 50 * sample / cost);
    const double least = (double)or_else(racing->least_inputs, 1);
    return slices * smaller(MOST_INPUTS / slices, (size_t)fmax(least, round(fmax(wanted, needed))));
}

/* Whether another of the seats takes about as long, by the plain means of their rounds so far. */
static bool has_rival(const struct racing *racing, struct seat *const *seats, size_t count,
                      const struct seat *seat, double close)
{
    /* In the first rounds, noise can make any rival seem far off. */
    enum { TELLING_ROUNDS = 5 };
    const double widest = seat->entry->samples < TELLING_ROUNDS && seat->cost < 1e-3 ? close * 1.5 : close;
    const struct readings *const own = &racing->readings[seat - racing->seats];
    for (size_t index = 0; index < count; index++) {
        const struct readings *const other = &racing->readings[seats[index] - racing->seats];
        double ratios[MOST_ROUNDS] = {seat->seconds / seats[index]->seconds};
        const size_t rounds = seat->entry->samples;
        for (size_t round = 0; round < rounds; round++)
            ratios[round] = own->plain_seconds[round] / other->plain_seconds[round];
        if (seats[index] != seat && fabs(log(median(ratios, or_else(rounds, 1)))) < log(widest))
            return true;
    }
    return false;
}

/* A process's layout in memory can favour it by a few percent for as long as it lives. So a verdict rests on
 * several processes, and on more where a rival is close enough for that to matter. */
static bool is_due_for_restart(const struct seat *seat, bool is_close, size_t round)
{
    enum { FIRST_CLOSE_LIFETIME = 3, CLOSE_LIFETIME = 4 };
    static const double quick_seconds = 20e-3;
    const size_t first_look = look_after(0);
    if (round >= first_look)
        return is_close ? round % CLOSE_LIFETIME == 0 : look_after(round - 1) == round;
    const size_t lifetime = is_close                     ? FIRST_CLOSE_LIFETIME
                            : seat->cost < quick_seconds ? first_look / 2
                                                         : first_look;
    return round > 0 && round % lifetime == 0;
}

/* Others' work disturbs a short sample less often than a long one. So where every seat has a close rival and
 * solves are short, a round is taken in slices. */
static size_t slices_for_round(const struct racing *racing, struct seat *const *seats, size_t count,
                               size_t round)
{
    static const double close = 1.15;
    static const double short_seconds = 300e-6;
    const struct extremes found = extremes_of(seats, count);
    bool wanted = round != SIZE_MAX && found.runner->slice_seconds > 0 && !racing->batch.repeated &&
                  racing->least_inputs == 0 &&
                  fmax(found.costliest, fmax(racing->supply.seconds, racing->judge.seconds)) < short_seconds;
    for (size_t index = 0; wanted && index < count; index++)
        wanted = has_rival(racing, seats, count, seats[index], close);
    return wanted ? MOST_SLICES : 0;
}

static void record_round(struct racing *racing, struct seat *const *seats, size_t count, size_t slices,
                         double scale)
{
    double(*const times)[MOST_SLICES] = arena_take(racing->environment->arena, count, sizeof *times);
    double *const samples = NEW(racing->environment->arena, double, count);
    for (size_t index = 0; index < count; index++)
        memcpy(times[index], seats[index]->slice_seconds, sizeof *times);
    combine_slices((const double(*)[MOST_SLICES])times, count, slices, samples);
    for (size_t index = 0; index < count; index++)
        record_sample(racing, seats[index], samples[index], scale);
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
    static const double close = 1.25;
    double scale = 1;
    for (size_t index = 0; index < *count && round != SIZE_MAX; index++)
        if (is_due_for_restart(seats[index], has_rival(racing, seats, *count, seats[index], close), round))
            seat_restart(seats[index]);
    racing->batch.slices = slices_for_round(racing, seats, *count, round);
    if (!draw_batch(racing, inputs_for_round(racing, extremes_of(seats, *count)), error) ||
        !draw_warm_ups(racing, seats, *count, error))
        return false;
    const size_t slices = or_else(racing->batch.slices, 1);
    if (!time_batch(racing, seats, *count, error) || !find_scale(racing, &scale, error))
        return false;
    *count = keep_wanted(racing, seats, *count, NULL);
    note_stints(racing, seats, *count);
    if (round != SIZE_MAX)
        record_round(racing, seats, *count, slices, scale);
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

/* The share that an interval may be wide without more rounds, after `done` that took `seconds`. An interval
 * hardly narrows before 32 rounds, so there must be time to reach that. */
static double widest_interval(const struct racing *racing, size_t done, double seconds)
{
    enum { NARROWING_ROUNDS = 32 };
    const size_t rounds = done < NARROWING_ROUNDS ? NARROWING_ROUNDS : look_after(done);
    const double needed = racing->extra_spent + seconds * (double)(rounds - done) / (double)done;
    return needed <= fmin(racing->allowance.narrowing_seconds, racing->allowance.extra_seconds) ? 0.1
                                                                                                : INFINITY;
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
    if (count > 0 && racing->turns == 0 && racing->batch.source->count == 0 &&
        extremes_of(seats, count).costliest < quick_seconds &&
        !run_round(racing, seats, &count, SIZE_MAX, error))
        return false;
    racing->turns = or_else(racing->turns, 1);
    racing->supply.distinct = racing->batch.repeated ? racing->supply.distinct : 0;
    const double start = environment->now();
    double first_look = 0;
    for (size_t index = 0; index < race->entry_count; index++)
        racing->seats[index].spent = 0;
    for (size_t done = 0, look = look_after(0); look > 0 && count > 0;) {
        for (; done < look && count > 0; done++) {
            if (!run_round(racing, seats, &count, done, error))
                return false;
            if (done == 0)
                admit_by_trial(racing);
            count = keep_wanted(racing, seats, count, NULL);
        }

        double shared = environment->now() - start;
        first_look = look == look_after(0) ? shared : first_look;
        racing->extra_spent = shared - first_look;
        look = look_after(done);
        if (isinf(racing->allowance.extra_seconds) || look == 0)
            continue;
        race_wants_rounds(race, racing->problem, environment->choices->max_slowdown,
                          widest_interval(racing, done, shared), wanted);
        for (size_t index = 0; index < race->entry_count; index++)
            shared -= racing->seats[index].spent;
        count =
            fit(seats, keep_wanted(racing, seats, count, wanted), shared,
                (double)(look - done) / (double)done, racing->allowance.extra_seconds - racing->extra_spent);
    }
    for (size_t index = 0; index < race->entry_count; index++)
        summarise(racing, &racing->seats[index]);
    return true;
}
