#include "bench/race/schedule.h"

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
    LONG_LIFE = 1024, /* calls in one process, which a gate's pass waits for where calls are quick */
    MANY_INPUTS = 64, /* that a gate's pass waits for */
};

/* Rounds lengthen by these factors at each look, so that a process lives to meet a cost that comes only every
 * so many calls. Outside a gate they lengthen slowly: the longest rounds outweigh the others in a total, and
 * on a shared machine a long round is no steadier than a short one. */
static const double GROWTH = 1.15;
static const double THOROUGH_GROWTH = 4;

/* Only a thorough race goes on for longer than this after its first look. */
static const double LONG_SECONDS = 10;

struct schedule {
    struct racing *racing;
    bool is_gate;
    double first_look_end;
    double batches;        /* in a round */
    size_t earlier_rounds; /* at the look before the last; at the first look, half of its rounds */
    enum need *needs;      /* for each entry */
    double *batch_seconds; /* for each entry, with its start-up */
    double shared_seconds; /* for a batch: drawing its inputs and judging the answers */
    struct seats going;    /* those that get more rounds, as of the last look */
    double seconds_left;   /* for them */
};

static enum need need_of(const struct schedule *schedule, const struct seat *seat)
{
    return schedule->needs[seat - schedule->racing->seats];
}

static double *batch_seconds_of(const struct schedule *schedule, const struct seat *seat)
{
    return &schedule->batch_seconds[seat - schedule->racing->seats];
}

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
        *batch_seconds_of(schedule, seats.items[index]) =
            seats.items[index]->spent / (double)(rounds * batches);
    }
    schedule->shared_seconds = shared / (double)(rounds * batches);
    return true;
}

static double batch_cost(const struct schedule *schedule, struct seats seats)
{
    double seconds = schedule->shared_seconds;
    for (size_t index = 0; index < seats.count; index++)
        seconds += *batch_seconds_of(schedule, seats.items[index]);
    return seconds;
}

/* How far into the race an entry that would pass its gate goes on, to meet rare costs. It waits for many
 * inputs, and for long-lived processes where calls are quick, even if that takes more than the race's share
 * of the time. Within the share, it goes on until its processes have lived very long. */
static double deadline_for_rare_costs(const struct racing *racing, const struct seat *seat)
{
    static const double quick_seconds = 0.5e-3;
    const struct seat *const partner = partner_seat(racing, seat);
    if (!partner)
        return 0;
    const double life = seat->entry->calls.values[seat->entry->calls.count - 1];
    const bool can_live_long = fmax(seat->cost, partner->cost) < quick_seconds && !racing->batch.lone &&
                               !same_text(racing->race->kind, KIND_PROCESSES);
    if ((can_live_long && life < LONG_LIFE) ||
        (!inputs_are_given(racing) && entry_calls(seat->entry) < MANY_INPUTS))
        return racing->budget.most_seconds;
    return life < MOST_CALLS ? racing->budget.seconds : 0;
}

/* How far into the race the seat may still be given rounds. */
static double deadline_of(const struct schedule *schedule, const struct seat *seat)
{
    const struct racing *const racing = schedule->racing;
    const struct budget *const budget = &racing->budget;
    if (need_of(schedule, seat) == NEEDS_NOTHING)
        return 0;
    if (need_of(schedule, seat) == NEEDS_PRECISION)
        return budget->is_thorough ? deadline_for_rare_costs(racing, seat) : budget->seconds;
    /* However slow its rounds are, an undecided gate gets a few more. */
    if (budget->is_thorough)
        return fmax(budget->most_seconds,
                    racing->round_count < 2 * FIRST_LOOK ? race_seconds(racing) + 1 : 0);
    return fmin(budget->most_seconds,
                racing->round_count < FIRST_LOOK ? INFINITY : schedule->first_look_end + LONG_SECONDS);
}

