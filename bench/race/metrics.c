#include "bench/race/metrics.h"

#include "bench/analyse/verdict.h"

#include <inttypes.h>
#include <math.h>

void add_note(struct arena *arena, const char **note, const char *sentence)
{
    if (!strstr(*note, sentence))
        *note = format(arena, "%s%s%s", *note, **note ? " " : "", sentence);
}

void record_exact(const struct racing *racing, const struct seat *seat)
{
    struct entry *const entry = seat->entry;
    const bool is_as_timed = entry->runner == natural_runner(entry->code);
    for (size_t metric = 0; metric < METRICS; metric++) {
        const bool applies =
            metric == METRIC_SCORE ? racing->batch.problem->problem->score != NULL : is_as_timed;
        if (applies && metric_rows[metric].summary == SUMMARY_EXACT && seat->attempt.metrics[metric] >= 0)
            entry->metrics[metric] = seat->attempt.metrics[metric];
    }
    if (seat->attempt.parallel && racing->environment->choices->cores == 1)
        add_note(racing->environment->arena, &entry->note,
                 "It starts threads or uses OpenMP, but was timed on one core; --cores gives it more.");
}

static void note_slowest(struct racing *racing, const struct seat *seat, struct readings *readings)
{
    const struct batch *const batch = &racing->batch;
    const size_t count = batch->inputs.count;
    const double *each = seat->attempt.each_seconds;
    struct entry *const entry = seat->entry;
    if (batch->source->count > 0) {
        if (!readings->least_seconds)
            readings->least_seconds =
                memcpy(NEW(racing->environment->arena, double, count), each, count * sizeof *each);
        for (size_t index = 0; index < count; index++)
            readings->least_seconds[index] = fmin(readings->least_seconds[index], each[index]);
        each = readings->least_seconds;
        entry->metrics[METRIC_SLOWEST] = NOT_MEASURED;
    }
    for (size_t index = 0; index < count; index++) {
        if (each[index] * 1e9 <= entry->metrics[METRIC_SLOWEST])
            continue;
        entry->metrics[METRIC_SLOWEST] = each[index] * 1e9;
        entry->slowest_input =
            batch->source->count > 0 ? batch->source->input_names[index]
            : batch->source->name_input
                ? batch->source->name_input(racing->environment, racing->supply.indexes[index])
                : format(racing->environment->arena, "input %" PRIu64, racing->supply.indexes[index]);
    }
}

void record_sample(struct racing *racing, const struct seat *seat, double seconds, double scale)
{
    struct entry *const entry = seat->entry;
    const struct attempt *const attempt = &seat->attempt;
    struct readings *const readings = &racing->readings[seat - racing->seats];
    for (size_t metric = 0; metric < METRICS; metric++)
        readings->values[metric][entry->samples] =
            attempt->metrics[metric] * (metric == METRIC_CPU ? scale : 1);
    readings->plain_seconds[entry->samples] = seat->seconds;
    entry->time_ns[entry->samples++] = fmax(1e-3, seconds * scale * 1e9);
    entry->counters = attempt->counters;
    entry->counter_count = attempt->counter_count;
    if (attempt->each_seconds && racing->batch.source->count != 1 && !racing->supply.is_fixed)
        note_slowest(racing, seat, readings);
    if (racing->judge.doubt) {
        entry->status = STATUS_UNCONFIRMED;
        entry->reason = racing->judge.doubt;
    }
}

void summarise(const struct racing *racing, const struct seat *seat)
{
    struct entry *const entry = seat->entry;
    for (size_t metric = 0; metric < METRICS && entry->samples > 0; metric++) {
        double *const values = racing->readings[seat - racing->seats].values[metric];
        if (metric_rows[metric].summary == SUMMARY_EXACT || values[0] < 0)
            continue;
        const double middle = median(values, entry->samples);
        entry->metrics[metric] =
            metric_rows[metric].summary == SUMMARY_MOST ? values[entry->samples - 1] : middle;
    }
    entry->instances = entry->samples > 0 ? racing->batch.inputs.count : 0;
}

static bool inspect(struct racing *racing, struct seat *const *seats, size_t count, size_t inputs,
                    enum purpose purpose, struct error *error)
{
    if (!supply_first(&racing->supply, racing->environment, &racing->batch, inputs, error))
        return false;
    for (size_t index = 0; index < count; index++) {
        struct seat *const seat = seats[index];
        if (!solve_ahead(racing->environment, seats + index, count - index, &racing->batch, purpose, error) ||
            !seat->entry->runner->solve(racing->environment, seat, &racing->batch, purpose, error))
            return false;
        if (seat->attempt.status == STATUS_OK)
            record_exact(racing, seat);
        else
            add_note(racing->environment->arena, &seat->entry->note,
                     format(racing->environment->arena, "Some of its figures could not be taken: %s.",
                            seat->attempt.reason));
        seat_restart(seat);
    }
    return true;
}

bool inspect_entries(struct racing *racing, struct error *error)
{
    /* The first four inputs of a workload may span a doubling of its size. */
    enum { SPANNING_INPUTS = 4, LARGEST_SPANNED = 1 << 17 };
    struct race *const race = &racing->planned->race;
    struct seat **const seats = NEW(racing->environment->arena, struct seat *, race->entry_count);
    size_t count = 0;
    for (struct seat *seat = racing->seats; seat < racing->seats + race->entry_count; seat++)
        if (race->kind == RACE_IN_PROCESS && seat_is_live(seat) && seat->entry->code->implementation &&
            seat->entry->code->implementation->inspect)
            seats[count++] = seat;
    /* Replays with a clock on each operation take as long as two rounds, which a late run cannot spare. */
    const bool replays = racing->planned->named || race->size <= LARGEST_SPANNED ||
                         !racing->allowance.is_behind || !racing->history->has_longest;
    if (!replays)
        add_note(racing->environment->arena, &race->note,
                 "The run was late, so the longest operation was not sought; name this size to have it.");
    if (count > 0 && !((!replays || inspect(racing, seats, count, 1, TO_INSPECT_TIMES, error)) &&
                       inspect(racing, seats, count, race->size <= LARGEST_SPANNED ? SPANNING_INPUTS : 1,
                               TO_INSPECT_BYTES, error)))
        return false;
    for (size_t index = 0; index < count; index++)
        racing->history->has_longest |= seats[index]->entry->metrics[METRIC_LONGEST] >= 0;
    return true;
}
