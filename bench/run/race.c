#include "bench/run/race.h"

#include "bench/run/build_facts.h"
#include "bench/run/pool.h"
#include "bench/stats/standings.h"
#include "bench/system/linux.h"
#include "bench/worker/clock.h"

#include <inttypes.h>
#include <math.h>

/* A process cannot learn its input, so a few instances do. */
enum { PROCESS_POOL = 8 };

/* What only confirms an answer solves it once and not in every round, so it may take this many times as long.
 */
enum { PATIENCE = 10 };

struct racing {
    struct session *session;
    struct track *track;
    const struct race_order *order;
};

static void follow_series(struct track *track, const struct planned_race *planned)
{
    const struct planned_race *const previous = track->previous;
    if (!previous || previous->kind != planned->kind || previous->lineup != planned->lineup ||
        previous->variant != planned->variant || previous->workload != planned->workload ||
        previous->size > planned->size || planned->named) {
        memset(track->trends, 0, sizeof track->trends);
        track->reference = (struct trend){0};
    }
    track->previous = planned;
}

void track_remember(struct track *track, const struct planned_race *planned, const struct race *race)
{
    follow_series(track, planned);
    for (size_t index = 0; index < smaller(race->entry_count, MOST_ENTRIES); index++) {
        const struct entry *const entry = &race->entries[index];
        if (entry->samples > 0)
            trend_add(&track->trends[index], race->size, entry_time(entry).middle * 1e-9);
        else if (entry->status == STATUS_TIMEOUT || entry->status == STATUS_OUT_OF_MEMORY)
            track->trends[index].gave_up = true;
    }
}

static bool fill_pool(struct session *session, const struct plan *plan, const struct planned_race *planned,
                      struct error *error)
{
    if (!planned->workload)
        return pool_fill(session, &plan->inputs[planned->input], 1, error);
    struct pool_order order = {.workload = planned->workload, .count = pool_size_for(planned->size)};
    if (planned->kind == RACE_PROCESSES)
        order.count = smaller(order.count, PROCESS_POOL);
    for (size_t index = 0; index < order.count; index++)
        order.sizes[index] = planned->size;
    return pool_generate(session, planned->lineup->problem, &order, error);
}

static struct entrant *enter(struct track *track, const struct planned_race *planned,
                             const struct contestant *contestant, const struct allocator *allocator)
{
    const size_t index = track->field.count++;
    struct entrant *const entrant = &track->field.entrants[index];
    *entrant = contestant->entrant;
    entrant->allocator = allocator;
    entrant->as_shipped = planned->kind == RACE_ALLOCATORS;
    entrant->whole_process = planned->kind == RACE_PROCESSES;
    track->field.attempts[index] = (struct attempt){0};
    struct entry *const entry = &track->entries[index];
    *entry = unmeasured_entry(entrant->name, entrant->whole_process ? "" : allocator->name);
    entry->reason = track->field.attempts[index].reason;
    if (planned->kind != RACE_NOISE)
        entry->gated_against = contestant->gated_against;
    return entrant;
}

static void enter_all(struct track *track, const struct planned_race *planned)
{
    const struct lineup *const lineup = planned->lineup;
    track->field.count = 0;
    track->field.truth = (struct truth){.problem = lineup->problem, .variant = planned->variant};
    for (size_t index = 0; index < lineup->count; index++) {
        const struct contestant *const contestant = &lineup->contestants[index];
        if (planned->kind != RACE_NOISE) {
            for (size_t each = 0;
                 each < planned->allocators.count && lineup_asks(lineup, contestant, planned->variant);
                 each++)
                enter(track, planned, contestant, planned->allocators.items[each]);
        } else if (same_text(contestant->entrant.name, lineup->baseline)) {
            enter(track, planned, contestant, planned->allocators.items[0]);
            struct entrant *const twin = enter(track, planned, contestant, planned->allocators.items[0]);
            snprintf(twin->name, sizeof twin->name, "%.120s#2", contestant->entrant.name);
        }
    }
}

