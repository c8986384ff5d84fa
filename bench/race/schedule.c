#include "bench/race/schedule.h"

#include "bench/analyse/gate.h"
#include "bench/analyse/standings.h"
#include "bench/race/admission.h"
#include "bench/race/calibration.h"
#include "bench/race/inputs.h"
#include "bench/race/rounds.h"
#include "bench/race/stopping.h"

#include <math.h>

enum {
    FIRST_LOOK = 8, /* rounds, unless they would take over half of the race's time */
    LOOK_EVERY = 4, /* rounds; outside a gate, a quarter of those so far if that is more */
    MOST_ROUNDS = 128,
    LONG_LIFE = 1024, /* calls in one process */
    MANY_INPUTS = 64,
};

/* Rounds lengthen by these at each look, so that a process lives to meet a cost that comes every so many
 * calls. */
static const double GROWTH = 1.4;
static const double GATE_GROWTH = 4;

/* After its first look, no race spends longer on precision, or on a verdict that is not a gate's. */
static const double LONG_SECONDS = 10;

struct schedule {
    struct racing *racing;
    bool is_gate;
    double first_look_end;
    double batches;        /* in a round */
    size_t earlier_rounds; /* at the look before the last; at the first look, half of its rounds */
    enum need *needs;
    double *batch_seconds; /* for each entry, with its start-up */
    double shared_seconds; /* for a batch: drawing its inputs and judging the answers */
};

/* Takes the rounds, and learns what a batch costs. */
static bool take_rounds(struct schedule *schedule, struct seats seats, size_t rounds, struct error *error)
{
    struct racing *const racing = schedule->racing;
    const size_t batches = (size_t)schedule->batches;
    double shared = -race_seconds(racing);
    for (size_t index = 0; index < seats.count; index++)
        seats.items[index]->spent = 0;
    for (size_t round = 0; round < rounds; round++)
        if (!add_round(racing, seats, batches, error))
            return false;
    shared += race_seconds(racing);
    for (size_t index = 0; index < seats.count; index++) {
        shared -= seats.items[index]->spent;
        schedule->batch_seconds[seats.items[index] - racing->seats] =
            seats.items[index]->spent / (double)(rounds * batches);
    }
    schedule->shared_seconds = shared / (double)(rounds * batches);
    return true;
}

static double batch_cost(const struct schedule *schedule, struct seats seats)
{
    double seconds = schedule->shared_seconds;
    for (size_t index = 0; index < seats.count; index++)
        seconds += schedule->batch_seconds[seats.items[index] - schedule->racing->seats];
    return seconds;
}

/* A pass rests on as many calls as the race's share of the time allows, until its processes have lived very
 * long. Whatever the share, it waits for many inputs; and where calls are quick, for long-lived processes. */
static double gate_deadline(const struct racing *racing, const struct seat *seat)
{
    static const double quick_seconds = 0.5e-3;
    const struct race *const race = &racing->planned->race;
    const struct entry *const partner = gate_partner(race, seat->entry);
    if (!partner || racing->budget.hasty)
        return 0;
    const double cost = fmax(seat->cost, racing->seats[partner - race->entries].cost);
    const double life = seat->entry->calls.values[seat->entry->calls.count - 1];
    const bool owes_life = cost < quick_seconds && !racing->batch.lone && life < LONG_LIFE &&
                           !same_text(race->kind, KIND_PROCESSES);
    const bool owes_inputs = racing->batch.source->count == 0 && entry_calls(seat->entry) < MANY_INPUTS;
    if (owes_life || owes_inputs)
        return racing->budget.most_seconds;
    return life < MOST_CALLS ? racing->budget.seconds : 0;
}

/* How far into the race the seat may still be given rounds. */
static double deadline_of(const struct schedule *schedule, const struct seat *seat)
{
    const struct racing *const racing = schedule->racing;
    const enum need need = schedule->needs[seat - racing->seats];
    if (need == NEEDS_NOTHING)
        return 0;
    if (need == NEEDS_PRECISION)
        return schedule->is_gate ? gate_deadline(racing, seat) : racing->budget.seconds;
    /* However slow its rounds are, an undecided gate gets a few more. */
    if (schedule->is_gate && !racing->budget.hasty)
        return fmax(racing->budget.most_seconds,
                    racing->round_count < 2 * FIRST_LOOK ? race_seconds(racing) + 1 : 0);
    return fmin(racing->budget.most_seconds,
                racing->round_count < FIRST_LOOK ? INFINITY : schedule->first_look_end + LONG_SECONDS);
}

