#include "bench/race/admission.h"

#include "bench/analyse/compare.h"
#include "bench/analyse/series.h"

#include <math.h>

/* A gated entry is skipped only when it is this many times past its limit, since that fails the gate. */
enum { SURELY_PAST = 8 };

/* Starts the history afresh, unless the race is a larger size of the last one's series. */
static void follow_series(struct arena *arena, struct history *history, const struct planned_race *planned)
{
    const struct planned_race *const previous = history->previous;
    if (!previous || series_order(&previous->race, &planned->race) != 0 ||
        previous->race.size > planned->race.size)
        *history = (struct history){.trends = NEW(arena, struct trend, planned->race.entry_count)};
    history->previous = planned;
}

void history_remember(struct arena *arena, struct history *history, const struct planned_race *planned,
                      const struct race *race)
{
    follow_series(arena, history, planned);
    for (size_t index = 0; index < smaller(race->entry_count, planned->race.entry_count); index++) {
        const struct entry *const entry = &race->entries[index];
        if (entry_has_time(entry))
            trend_add(&history->trends[index], race->size,
                      (entry_time(entry).middle + fmax(0, entry_figure(entry, METRIC_PREPARE))) * 1e-9);
        else if (entry->status == STATUS_TIMEOUT || entry->status == STATUS_OUT_OF_MEMORY ||
                 (entry->too_slow && entry->estimate_ns < 0))
            history->trends[index].gave_up = true;
    }
}

static double allowed_seconds(const struct racing *racing)
{
    return fmax(racing->budget.solve_seconds,
                racing->batch.problem->problem->allowed_item_ns * 1e-9 * (double)racing->batch.size);
}

static void skip_as_slow(struct seat *seat, double seconds, const char *reason)
{
    seat_fail(seat, STATUS_SKIPPED, reason);
    seat->entry->too_slow = true;
    seat->entry->estimate_ns = isfinite(seconds) ? seconds * 1e9 : NOT_MEASURED;
}

/* Gated entries come last, when it is known whether their partners stay. `partner` is NULL unless it does. */
static void for_each_seat(struct racing *racing, void (*decide)(struct racing *racing, struct seat *seat,
                                                                const struct seat *partner))
{
    for (int gated = 0; gated < 2; gated++)
        for (struct seat *seat = racing->seats; seat < racing->seats + racing->race->entry_count; seat++) {
            const struct seat *const partner = partner_seat(racing, seat);
            if ((partner != NULL) == gated && !seat->entry->failed_early)
                decide(racing, seat, partner && seat_is_live(partner) ? partner : NULL);
        }
}

static void decide_by_history(struct racing *racing, struct seat *seat, const struct seat *partner)
{
    const size_t size = racing->batch.size;
    const struct trend *const trend = &racing->history->trends[seat - racing->seats];
    const double allowed = allowed_seconds(racing);
    const enum prospect prospect =
        racing->planned->named ? PROSPECT_FITS : trend_prospect(trend, size, allowed);
    if (!accepts_size(seat->entry->code, size))
        seat_fail(
            seat, STATUS_SKIPPED,
            format(racing->arena, "it accepts sizes up to %zu", seat->entry->code->implementation->max_size));
    else if (prospect == PROSPECT_HOPELESS && trend->gave_up)
        skip_as_slow(seat, INFINITY, "it gave up at a smaller size");
    else if (prospect == PROSPECT_HOPELESS && !partner)
        skip_as_slow(seat, trend_predict(trend, size),
                     format(racing->arena, "predicted to take more than %.2g s a solve", allowed));
    else if (prospect == PROSPECT_DOUBTFUL && !partner)
        seat->timeout = fmin(seat->timeout, allowed);
}

void admit_by_history(struct racing *racing)
{
    follow_series(racing->arena, racing->history, racing->planned);
    for_each_seat(racing, decide_by_history);
}

static double highest_limit(struct gate gate)
{
    double percent = 0;
    for (size_t at = 0; at < gate.count; at++)
        percent = fmax(percent, gate.limits[at].percent);
    return 1 + percent / 100;
}

/* The most that the seat's last solve may have cost. The first is metered, and may be several times as slow
 * as a timed one. So a problem's own allowance is held, more tightly, against the first timed one too. */
static double most_cost(const struct racing *racing, const struct seat *seat)
{
    static const double leeway = 1.5;
    const double allowed = allowed_seconds(racing);
    if (entry_rounds(seat->entry) == 0)
        return allowed * METER_SLOWDOWN;
    return allowed > racing->budget.solve_seconds ? allowed * leeway : INFINITY;
}

static void decide_by_trial(struct racing *racing, struct seat *seat, const struct seat *partner)
{
    struct trend *const trend = &racing->history->trends[seat - racing->seats];
    const double usual_timeout = racing->environment->choices->timeout;
    const bool is_far_past =
        !partner || seat->seconds > partner->seconds * highest_limit(racing->gate) * SURELY_PAST;
    if (seat->entry->status == STATUS_TIMEOUT && seat->timeout < usual_timeout)
        skip_as_slow(seat, trend_predict(trend, racing->batch.size),
                     format(racing->arena, "one solve takes more than the profile's %.2g s", seat->timeout));
    else if (seat_is_live(seat) && !racing->planned->named && seat->cost > most_cost(racing, seat) &&
             is_far_past)
        skip_as_slow(
            seat, seat->seconds,
            format(racing->arena, "one solve took %.2g s, far more than this profile allows", seat->cost));
    else
        seat->timeout = usual_timeout;
    /* If it has been tried and found too slow, it would only be slower at the next size. */
    trend->gave_up |= seat->entry->too_slow && (seat->cost > 0 || seat->timeout < usual_timeout);
}

void admit_by_trial(struct racing *racing)
{
    for_each_seat(racing, decide_by_trial);
}
