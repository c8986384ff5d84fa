#include "bench/race/rounds.h"

#include "bench/analyse/compare.h"
#include "bench/kinds/rules.h"
#include "bench/race/inputs.h"
#include "bench/race/judge/answers.h"
#include "bench/race/trial.h"

#include <inttypes.h>
#include <math.h>

/* Every second turn reverses the one before, so that nobody gains by going first. */
static struct seat **shuffled(const struct racing *racing, struct seats seats, uint64_t turn)
{
    struct seat **const order = NEW(racing->arena, struct seat *, seats.count);
    struct seat **const reversed = NEW(racing->arena, struct seat *, seats.count);
    struct random random =
        random_seeded(~racing->environment->choices->seed, racing->race->index << 32 | turn / 2);
    for (uint32_t index = 0; index < seats.count; index++) {
        const uint32_t place = random_below(&random, index + 1);
        order[index] = order[place];
        order[place] = seats.items[index];
    }
    for (size_t index = 0; index < seats.count; index++)
        reversed[index] = order[seats.count - 1 - index];
    return turn % 2 == 0 ? order : reversed;
}

bool time_batch(struct racing *racing, struct seats seats, uint64_t turn, struct error *error)
{
    /* The branch predictor would know a lone call's input again at the same addresses. */
    for (size_t index = 0; index < seats.count; index++)
        seats.items[index]->worker.own_layout = racing->batch.lone;
    if (racing->batch.lone)
        restart_seats(seats);
    racing->batch.turn = turn;
    return trial(&racing->judge, shuffled(racing, seats, turn), seats.count, TO_TIME, error);
}

/* One entry's totals over a round. */
struct totals {
    double calls;
    double units; /* what its time is divided by; see find_units */
    double wall_ns;
    bool wait_is_unknown;
    double metrics[METRICS]; /* METRIC_TIME is without the wait for a core, where that is known */
    bool measured[METRICS];
};

/* How many units one call of the batch in hand is worth. A time is for one unit, which is usually one call.
 * But for tests it is the whole set, and where operations are counted it is as many as the race's first input
 * has. */
static bool find_units(struct racing *racing, double *units, struct error *error)
{
    const struct race *const race = racing->race;
    const double count = (double)racing->batch.inputs.count;
    *units = race->totals ? 1 / count : 1;
    if (race->operations <= 0 || inputs_are_given(racing))
        return true;
    if (!rules_map(racing->environment, racing->batch.problem, JOB_FACTS, &racing->batch.inputs,
                   &racing->facts, error))
        return false;
    double operations = 0;
    for (size_t index = 0; index < racing->facts.count; index++)
        operations += (double)((const struct facts *)racing->facts.blocks[index].data)->operations;
    *units = fmax(1, operations) / count / race->operations;
    return true;
}

/* `first` is the index of the batch's first input. */
static void name_slowest(const struct racing *racing, const struct seat *seat, const struct totals *totals,
                         uint64_t first)
{
    const struct source *const source = racing->batch.source;
    const size_t place = seat->attempt.slowest_input;
    if (seat->attempt.metrics[METRIC_SLOWEST] <=
        fmax(totals->metrics[METRIC_SLOWEST], entry_figure(seat->entry, METRIC_SLOWEST)))
        return;
    if (source->input_names)
        seat->entry->slowest_input = source->input_names[place];
    else if (source->name_input)
        seat->entry->slowest_input = source->name_input(racing->environment, first + place);
    else
        seat->entry->slowest_input = format(racing->arena, "input %" PRIu64, first + place);
}

static void add_attempt(struct totals *totals, const struct attempt *attempt, double units)
{
    totals->calls += attempt->calls;
    totals->units += attempt->calls * units;
    totals->wall_ns += attempt->calls * attempt->wall_seconds * 1e9;
    totals->wait_is_unknown |= !attempt->knows_wait;
    for (enum metric metric = 0; metric < METRICS; metric++) {
        const double value = metric == METRIC_TIME ? attempt->seconds * 1e9 : attempt->metrics[metric];
        if (value < 0 || metric_rows[metric].summary == SUMMARY_EXACT)
            continue;
        totals->measured[metric] = true;
        totals->metrics[metric] = metric_rows[metric].summary == SUMMARY_MOST
                                      ? fmax(totals->metrics[metric], value)
                                      : totals->metrics[metric] + attempt->calls * value;
    }
}

