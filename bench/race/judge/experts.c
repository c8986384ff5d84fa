#include "bench/race/judge/experts.h"

#include "bench/analyse/standings.h"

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

/* Its failure has then been reported as that entry's. */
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
    const bool is_usual = batch->size >= judge->batch->size;
    *answers = NULL;
    if (!batch->problem->reference || (is_usual && judge->reference_at_least >= timeout))
        return true;
    if (!ask_expert(judge->environment, &judge->reference, batch, timeout, answers, error))
        return false;
    if (status_is_fault(attempt->status) && !has_failed_as_entry(judge))
        return refuse(error, "the reference for %s failed: %s", batch->problem->problem->name,
                      attempt->reason);
    if (*answers && is_usual)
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

/* The functions lie in a worker, where only their addresses can be told apart. */
static bool share_functions(const struct code *first, const struct code *second)
{
    return first->implementation && first->origin == second->origin &&
           first->implementation->solve == second->implementation->solve &&
           first->implementation->prepare == second->implementation->prepare;
}

bool confirm_each_other(const struct listed_problem *problem, const struct code *first,
                        const struct code *second)
{
    const bool trusted = !problem->origin->shipped || is_shipped(first) || is_shipped(second) ||
                         first->command || second->command;
    return trusted && !same_text(design_of(first), design_of(second)) && !share_functions(first, second);
}

/* A guess at its time for one input; infinite if it is known to be of no use. */
static double witness_seconds(const struct judge *judge, const struct code *code)
{
    const struct entry *const entry = judge->race ? race_entry(judge->race, code->name, NULL) : NULL;
    if (names_hold(&judge->dismissed, code->name) || !accepts_size(code, judge->batch->size))
        return INFINITY;
    if (!entry)
        return code == recommended_implementation(judge->batch->problem)
                   ? 0
                   : judge->patience / (code->implementation->tuned ? 4 : 2);
    if (entry_has_time(entry))
        return entry_time(entry).middle * 1e-9;
    if (entry->status == STATUS_TIMEOUT)
        return judge->patience;
    return entry->too_slow && entry->estimate_ns > 0 ? entry->estimate_ns * 1e-9 : INFINITY;
}

/* A witness is the last resort, and gets longer than the reference. */
static double timeout_of(const struct judge *judge)
{
    return fmin(2 * judge->patience, judge->environment->choices->timeout);
}

static bool may_witness(const struct judge *judge, const struct code *code, struct seat *const *seats,
                        size_t count)
{
    bool confirms = false;
    for (size_t index = 0; index < count; index++)
        confirms |= confirm_each_other(judge->batch->problem, code, seats[index]->entry->code);
    return confirms && witness_seconds(judge, code) < timeout_of(judge);
}

/* The last one, if it answered; else the quickest by its guess. */
static const struct code *choose_witness(const struct judge *judge, struct seat *const *seats, size_t count)
{
    const struct listed_problem *const problem = judge->batch->problem;
    const struct code *const last = judge->witness.entry.code;
    if (last && judge->witness.question != 0 && may_witness(judge, last, seats, count))
        return last;
    const struct code *best = NULL;
    for (size_t index = 0; index < problem->implementation_count; index++) {
        const struct code *const code = &problem->implementations[index];
        if (may_witness(judge, code, seats, count) &&
            (!best || witness_seconds(judge, code) < witness_seconds(judge, best)))
            best = code;
    }
    return best;
}

static bool call_witness(struct judge *judge, const struct code *code, double timeout,
                         const struct bundle **answers, struct error *error)
{
    if (code != judge->witness.entry.code) {
        seat_close(&judge->witness.seat);
        expert_open(judge->environment, &judge->witness, code);
    }
    return ask_expert(judge->environment, &judge->witness, judge->batch, timeout, answers, error);
}

/* A witness solves every round, so a slow one costs more than a short trial of them all. */
static bool audition(struct judge *judge, struct seat *const *seats, size_t count,
                     const struct bundle **answers, struct error *error)
{
    enum { TIMES_SLOWER = 20 };
    const struct listed_problem *const problem = judge->batch->problem;
    const struct code *const likely = choose_witness(judge, seats, count);
    const double timeout = fmin(timeout_of(judge), fmax(0.05, TIMES_SLOWER * seats[0]->attempt.cost));
    /* One that was skipped in this race has an estimate, and so has each that is slower. */
    if (!likely || (judge->race && race_entry(judge->race, likely->name, NULL)))
        return true;
    bool done = call_witness(judge, likely, timeout, answers, error);
    for (const struct code *code = problem->implementations;
         done && !*answers && code < problem->implementations + problem->implementation_count; code++)
        done = code == likely || !may_witness(judge, code, seats, count) ||
               call_witness(judge, code, timeout, answers, error);
    return done;
}

bool ask_witness(struct judge *judge, struct seat *const *seats, size_t count, const struct bundle **answers,
                 struct error *error)
{
    enum { MOST_TRIES = 3 };
    *answers = NULL;
    if (!judge->witness.entry.code && !audition(judge, seats, count, answers, error))
        return false;
    for (const struct code *code;
         !*answers && judge->failed_witnesses < MOST_TRIES && (code = choose_witness(judge, seats, count));) {
        if (!call_witness(judge, code, timeout_of(judge), answers, error))
            return false;
        if (!*answers) {
            names_add(judge->environment->arena, &judge->dismissed, code->name);
            judge->failed_witnesses++;
        }
    }
    return true;
}