/* Returns whether any entry is left. */
static bool skip_the_hopeless(const struct racing *racing)
{
    const struct planned_race *const planned = racing->order->planned;
    const double allowed = racing->order->allowance.solve_seconds;
    struct field *const field = &racing->track->field;
    bool any = false;
    for (size_t index = 0; index < field->count; index++) {
        const struct listed_implementation *const listed = field->entrants[index].listed;
        struct attempt *const attempt = &field->attempts[index];
        const double predicted = trend_predict(&racing->track->trends[index], planned->size);
        const enum prospect prospect = trend_prospect(&racing->track->trends[index], planned->size, allowed);
        if (listed && !accepts_size(listed->implementation, planned->size))
            attempt_fail(attempt, STATUS_SKIPPED, "it accepts sizes up to %zu",
                         listed->implementation->max_size);
        else if (isinf(predicted))
            attempt_fail(attempt, STATUS_SKIPPED, "it gave up at a smaller size");
        else if (prospect == PROSPECT_HOPELESS)
            attempt_fail(attempt, STATUS_SKIPPED, "predicted to take more than %.2g s a solve", allowed);
        field->limits[index] = attempt->status == STATUS_OK ? racing->session->pool.count : 0;
        field->probation[index] = prospect == PROSPECT_DOUBTFUL ? allowed : 0;
        field->could_witness[index] = predicted <= allowed * PATIENCE;
        any |= attempt->status == STATUS_OK;
    }
    return any;
}

static bool verify(const struct racing *racing, struct error *error)
{
    static const double verify_seconds = 0.04;
    static const double ample_seconds = 1;
    const struct planned_race *const planned = racing->order->planned;
    struct track *const track = racing->track;
    /* A score is a mean over the instances that every entry solved, so those get longer. */
    const bool scored = planned->lineup->problem->problem->score;
    struct checking checking = {
        .seconds =
            planned->kind == RACE_PROCESSES || (scored && planned->named && planned->kind == RACE_IN_PROCESS)
                ? ample_seconds
                : verify_seconds * (scored ? 2 : 1),
        .patience =
            fmin(racing->session->choices->timeout, racing->order->allowance.solve_seconds * PATIENCE),
        .size = planned->size,
        .ask_reference =
            trend_predict(&track->reference, planned->size) <= racing->order->allowance.solve_seconds,
        .insist = planned->named,
    };
    if (!field_check(racing->session, &track->field, &checking, error))
        return false;
    track->reference.gave_up |= isinf(checking.reference_seconds);
    if (checking.reference_seconds > 0 && !track->reference.gave_up)
        trend_add(&track->reference, planned->size, checking.reference_seconds);
    return true;
}

static void note_memory(const struct entrant *entrant, const struct heap_use *heap, struct entry *entry)
{
    if (entrant->whole_process || BUILD_IS_SANITIZED)
        return;
    entry->metrics[METRIC_PEAK] = (double)heap->peak_bytes;
    entry->metrics[METRIC_ALLOCATIONS] = (double)heap->allocations;
    /* jemalloc's totals are the main thread's, and fall short when another thread allocates. */
    if (entrant->allocator == allocator_at(0) && heap->held_bytes >= heap->peak_bytes)
        entry->metrics[METRIC_HELD] = (double)heap->held_bytes;
    if (entrant->listed->implementation->prepare)
        entry->metrics[METRIC_PREPARED] = (double)heap->prepared_bytes;
}

/* Decides who is timed, and on how many instances. */
static void admit(const struct racing *racing)
{
    struct track *const track = racing->track;
    const struct planned_race *const planned = racing->order->planned;
    double seconds[MOST_ENTRIES] = {0};
    size_t verified[MOST_ENTRIES] = {0};
    size_t common = SIZE_MAX;
    for (size_t index = 0; index < track->field.count; index++) {
        struct attempt *const attempt = &track->field.attempts[index];
        const double each = attempt->findings.seconds / fmax(1, (double)attempt->findings.solved);
        if (status_is_timed(attempt->status) && !planned->named &&
            each > racing->order->allowance.solve_seconds * METER_SLOWDOWN) {
            attempt_fail(attempt, STATUS_SKIPPED, "one solve took %.2g s, far more than this profile allows",
                         each);
            track->trends[index].gave_up = true;
        }
        track->entries[index].status = attempt->status;
        if (status_is_timed(attempt->status)) {
            seconds[index] = fmax(each, 1e-9);
            verified[index] = attempt->findings.solved;
            common = smaller(common, verified[index]);
        }
    }
    share_pool(seconds, verified, track->field.count, track->shares);
    for (size_t index = 0; index < track->field.count && planned->kind == RACE_PROCESSES; index++)
        track->shares[index].instances = common;
}

static double running_mean(double mean, double value, size_t count)
{
    return count == 1 ? value : mean + (value - mean) / (double)count;
}