static bool take_round(struct racing *racing, struct seats seats, size_t round, struct totals *totals,
                       uint64_t *input_hash, struct error *error)
{
    restart_seats(seats);
    for (size_t batch = 0; batch < racing->rounds[round].batches; batch++) {
        const uint64_t first = first_index_of_round(round) + batch * racing->batch_size;
        double units = 1;
        if (!draw_inputs(racing, first, racing->batch_size, error) || !find_units(racing, &units, error) ||
            !time_batch(racing, seats, round + batch, error))
            return false;
        /* Only a program that makes inputs may ignore its seed, and so make others for a replay. */
        if (racing->batch.source->name_input)
            *input_hash = hash_blocks(&racing->batch.inputs, *input_hash);
        for (size_t index = 0; index < seats.count; index++) {
            const struct seat *const seat = seats.items[index];
            if (!seat_is_live(seat))
                continue;
            name_slowest(racing, seat, &totals[index], first);
            add_attempt(&totals[index], &seat->attempt, units);
            seat->entry->counters = seat->attempt.counters;
            seat->entry->counter_count = seat->attempt.counter_count;
            if (racing->judge.doubt) {
                seat->entry->status = STATUS_UNCONFIRMED;
                seat->entry->reason = racing->judge.doubt;
            }
        }
    }
    return true;
}

static void set_observation(struct arena *arena, struct observations *observations, size_t round,
                            double value)
{
    if (round < observations->count)
        observations->values[round] = value;
    else
        observe(arena, observations, value);
}

static void record(struct racing *racing, struct seat *seat, size_t round, const struct totals *totals)
{
    static const double least_ns = 1e-3;
    struct arena *const arena = racing->arena;
    racing->race->wall_clock |= totals->wait_is_unknown;
    set_observation(arena, &seat->entry->calls, round, totals->calls);
    set_observation(arena, &seat->wall_ns, round, fmax(least_ns, totals->wall_ns / totals->units));
    set_observation(arena, &seat->own_ns, round,
                    fmax(least_ns, totals->metrics[METRIC_TIME] / totals->units));
    for (enum metric metric = METRIC_TIME + 1; metric < METRICS; metric++) {
        const double divisor = metric_rows[metric].summary == SUMMARY_MOST ? 1
                               : metric == METRIC_CPU                      ? totals->units
                                                                           : totals->calls;
        if (totals->measured[metric])
            set_observation(arena, &seat->entry->observed[metric], round, totals->metrics[metric] / divisor);
    }
}

/* The wait for a core is left out for all entries or for none. */
static void choose_clock(const struct racing *racing)
{
    const struct race *const race = racing->race;
    for (struct seat *seat = racing->seats; seat < racing->seats + race->entry_count; seat++)
        if (seat_is_live(seat))
            seat->entry->observed[METRIC_TIME] = race->wall_clock ? seat->wall_ns : seat->own_ns;
}

bool add_round(struct racing *racing, struct seats seats, size_t batches, struct error *error)
{
    struct arena *const arena = racing->arena;
    struct totals *const totals = NEW(arena, struct totals, seats.count);
    const size_t round = racing->round_count;
    PUSH(arena, racing->rounds, racing->round_count)->batches = batches;
    if (!take_round(racing, seats, round, totals, &racing->rounds[round].input_hash, error))
        return false;
    for (size_t index = 0; index < seats.count; index++)
        if (seat_is_live(seats.items[index]))
            record(racing, seats.items[index], round, &totals[index]);
    choose_clock(racing);
    return true;
}

void count_as_round(struct racing *racing, struct seats seats)
{
    const size_t round = racing->round_count;
    PUSH(racing->arena, racing->rounds, racing->round_count)->batches = 1;
    for (size_t index = 0; index < seats.count; index++) {
        struct totals totals = {0};
        add_attempt(&totals, &seats.items[index]->attempt, 1);
        record(racing, seats.items[index], round, &totals);
    }
    choose_clock(racing);
}

bool replay_round(struct racing *racing, struct seats seats, size_t round, struct error *error)
{
    struct seats players = {0, NEW(racing->arena, struct seat *, seats.count)};
    for (size_t index = 0; index < seats.count; index++)
        if (entry_rounds(seats.items[index]->entry) > round)
            players.items[players.count++] = seats.items[index];
    struct totals *const totals = NEW(racing->arena, struct totals, players.count);
    uint64_t input_hash = 0;
    racing->rounds[round].replayed = true;
    if (!take_round(racing, players, round, totals, &input_hash, error))
        return false;
    for (size_t index = 0; index < players.count && input_hash == racing->rounds[round].input_hash; index++) {
        struct seat *const seat = players.items[index];
        const struct totals *const again = &totals[index];
        const double time = racing->race->wall_clock ? again->wall_ns : again->metrics[METRIC_TIME];
        if (seat_is_live(seat) && time / again->units < seat->entry->observed[METRIC_TIME].values[round])
            record(racing, seat, round, again);
    }
    choose_clock(racing);
    return true;
}