/* Looks at the comparisons, and sets who goes on and for how long. */
static void look(struct schedule *schedule)
{
    const struct racing *const racing = schedule->racing;
    const double now = race_seconds(racing);
    const struct seats live = live_seats(racing);
    memset(schedule->needs, 0, racing->race->entry_count * sizeof *schedule->needs);
    if (schedule->is_gate)
        find_gate_needs(racing->race, racing->round_count, schedule->earlier_rounds, racing->gate,
                        schedule->needs);
    else
        find_needs(racing->race, racing->round_count, racing->problem, schedule->needs);
    schedule->seconds_left = 0;
    for (size_t index = 0; index < live.count; index++)
        schedule->seconds_left = fmax(schedule->seconds_left, deadline_of(schedule, live.items[index]) - now);
    /* An entry that sits out a round cannot come back, so a gate keeps all that have not failed it. */
    schedule->going.count = 0;
    for (size_t index = 0; index < live.count && schedule->seconds_left > 0; index++)
        if (schedule->is_gate ? need_of(schedule, live.items[index]) != NEEDS_NOTHING
                              : deadline_of(schedule, live.items[index]) > now)
            schedule->going.items[schedule->going.count++] = live.items[index];
}

/* While a comparison is open, replays the rounds that stand out: each once, and up to a quarter at a look. */
static bool look_and_replay(struct schedule *schedule, struct error *error)
{
    struct racing *const racing = schedule->racing;
    const size_t rounds = racing->round_count;
    bool *const may_replay = NEW(racing->arena, bool, rounds);
    /* Nothing narrows an interval as cheaply, so a first look gets its replays even if the time is spent. */
    const double overtime = rounds <= FIRST_LOOK ? race_seconds(racing) / 4 : 0;
    look(schedule);
    for (size_t replays = 0; replays < rounds / 4; replays++) {
        const struct seats players =
            !schedule->is_gate && seeks_best_value(racing->race) ? schedule->going : live_seats(racing);
        for (size_t round = 0; round < rounds; round++)
            may_replay[round] = !racing->rounds[round].replayed &&
                                (double)racing->rounds[round].batches * batch_cost(schedule, players) <
                                    fmax(schedule->seconds_left, overtime);
        const size_t round =
            most_suspect_round(racing->arena, racing->race, rounds, schedule->needs, may_replay);
        if (round == SIZE_MAX)
            break;
        if (!replay_round(racing, players, round, error))
            return false;
        look(schedule);
    }
    return true;
}

/* Drops the costliest seats, until a few more rounds fit or two seats are left; and all, if not even one
 * round fits. The baseline stays, since every ratio needs it. */
static void drop_costliest(struct schedule *schedule)
{
    const struct entry *const baseline = race_baseline(schedule->racing->race);
    struct seats *const going = &schedule->going;
    while (going->count > 2 && LOOK_EVERY * batch_cost(schedule, *going) > schedule->seconds_left) {
        struct seat **costliest = NULL;
        for (struct seat **seat = going->items; seat < going->items + going->count; seat++)
            if ((*seat)->entry != baseline &&
                (!costliest || *batch_seconds_of(schedule, *seat) > *batch_seconds_of(schedule, *costliest)))
                costliest = seat;
        *costliest = going->items[--going->count];
    }
    if (batch_cost(schedule, *going) > schedule->seconds_left)
        going->count = 0;
}

static bool is_quick_command(const struct seat *seat)
{
    static const double slow_seconds = 0.2;
    return seat->cost <= slow_seconds;
}

/* As when it found its files uncached. */
static bool was_slower_at_first(const struct seat *seat)
{
    const double *const times = seat->entry->observed[METRIC_TIME].values;
    return times[0] > 1.1 * times[1];
}