static bool take_sample(void *context, size_t index, struct error *error)
{
    const struct racing *const racing = context;
    struct field *const field = &racing->track->field;
    struct entry *const entry = &racing->track->entries[index];
    const struct share *const share = &racing->track->shares[index];
    const struct sampling sampling = {share->instances, share->warm_up, entry->samples,
                                      &field->attempts[index].findings};
    struct attempt sample;
    if (!attempt_sample(racing->session, &field->truth, &field->entrants[index], &sampling, &sample, error))
        return false;
    if (sample.status != STATUS_OK) {
        field->attempts[index] = sample;
        entry->status = sample.status;
        entry->samples = 0;
        entry->metrics[METRIC_CPU] = entry->metrics[METRIC_PAGE_FAULTS] = NOT_MEASURED;
        return true;
    }
    entry->time_ns[entry->samples++] = sample.findings.time_ns;
    entry->metrics[METRIC_CPU] =
        running_mean(entry->metrics[METRIC_CPU], sample.findings.cpu_ns, entry->samples);
    entry->metrics[METRIC_PAGE_FAULTS] =
        running_mean(entry->metrics[METRIC_PAGE_FAULTS], sample.findings.page_faults, entry->samples);
    if (field->entrants[index].whole_process &&
        (double)sample.findings.resident_bytes > entry->metrics[METRIC_RESIDENT])
        entry->metrics[METRIC_RESIDENT] = (double)sample.findings.resident_bytes;
    return true;
}

static double wall_clock(void *context __attribute__((unused)))
{
    return clock_seconds();
}

static void note_findings(struct track *track, struct race *race)
{
    size_t scored = SIZE_MAX;
    for (size_t index = 0; index < race->entry_count; index++)
        if (status_is_timed(race->entries[index].status))
            scored = smaller(scored, track->field.attempts[index].findings.solved);
    race->scored_instances = track->field.truth.problem->problem->score && scored < SIZE_MAX ? scored : 0;
    for (size_t index = 0; index < race->entry_count; index++) {
        const struct findings *const findings = &track->field.attempts[index].findings;
        struct entry *const entry = &race->entries[index];
        if (!status_is_timed(entry->status))
            continue;
        entry->instances = track->shares[index].instances;
        note_memory(&track->field.entrants[index], &findings->heap, entry);
        uint64_t total = 0;
        for (size_t instance = 0; instance < race->scored_instances; instance++)
            total += findings->scores[instance];
        if (race->scored_instances > 0)
            entry->metrics[METRIC_SCORE] = (double)total / (double)race->scored_instances;
    }
}

static struct race describe(const struct session *session, struct track *track,
                            const struct race_order *order)
{
    const struct planned_race *const planned = order->planned;
    const struct problem *const problem = planned->lineup->problem->problem;
    const uint64_t score_limit = problem->score_limit ? problem->score_limit(planned->size) : 0;
    snprintf(track->input_hash, sizeof track->input_hash, "%016" PRIx64, pool_digest(session));
    return (struct race){
        .index = order->index,
        .operations = NOT_MEASURED,
        .kind = planned->kind,
        .problem = problem->name,
        .variant = variant_name(problem, planned->variant),
        .workload = planned_workload_name(planned, session->choices),
        .from_file = !planned->workload,
        .size = planned->size,
        .pool_size = session->pool.count,
        .input_hash = track->input_hash,
        .baseline = planned->lineup->baseline,
        .score_bound = problem->score_bound ? problem->score_bound(planned->size) : NOT_MEASURED,
        .score_limit = score_limit > 0 ? (double)score_limit : NOT_MEASURED,
        .entry_count = track->field.count,
        .entries = track->entries,
    };
}

bool race_run(struct session *session, struct track *track, const struct race_order *order, struct race *race,
              double *extra_spent, struct error *error)
{
    const double start = clock_seconds();
    struct racing racing = {session, track, order};
    /* The scheduler has put the harness on a core that is free, and the harness sleeps while a worker runs.
     */
    session->core = linux_current_core();
    follow_series(track, order->planned);
    if (!fill_pool(session, track->plan, order->planned, error))
        return false;
    enter_all(track, order->planned);
    *race = describe(session, track, order);
    if (skip_the_hopeless(&racing) && !verify(&racing, error))
        return false;
    admit(&racing);
    struct rounds rounds = {.sample = take_sample,
                            .now = wall_clock,
                            .context = &racing,
                            .shuffle = random_seeded(~session->choices->seed, order->index),
                            .problem = order->problem,
                            .max_slowdown = session->choices->max_slowdown,
                            .extra_seconds = order->allowance.extra_seconds};
    if (!run_rounds(race, &rounds, extra_spent, error))
        return false;
    note_findings(track, race);
    race->seconds = clock_seconds() - start;
    track_remember(track, order->planned, race);
    return true;
}
