#include "bench/plan/pace.h"

#include "bench/analyse/estimate.h"

#include <math.h>

/* A guess, from the size. It levels off where slow entries are skipped, unless the problem promises to keep
 * them. */
static double expected_seconds(const struct plan *plan, size_t index)
{
    static const double entry_seconds = 0.035;
    static const double item_seconds = 1.2e-6;
    const struct planned_race *const planned = &plan->races[index];
    const double size = (double)planned->race.size;
    const double kept = planned->lineup->problem->problem->allowed_item_ns * 1e-9 * size;
    const double most = fmax(plan->profile->solve_seconds, kept / 2);
    return (double)planned->race.entry_count * (entry_seconds + fmin(item_seconds * size, most));
}

static double expected_between(const struct plan *plan, size_t first, size_t end)
{
    double seconds = 0;
    for (size_t index = first; index < end; index++)
        seconds += expected_seconds(plan, index);
    return seconds;
}

double plan_expected_seconds(const struct plan *plan)
{
    return expected_between(plan, 0, plan->count);
}

void pace_count(struct pace *pace, double seconds)
{
    pace->done++;
    pace->seconds += seconds;
}

/* The next race's part of what is left of that time. */
static double share_of(const struct pace *pace, double run_seconds)
{
    const double own_seconds = run_seconds * (1 - pace->plan->left_to_others);
    return fmax(0, own_seconds - pace->seconds) * expected_seconds(pace->plan, pace->done) /
           expected_between(pace->plan, pace->done, pace->plan->count);
}

/* A gate's race waits this long for a verdict. */
static const double GATE_MOST_SECONDS = 30;

/* With fewer, a race that has no time for more would tell little. */
enum { USUAL_LEAST_ROUNDS = 5, GATE_LEAST_ROUNDS = 8 };

/* The rest of a share is kept back for the races whose first look costs more than theirs. */
static const double SPENT_SHARE = 0.8;

struct budget pace_budget(const struct pace *pace, bool is_gate)
{
    static const double named_seconds = 1;
    const struct profile *const profile = pace->plan->profile;
    const double expected = expected_seconds(pace->plan, pace->done);
    const double share = share_of(pace, profile->run_seconds);
    /* A run that is far behind leaves out slow entries sooner. */
    const double solve_seconds = profile->solve_seconds * fmax(0.05, fmin(1, 3 * share / expected));
    if (is_gate)
        return (struct budget){profile->solve_seconds,
                               fmin(profile->gate_seconds / 4, share_of(pace, profile->gate_seconds)),
                               GATE_MOST_SECONDS, GATE_LEAST_ROUNDS, .is_thorough = true};
    const double seconds = fmin(SPENT_SHARE * share, profile->most_over_expected * expected);
    /* What the user named may have its whole share, and needs only the rounds that give an interval. */
    if (pace->plan->races[pace->done].named)
        return (struct budget){solve_seconds, fmax(seconds, fmin(share, named_seconds)), share, LEAST_ROUNDS};
    return (struct budget){solve_seconds, seconds, seconds, USUAL_LEAST_ROUNDS};
}

double pace_seconds_left(const struct pace *pace)
{
    /* The guesses are corrected by how the finished races compared with theirs, once there are a few. */
    static const double assumed_seconds = 2;
    const double factor =
        (pace->seconds + assumed_seconds) / (expected_between(pace->plan, 0, pace->done) + assumed_seconds);
    return factor * expected_between(pace->plan, pace->done, pace->plan->count);
}
