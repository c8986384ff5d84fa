#include "bench/race/rare_costs.h"

#include "bench/analyse/standings.h"
#include "bench/race/batches.h"
#include "bench/race/metrics.h"
#include "bench/race/rounds.h"

#include <math.h>

static bool is_watched(const struct seat *seat)
{
    return seat_is_live(seat) && !is_shipped(seat->entry->code);
}

static struct pauses pauses_of(const struct racing *racing, const struct seat *seat)
{
    const struct readings *const readings = &racing->readings[seat - racing->seats];
    return find_pauses(readings->stints, is_watched(seat) ? readings->stint_count : 0);
}

static void note_first_call(const struct racing *racing, const struct seat *seat)
{
    /* Page faults and the heap meter slow any first call by less. */
    static const double least_seconds = 5e-3;
    static const double least_factor = 20;
    struct arena *const arena = racing->environment->arena;
    if (is_watched(seat) && seat->first_seconds > fmax(least_seconds, least_factor * seat->cost))
        add_note(arena, &seat->entry->note,
                 format(arena, "Its first call in a process took %.3g ms, which its time leaves out.",
                        seat->first_seconds * 1e3));
}

/* An interrupt looks like a pause too, but does not come again. So the seats go on for three periods more. */
static bool look_again(struct racing *racing, double period, double seconds, double *calls_a_second,
                       struct error *error)
{
    enum { STINTS_TO_A_PERIOD = 4, PERIODS = 3 };
    const size_t entry_count = racing->planned->race.entry_count;
    struct seat **const seats = NEW(racing->environment->arena, struct seat *, entry_count);
    const size_t inputs = (size_t)fmax(1, fmin(MOST_INPUTS, period / STINTS_TO_A_PERIOD));
    const double start = racing->environment->now();
    for (size_t index = 0; index < entry_count; index++) {
        seats[index] = &racing->seats[index];
        racing->readings[index].stint_count = 0;
    }
    for (double calls = 0, spent = 0; calls < PERIODS * period && spent < seconds;) {
        if (!draw_batch(racing, inputs, error) || !time_batch(racing, seats, entry_count, error))
            return false;
        note_stints(racing, seats, entry_count);
        calls += (double)racing->batch.inputs.count;
        spent = racing->environment->now() - start;
        *calls_a_second = calls / spent;
    }
    return true;
}

static void record_mean(struct arena *arena, struct entry *entry, struct pauses pauses)
{
    entry->metrics[METRIC_MEAN] = entry_time(entry).middle * pauses.weight;
    add_note(arena, &entry->note,
             format(arena,
                    "About one call in %.0f is far slower, so its mean time is %.2g times its usual one.",
                    pauses.period, pauses.weight));
}

bool include_rare_costs(struct racing *racing, struct error *error)
{
    enum { PAUSES_TO_A_SAMPLE = 2 };
    struct arena *const arena = racing->environment->arena;
    const size_t count = racing->planned->race.entry_count;
    const double seconds = fmax(1, racing->allowance.extra_seconds);
    double *const periods = NEW(arena, double, count);
    double longest = 0;
    for (size_t index = 0; index < count; index++) {
        note_first_call(racing, &racing->seats[index]);
        if (racing->seats[index].entry->slow_input.ratio <= 0)
            periods[index] = pauses_of(racing, &racing->seats[index]).period;
        longest = fmax(longest, periods[index]);
    }
    if (longest == 0)
        return true;
    double calls_a_second = 0;
    if (!look_again(racing, longest, seconds / 2, &calls_a_second, error))
        return false;
    const double affordable =
        racing->batch.repeated ? 0 : fmin(MOST_INPUTS, seconds * calls_a_second / (double)look_after(0));
    for (size_t index = 0; index < count; index++) {
        const struct pauses pauses = pauses_of(racing, &racing->seats[index]);
        if (periods[index] == 0 || pauses.period == 0)
            continue;
        if (pauses.period <= affordable)
            racing->least_inputs = (size_t)fmax((double)racing->least_inputs,
                                                fmin(affordable, PAUSES_TO_A_SAMPLE * pauses.period));
        else
            record_mean(arena, racing->seats[index].entry, pauses);
    }
    for (size_t index = 0; index < count && racing->least_inputs > 0; index++)
        racing->seats[index].entry->samples = 0;
    return racing->least_inputs == 0 || run_rounds(racing, error);
}
