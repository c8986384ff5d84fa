/* Judging by the problem's own `check`. */
#include "bench/kinds/rules.h"
#include "bench/race/judge/answers.h"

#include <math.h>

/* A value of --vary may change the format that a function writes, so each has its own RACE_CHECK asked. */
static const struct origin *checking_origin(const struct listed_problem *problem, const struct seat *seat)
{
    const struct origin *const origin = seat->entry->code->origin;
    const bool is_same_with = origin && origin->as_typed == problem->origin->as_typed;
    return problem->problem->byte_answers && is_same_with ? origin : problem->origin;
}

static bool check(struct judge *judge, struct seat *seat, struct error *error)
{
    struct batch *const batch = judge->batch;
    struct order order = {job_about(JOB_CHECK, batch->problem->problem->name, NULL), &batch->inputs,
                          &seat->answers};
    order.job.variant = batch->variant;
    struct attempt verdict = empty_attempt();
    if (rules_ask(judge->environment, checking_origin(batch->problem, seat), &order, &verdict, error))
        seat->attempt.metrics[METRIC_SCORE] = verdict.metrics[METRIC_SCORE];
    else if (verdict.status == STATUS_OK)
        return false;
    else
        attempt_fail(judge->environment->arena, &verdict, STATUS_DISPUTED,
                     "its answer could not be judged: %s", error->message);
    if (verdict.status != STATUS_OK)
        convict(judge, seat, batch, verdict.failed_input, NULL, verdict.status,
                *verdict.reason ? verdict.reason : "the checker refuses its answer");
    return true;
}

/* One of the `earlier` seats whose very same answers the same check has accepted; or NULL. */
static const struct seat *accepted_alike(const struct batch *batch, struct seats earlier,
                                         const struct seat *seat)
{
    for (struct seat **other = earlier.items; other < earlier.items + earlier.count; other++)
        if (seat_is_live(*other) && same_blocks(&(*other)->answers, &seat->answers) &&
            checking_origin(batch->problem, *other) == checking_origin(batch->problem, seat))
            return *other;
    return NULL;
}

bool rule_by_check(struct judge *judge, struct seats seats, struct error *error)
{
    const struct batch *const batch = judge->batch;
    for (size_t index = 0; index < seats.count; index++) {
        struct seat *const seat = seats.items[index];
        /* Where the inputs repeat, answers that have been accepted need not be checked again. */
        const uint64_t hash = batch->repeated ? hash_blocks(&seat->answers, batch->inputs.edition) : 0;
        if (hash != 0 && hash == seat->accepted)
            continue;
        seat->accepted = hash;
        const struct seat *const alike = accepted_alike(batch, (struct seats){index, seats.items}, seat);
        const double start = judge->environment->now();
        if (alike)
            seat->attempt.metrics[METRIC_SCORE] = alike->attempt.metrics[METRIC_SCORE];
        else if (!check(judge, seat, error))
            return false;
        judge->seconds =
            fmax(judge->seconds, (judge->environment->now() - start) / (double)batch->inputs.count);
    }
    return true;
}