/* Under `time`, slow commands are not run only to be checked: that run counts as a round too. */
static bool take_first_round(struct schedule *schedule, struct error *error)
{
    struct racing *const racing = schedule->racing;
    const bool counts_check = racing->environment->choices->at_prompt && !schedule->is_gate &&
                              racing->budget.rounds == 0 &&
                              !first_seat_where(live_seats(racing), is_quick_command);
    if (counts_check)
        count_as_round(racing, live_seats(racing));
    return take_rounds(schedule, live_seats(racing), 1, error) &&
           (!counts_check || !first_seat_where(live_seats(racing), was_slower_at_first) ||
            replay_round(racing, live_seats(racing), 0, error));
}

static bool take_first_look(struct schedule *schedule, struct error *error)
{
    struct racing *const racing = schedule->racing;
    if (!take_first_round(schedule, error))
        return false;
    learn_costs(live_seats(racing));
    admit_by_trial(racing);
    const struct seats seats = live_seats(racing);
    const double affordable =
        1 + (racing->budget.seconds / 2 - race_seconds(racing)) / batch_cost(schedule, seats);
    const size_t rounds = or_else(racing->budget.rounds, (size_t)fmax((double)racing->budget.least_rounds,
                                                                      fmin(FIRST_LOOK, affordable)));
    return rounds <= racing->round_count || seats.count == 0 ||
           take_rounds(schedule, seats, rounds - racing->round_count, error);
}

/* Thorough rounds grow quickly, and stop at each length that deadline_for_rare_costs asks for. */
static double longer_round(const struct schedule *schedule)
{
    const struct racing *const racing = schedule->racing;
    const double batch_calls = (double)(racing->batch_size * racing->batch.repeats);
    const double calls = floor(schedule->batches) * batch_calls;
    if (!racing->budget.is_thorough || calls >= MOST_CALLS)
        return schedule->batches * GROWTH;
    if (same_text(racing->race->kind, KIND_PROCESSES))
        return schedule->batches * THOROUGH_GROWTH / 2;
    return fmin(schedule->batches * THOROUGH_GROWTH,
                ceil((calls < LONG_LIFE ? LONG_LIFE : MOST_CALLS) / batch_calls));
}

/* Sets the length of the rounds up to the next look, and returns how many they are. */
static size_t plan_next_rounds(struct schedule *schedule)
{
    const size_t done = schedule->racing->round_count;
    schedule->earlier_rounds = done;
    if (done < FIRST_LOOK)
        return 1;
    const double affordable =
        fmax(1, fmin(schedule->seconds_left, 2 * LONG_SECONDS) / batch_cost(schedule, schedule->going));
    const size_t wanted = schedule->is_gate ? LOOK_EVERY : (size_t)fmax(LOOK_EVERY, (double)done / 4);
    const size_t rounds = smaller(smaller(wanted, MOST_ROUNDS - done), (size_t)affordable);
    schedule->batches = fmax(1, fmin(longer_round(schedule), affordable / (double)rounds));
    return rounds;
}

bool run_rounds(struct racing *racing, struct error *error)
{
    struct arena *const arena = racing->arena;
    const size_t entry_count = racing->race->entry_count;
    struct schedule schedule = {racing,
                                racing->gate.count > 0,
                                .batches = 1,
                                .earlier_rounds = FIRST_LOOK / 2,
                                .needs = NEW(arena, enum need, entry_count),
                                .batch_seconds = NEW(arena, double, entry_count),
                                .going.items = NEW(arena, struct seat *, entry_count)};
    if (live_seats(racing).count == 0)
        return true;
    if (!take_first_look(&schedule, error))
        return false;
    schedule.first_look_end = race_seconds(racing);
    while (racing->budget.rounds == 0) {
        if (!look_and_replay(&schedule, error))
            return false;
        /* A gate's entries all stay, even if its last round ends late. */
        if (!schedule.is_gate)
            drop_costliest(&schedule);
        if (schedule.going.count == 0 || racing->round_count == MOST_ROUNDS)
            break;
        if (!take_rounds(&schedule, schedule.going, plan_next_rounds(&schedule), error))
            return false;
    }
    return true;
}
