/* Judging by the problem's own `check`. */
#include "bench/base/hash.h"
#include "bench/kinds/rules.h"
#include "bench/race/judge/judge.h"

/* A value of --vary may change the format that a function writes, so each has its own RACE_CHECK asked. */
static const struct origin *checking_origin(const struct listed_problem *problem, const struct code *code)
{
    const bool is_fellow = code->origin && code->origin->as_typed == problem->origin->as_typed;
    return problem->problem->byte_answers && is_fellow ? code->origin : problem->origin;
}

static bool check(struct judge *judge, struct seat *seat, struct error *error)
{
    struct batch *const batch = judge->batch;
    struct order order = {job_about(JOB_CHECK, batch->problem->problem->name, NULL), &batch->inputs,
                          &seat->answers};
    order.job.variant = batch->variant;
    struct attempt verdict = empty_attempt();
    if (rules_ask(judge->environment, checking_origin(batch->problem, seat->entry->code), &order, &verdict,
                  error))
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

/* Where the inputs repeat, an answer that has been accepted need not be checked again. */
static uint64_t hash_of_round(const struct batch *batch, const struct seat *seat)
{
    uint64_t hash = batch->inputs.edition;
    for (size_t index = 0; batch->repeated && index < seat->answers.count; index++)
        hash = hash_bytes(seat->answers.blocks[index].data, seat->answers.blocks[index].size, hash);
    return batch->repeated ? hash : 0;
}

bool rule_by_checker(struct judge *judge, struct seat *const *seats, size_t count, struct error *error)
{
    for (size_t index = 0; index < count; index++) {
        const uint64_t hash = hash_of_round(judge->batch, seats[index]);
        if (hash != 0 && hash == seats[index]->accepted)
            continue;
        seats[index]->accepted = hash;
        size_t alike = 0;
        while (alike < index &&
               !(seat_is_live(seats[alike]) && same_blocks(&seats[alike]->answers, &seats[index]->answers)))
            alike++;
        const double start = judge->environment->now();
        if (alike < index)
            seats[index]->attempt.metrics[METRIC_SCORE] = seats[alike]->attempt.metrics[METRIC_SCORE];
        else if (!check(judge, seats[index], error))
            return false;
        const double seconds = (judge->environment->now() - start) / (double)judge->batch->inputs.count;
        judge->seconds = seconds > judge->seconds ? seconds : judge->seconds;
    }
    return true;
}
