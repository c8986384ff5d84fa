#include "bench/race/metrics.h"

#include "bench/analyse/gate.h"
#include "bench/race/inputs.h"
#include "bench/race/trial.h"

void record_exact(const struct racing *racing, const struct seat *seat)
{
    struct entry *const entry = seat->entry;
    /* An implementation that is timed as a whole process was checked in a worker, whose memory differs. */
    const bool is_as_timed = entry->runner == natural_runner(entry->code);
    for (enum metric metric = 0; metric < METRICS; metric++) {
        const bool applies =
            metric == METRIC_SCORE ? racing->batch.problem->problem->score != NULL : is_as_timed;
        if (applies && metric_rows[metric].summary == SUMMARY_EXACT && seat->attempt.metrics[metric] >= 0) {
            entry->observed[metric].count = 0;
            observe(racing->arena, &entry->observed[metric], seat->attempt.metrics[metric]);
        }
    }
}

static bool inspects_itself(const struct seat *seat)
{
    return seat->entry->runner == &worker_runner && seat->entry->code->implementation->inspect;
}

/* It gives no answers, and a failure costs an entry only these figures. */
static bool inspect(struct racing *racing, struct seats seats, enum purpose purpose, struct error *error)
{
    struct arena *const arena = racing->arena;
    for (size_t index = 0; index < seats.count; index++) {
        struct seat *const seat = seats.items[index];
        if (!solve_ahead(racing->environment, seats.items + index, seats.count - index, &racing->batch,
                         purpose, error) ||
            !seat->entry->runner->solve(racing->environment, seat, &racing->batch, purpose, error))
            return false;
        if (seat->attempt.status != STATUS_OK)
            add_note(arena, &seat->entry->note,
                     format(arena, "Some of its figures could not be taken: %s.", seat->attempt.reason));
        seat_restart(seat);
    }
    return true;
}

static bool inspect_first(struct racing *racing, struct seats seats, size_t inputs, enum purpose purpose,
                          struct error *error)
{
    if (!draw_inputs(racing, 0, inputs, error) || !inspect(racing, seats, purpose, error))
        return false;
    for (size_t index = 0; index < seats.count; index++)
        if (seats.items[index]->attempt.status == STATUS_OK)
            record_exact(racing, seats.items[index]);
    return true;
}

bool inspect_entries(struct racing *racing, struct error *error)
{
    /* The first four inputs of a workload may span a doubling of its size. */
    enum { SPANNING_INPUTS = 4, LARGEST_SPANNED = 1 << 17 };
    const struct seats seats = seats_where(racing->arena, live_seats(racing), inspects_itself);
    const bool is_small = racing->race->size <= LARGEST_SPANNED;
    /* A clock on each operation takes as long as two rounds, which a large race can seldom spare. */
    bool seeks_longest = is_small || racing->planned->named || race_seconds(racing) < racing->budget.seconds;
    for (size_t at = 0; at < racing->gate.count; at++)
        seeks_longest |= find_metric(racing->gate.limits[at].metric) == METRIC_LONGEST;
    return seats.count == 0 ||
           ((!seeks_longest || inspect_first(racing, seats, 1, TO_INSPECT_TIMES, error)) &&
            inspect_first(racing, seats, is_small ? SPANNING_INPUTS : 1, TO_INSPECT_BYTES, error));
}

static enum purpose purpose_that_gives(enum metric metric)
{
    if (metric == METRIC_LONGEST)
        return TO_INSPECT_TIMES;
    return metric == METRIC_ITEM_BYTES || metric == METRIC_COMPARISONS ? TO_INSPECT_BYTES : TO_VERIFY;
}

static bool wants_observations(const struct racing *racing, enum metric metric, double percent)
{
    enum { LEAST = 24, MOST = 512 };
    const struct race *const race = racing->race;
    /* A given input always costs the same, except in time. */
    if (inputs_are_given(racing) && metric_rows[metric].unit != UNIT_TIME)
        return false;
    for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++) {
        const struct entry *const partner = gate_partner(race, entry);
        const size_t count =
            partner ? smaller(entry->observed[metric].count, partner->observed[metric].count) : 0;
        if (count > 0 &&
            (count < LEAST || (count < MOST && race_seconds(racing) < racing->budget.most_seconds &&
                               hold_to_limit(compare(metric, entry, partner).ratio, percent) == GATE_UNSURE)))
            return true;
    }
    return false;
}

static bool observe_further(struct racing *racing, enum metric metric, double percent, struct error *error)
{
    const enum purpose purpose = purpose_that_gives(metric);
    for (uint64_t index = MOST_FIRST_INPUTS; wants_observations(racing, metric, percent); index++) {
        const struct seats seats = seats_where(racing->arena, live_seats(racing),
                                               purpose == TO_VERIFY ? seat_is_live : inspects_itself);
        if (!draw_inputs(racing, index, 1, error) ||
            !(purpose == TO_VERIFY ? trial(&racing->judge, seats.items, seats.count, purpose, error)
                                   : inspect(racing, seats, purpose, error)))
            return false;
        restart_seats(seats);
        for (struct seat *const *seat = seats.items; seat < seats.items + seats.count; seat++) {
            struct observations *const observed = &(*seat)->entry->observed[metric];
            /* Observations are paired by their inputs, so one that is missing spoils them all. */
            if ((*seat)->attempt.metrics[metric] >= 0 && observed->count > 0)
                observe(racing->arena, observed, (*seat)->attempt.metrics[metric]);
            else
                observed->count = 0;
        }
    }
    return true;
}

bool observe_for_gate(struct racing *racing, struct error *error)
{
    for (size_t at = 0; at < racing->gate.count; at++) {
        const enum metric metric = find_metric(racing->gate.limits[at].metric);
        if (metric_rows[metric].summary == SUMMARY_EXACT &&
            !observe_further(racing, metric, racing->gate.limits[at].percent, error))
            return false;
    }
    return true;
}
