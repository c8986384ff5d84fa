#include "bench/plan/pace.h"

#include <math.h>

/* The entries that a problem promises not to skip make its large races far longer than the usual one. Over
 * all its rounds, an entry takes about half of what one solve may. */
static double foreseen_seconds(const struct planned_race *planned)
{
    return planned->lineup->problem->problem->allowed_item_ns * 1e-9 * (double)planned->race.size *
           (double)planned->race.entry_count / 2;
}

void pace_count(struct pace *pace, double seconds, double extra_seconds)
{
    const struct planned_race *const planned = &pace->plan->races[pace->done++];
    pace->seconds += seconds;
    pace->extra_seconds += extra_seconds;
    if (foreseen_seconds(planned) <= pace->plan->profile->solve_seconds) {
        pace->usual_races++;
        pace->usual_seconds += seconds - extra_seconds;
    }
    if (pace->done < pace->plan->count && planned[1].lineup != planned->lineup)
        *pace = (struct pace){pace->plan, pace->done, pace->seconds, pace->extra_seconds};
}

/* For the first looks of the races to come. A guess stands in for a problem's mean until a few of its races
 * are done. */
static double needed_seconds(const struct pace *pace)
{
    static const double assumed_races = 4;
    const struct plan *const plan = pace->plan;
    const double guess =
        fmin(plan->profile->run_seconds / (double)plan->count, plan->profile->solve_seconds * 8) * 0.4;
    const double mean =
        (pace->usual_seconds + assumed_races * guess) / ((double)pace->usual_races + assumed_races);
    double seconds = 0;
    for (size_t index = pace->done; index < plan->count; index++)
        seconds += fmax(foreseen_seconds(&plan->races[index]),
                        plan->races[index].lineup == plan->races[pace->done].lineup ? mean : guess);
    return seconds;
}

struct allowance pace_allowance(const struct pace *pace, bool pressing)
{
    static const double pressing_seconds = 10;
    static const double least_share = 0.05;
    /* What is needed is a guess. Time is given away as if it were this share more, and work is left out as if
     * it were this share less. */
    static const double doubt = 0.15;
    const struct profile *const profile = pace->plan->profile;
    const double available = fmax(0, profile->run_seconds - pace->seconds);
    const double needed = needed_seconds(pace);
    const double least = needed * (1 - doubt);
    const double most = needed * (1 + doubt);
    /* About half of all races are clear at their first look, and leave their share to the others. */
    const double close_races = ceil((double)(pace->plan->count - pace->done) / 2);
    return (struct allowance){
        .solve_seconds = profile->solve_seconds * fmax(least_share, fmin(1, pow(available / least, 3))),
        .extra_seconds = fmin(pressing ? pressing_seconds : profile->extra_seconds,
                              fmax(0, available - most) / close_races),
        .narrowing_seconds = pressing || profile->largest ? profile->narrowing_seconds : 0,
        .is_behind = least > available};
}

double pace_seconds_left(const struct pace *pace)
{
    const double needed = needed_seconds(pace);
    const double extra =
        pace->extra_seconds / fmax(1, (double)pace->done) * (double)(pace->plan->count - pace->done);
    return fmax(needed, fmin(needed + extra, pace->plan->profile->run_seconds - pace->seconds));
}

void trend_add(struct trend *trend, size_t size, double seconds)
{
    *trend =
        (struct trend){.sizes = {trend->sizes[1], (double)size}, .seconds = {trend->seconds[1], seconds}};
}

double trend_predict(const struct trend *trend, size_t size)
{
    if (trend->gave_up)
        return INFINITY;
    if (trend->sizes[1] == 0)
        return 0;
    double exponent = 1;
    if (trend->sizes[0] > 0)
        exponent = log(trend->seconds[1] / trend->seconds[0]) / log(trend->sizes[1] / trend->sizes[0]);
    return trend->seconds[1] * pow((double)size / trend->sizes[1], fmax(1, fmin(3, exponent)));
}

enum prospect trend_prospect(const struct trend *trend, size_t size, double allowed_seconds)
{
    if (trend_predict(trend, size) <= allowed_seconds)
        return PROSPECT_FITS;
    struct trend linear = *trend;
    linear.sizes[0] = 0;
    return trend_predict(&linear, size) <= allowed_seconds ? PROSPECT_DOUBTFUL : PROSPECT_HOPELESS;
}