/* Looks at the comparisons. Returns the seats that go on, and sets how long they may. */
static struct seats look(struct schedule *schedule, double *seconds_left)
{
    const struct racing *const racing = schedule->racing;
    const struct race *const race = &racing->planned->race;
    const double now = race_seconds(racing);
    struct seats seats = live_seats(racing);
    size_t kept = 0;
    memset(schedule->needs, 0, race->entry_count * sizeof *schedule->needs);
    if (schedule->is_gate)
        find_gate_needs(race, racing->round_count, schedule->earlier_rounds, racing->gate, schedule->needs);
    else
        find_needs(race, racing->round_count, racing->problem, schedule->needs);
    *seconds_left = 0;
    for (size_t index = 0; index < seats.count; index++)
        *seconds_left = fmax(*seconds_left, deadline_of(schedule, seats.items[index]) - now);
    /* An entry that sits out a round cannot come back, so a gate keeps all that have not failed it. */
    for (size_t index = 0; index<seats.count && * seconds_left> 0; index++)
        if (schedule->is_gate ? schedule->needs[seats.items[index] - racing->seats] != NEEDS_NOTHING
                              : deadline_of(schedule, seats.items[index]) > now)
            seats.items[kept++] = seats.items[index];
    return (struct seats){kept, seats.items};
}

/* While a comparison is open, replays the rounds that stand out: each once, and a quarter of them at a look.
 */
static bool look_and_replay(struct schedule *schedule, struct seats *seats, double *seconds_left,
                            struct error *error)
{
    struct racing *const racing = schedule->racing;
    struct arena *const arena = racing->environment->arena;
    const size_t rounds = racing->round_count;
    bool *const may_replay = NEW(arena, bool, rounds);
    /* Nothing narrows an interval as cheaply, so a first look gets its replays even if it has used up the
     * time. */
    const double overtime = rounds <= FIRST_LOOK ? race_seconds(racing) / 4 : 0;
    *seats = look(schedule, seconds_left);
    for (size_t replays = 0; replays < rounds / 4; replays++) {
        const struct seats all =
            !schedule->is_gate && seeks_best_value(&racing->planned->race) ? *seats : live_seats(racing);
        for (size_t round = 0; round < rounds; round++)
            may_replay[round] = !racing->rounds[round].replayed &&
                                (double)racing->rounds[round].batches * batch_cost(schedule, all) <
                                    fmax(*seconds_left, overtime);
        const size_t round =
            most_suspect_round(arena, &racing->planned->race, rounds, schedule->needs, may_replay);
        if (round == SIZE_MAX)
            break;
        if (!replay_round(racing, all, round, error))
            return false;
        *seats = look(schedule, seconds_left);
    }
    return true;
}

/* Drops the costliest seats, until a few more rounds fit or two seats are left. The baseline stays, since
 * every ratio needs it. */
static struct seats fit(const struct schedule *schedule, struct seats seats, double seconds)
{
    const struct racing *const racing = schedule->racing;
    const struct entry *const baseline = race_baseline(&racing->planned->race);
    while (seats.count > 2 && LOOK_EVERY * batch_cost(schedule, seats) > seconds) {
        struct seat **costliest = NULL;
        for (struct seat **seat = seats.items; seat < seats.items + seats.count; seat++)
            if ((*seat)->entry != baseline &&
                (!costliest || schedule->batch_seconds[*seat - racing->seats] >
                                   schedule->batch_seconds[*costliest - racing->seats]))
                costliest = seat;
        *costliest = seats.items[--seats.count];
    }
    return batch_cost(schedule, seats) <= seconds ? seats : (struct seats){0};
}

/* A slow command at the prompt is too dear to be run only for its check. */
static bool may_count_check(const struct racing *racing, struct seats seats)
{
    static const double slow_seconds = 0.2;
    bool may = racing->environment->choices->at_prompt && racing->gate.count + racing->budget.rounds == 0;
    for (size_t index = 0; index < seats.count; index++)
        may &= seats.items[index]->cost > slow_seconds;
    return may;
}

