#include "bench/race/judge/experts.h"

#include <math.h>

void expert_open(const struct environment *environment, struct expert *expert, const struct code *code)
{
    *expert = (struct expert){unmeasured_entry(
        code->name, environment->allocator_count > 0 ? environment->allocators[0]->name : "")};
    expert->entry.code = code;
    expert->entry.runner = natural_runner(code);
    expert->seat = seat_for(environment, &expert->entry);
}

static uint64_t question_of(const struct batch *batch)
{
    return batch->inputs.edition * (ALL_VARIANTS + 1) + batch->variant;
}

bool has_answered(const struct expert *expert, const struct batch *batch)
{
    return expert->question == question_of(batch);
}

bool ask_expert(const struct environment *environment, struct expert *expert, struct batch *batch,
                double timeout, const struct bundle **answers, struct error *error)
{
    struct seat *const seat = &expert->seat;
    *answers = NULL;
    seat->timeout = timeout;
    if (!has_answered(expert, batch) &&
        !expert->entry.runner->solve(environment, seat, batch, TO_WITNESS, error))
        return false;
    if (seat->attempt.status == STATUS_OK &&
        seat->answers.count == batch->inputs.count * batch_answers(batch))
        *answers = &seat->answers;
    expert->question = *answers ? question_of(batch) : 0;
    return true;
}

bool is_reference(const struct listed_problem *listed, const struct code *code)
{
    const struct problem *const problem = listed->problem;
    if (code->command)
        return listed->reference && same_text(code->command, or_empty(listed->reference->command));
    return code->origin == listed->origin && !is_shipped(code) &&
           (code->implementation->solve == problem->reference ||
            (problem->baseline_is_reference && same_text(code->implementation->name, problem->baseline)));
}

/* Whether the reference's code has failed as an entry too, and so has been reported already. */
static bool has_failed_as_entry(const struct judge *judge)
{
    const struct listed_problem *const problem = judge->batch->problem;
    bool failed = false;
    for (size_t index = 0; index < problem->implementation_count; index++)
        failed |= is_reference(problem, &problem->implementations[index]) &&
                  names_hold(&judge->dismissed, problem->implementations[index].name);
    return failed;
}

bool ask_reference(struct judge *judge, struct batch *batch, double timeout, const struct bundle **answers,
                   struct error *error)
{
    const struct attempt *const attempt = &judge->reference.seat.attempt;
    /* What is known of its time holds for the judge's own size, and not for a dispute's smaller inputs. */
    const bool is_full_size = batch->size >= judge->batch->size;
    *answers = NULL;
    if (!has_reference(judge) || (is_full_size && judge->reference_at_least >= timeout))
        return true;
    if (!ask_expert(judge->environment, &judge->reference, batch, timeout, answers, error))
        return false;
    if (status_is_fault(attempt->status) && !has_failed_as_entry(judge))
        return refuse(error, "the reference for %s failed: %s", batch->problem->problem->name,
                      attempt->reason);
    if (*answers && is_full_size)
        judge->reference_seconds = attempt->cost;
    if (!*answers)
        judge->reference_at_least = attempt->status == STATUS_TIMEOUT ? timeout : INFINITY;
    return true;
}

static const char *design_of(const struct code *code)
{
    if (code->command)
        return code->command;
    return code->implementation->design ? code->implementation->design : code->implementation->name;
}

static const char *folder_of(const struct code *code)
{
    return code->candidate ? or_empty(code->candidate->folder) : "";
}

/* The functions lie in a worker, where only their addresses can be told apart. */
static bool share_functions(const struct code *first, const struct code *second)
{
    return first->implementation && first->origin == second->origin &&
           first->implementation->solve == second->implementation->solve &&
           first->implementation->prepare == second->implementation->prepare;
}

bool confirm_each_other(const struct judge *judge, const struct code *first, const struct code *second)
{
    /* Two of a user's files may well share a mistake, so on a built-in problem they need a built-in. */
    if (judge->batch->problem->origin->shipped && !is_shipped(first) && !is_shipped(second) &&
        !first->command && !second->command)
        return false;
    /* Without a reference, other builds of the same code are all that there is: values of a sweep, or
     * revisions. */
    if (!has_reference(judge) &&
        (first->origin != second->origin || !same_text(folder_of(first), folder_of(second))))
        return true;
    return !same_text(design_of(first), design_of(second)) && !share_functions(first, second);
}

struct source generating_source(const struct source *source)
{
    const struct listed_problem *const problem = source->problem;
    return source->count > 0 && problem->workload_count > 0 ? workload_source(problem, problem->workloads)
                                                            : *source;
}