/* Whether some first run was slower than the second, as when it found its files uncached. */
static bool began_cold(struct seats seats)
{
    bool cold = false;
    for (size_t index = 0; index < seats.count; index++) {
        const double *const times = seats.items[index]->entry->observed[METRIC_TIME].values;
        cold |= times[0] > 1.1 * times[1];
    }
    return cold;
}

static bool take_first_look(struct schedule *schedule, struct error *error)
{
    struct racing *const racing = schedule->racing;
    const bool counts_check = may_count_check(racing, live_seats(racing));
    if (counts_check)
        count_as_round(racing, live_seats(racing));
    if (!take_rounds(schedule, live_seats(racing), 1, error) ||
        (counts_check && began_cold(live_seats(racing)) &&
         !replay_round(racing, live_seats(racing), 0, error)))
        return false;
    note_costs(live_seats(racing));
    admit_by_trial(racing);
    const struct seats seats = live_seats(racing);
    const double affordable =
        1 + (racing->budget.seconds / 2 - race_seconds(racing)) / batch_cost(schedule, seats);
    const size_t rounds = or_else(racing->budget.rounds, (size_t)fmax((double)racing->budget.least_rounds,
                                                                      fmin(FIRST_LOOK, affordable)));
    return rounds <= racing->round_count || seats.count == 0 ||
           take_rounds(schedule, seats, rounds - racing->round_count, error);
}

/* A gate's rounds grow quickly, with a stop at each of the two lengths that gate_deadline asks for. */
static double longer_round(const struct schedule *schedule)
{
    const struct racing *const racing = schedule->racing;
    const double batch_calls = (double)(racing->batch_size * racing->batch.repeats);
    const double calls = floor(schedule->batches) * batch_calls;
    if (!schedule->is_gate || racing->budget.hasty || calls >= MOST_CALLS)
        return schedule->batches * GROWTH;
    if (same_text(racing->planned->race.kind, KIND_PROCESSES))
        return schedule->batches * GATE_GROWTH / 2;
    return fmin(schedule->batches * GATE_GROWTH,
                ceil((calls < LONG_LIFE ? LONG_LIFE : MOST_CALLS) / batch_calls));
}

/* Sets the length of the rounds up to the next look, and returns how many they are. */
static size_t plan_step(struct schedule *schedule, struct seats seats, double seconds)
{
    const size_t done = schedule->racing->round_count;
    schedule->earlier_rounds = done;
    if (done < FIRST_LOOK)
        return 1;
    const double affordable = fmax(1, fmin(seconds, 2 * LONG_SECONDS) / batch_cost(schedule, seats));
    const size_t wanted = schedule->is_gate ? LOOK_EVERY : (size_t)fmax(LOOK_EVERY, (double)done / 4);
    const size_t rounds = smaller(smaller(wanted, MOST_ROUNDS - done), (size_t)affordable);
    schedule->batches = fmax(1, fmin(longer_round(schedule), affordable / (double)rounds));
    return rounds;
}

bool run_rounds(struct racing *racing, struct error *error)
{
    struct arena *const arena = racing->environment->arena;
    const size_t entry_count = racing->planned->race.entry_count;
    struct schedule schedule = {racing,
                                racing->gate.count > 0,
                                .batches = 1,
                                .earlier_rounds = FIRST_LOOK / 2,
                                .needs = NEW(arena, enum need, entry_count),
                                .batch_seconds = NEW(arena, double, entry_count)};
    if (live_seats(racing).count == 0)
        return true;
    if (!take_first_look(&schedule, error))
        return false;
    schedule.first_look_end = race_seconds(racing);
    while (racing->budget.rounds == 0) {
        struct seats seats;
        double seconds = 0;
        if (!look_and_replay(&schedule, &seats, &seconds, error))
            return false;
        /* A gate's entries all stay, even if its last round ends late. */
        if (!schedule.is_gate)
            seats = fit(&schedule, seats, seconds);
        if (seats.count == 0 || racing->round_count == MOST_ROUNDS)
            break;
        const size_t rounds = plan_step(&schedule, seats, seconds);
        if (!take_rounds(&schedule, seats, rounds, error))
            return false;
    }
    return true;
}
