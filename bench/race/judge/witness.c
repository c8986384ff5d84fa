/* Choosing a witness. It solves every batch of the race, so it should be the quickest that there is. */
#include "bench/analyse/compare.h"
#include "bench/race/judge/experts.h"

#include <math.h>

/* A guess at its time for one input; infinite if it is known to be of no use. */
static double witness_seconds(const struct judge *judge, const struct code *code)
{
    const struct entry *const entry = judge->race ? race_entry(judge->race, code->name, NULL) : NULL;
    if (names_hold(&judge->dismissed, code->name) || !accepts_size(code, judge->batch->size))
        return INFINITY;
    /* Of those that are not in the race, the recommended one is likely to be quickest, and then tuned ones.
     */
    if (!entry)
        return code == recommended_implementation(judge->batch->problem)
                   ? 0
                   : judge->last_resort_timeout / (code->implementation->tuned ? 4 : 2);
    if (entry_has_time(entry))
        return entry_time(entry).middle * 1e-9;
    if (entry->status == STATUS_TIMEOUT)
        return judge->last_resort_timeout;
    return entry->too_slow && entry->estimate_ns > 0 ? entry->estimate_ns * 1e-9 : INFINITY;
}

/* A witness is the last resort, and gets longer than the reference. */
static double timeout_of(const struct judge *judge)
{
    return fmin(2 * judge->last_resort_timeout, judge->environment->choices->timeout);
}

static bool may_witness(const struct judge *judge, const struct code *code, struct seats seats)
{
    bool confirms = false;
    for (size_t index = 0; index < seats.count; index++)
        confirms |= confirm_each_other(judge, code, seats.items[index]->entry->code);
    return confirms && witness_seconds(judge, code) < timeout_of(judge);
}

/* The last one, if it answered; else the quickest by its guess. */
static const struct code *choose_witness(const struct judge *judge, struct seats seats)
{
    const struct listed_problem *const problem = judge->batch->problem;
    const struct code *const last = judge->witness.entry.code;
    if (last && judge->witness.question != 0 && may_witness(judge, last, seats))
        return last;
    const struct code *best = NULL;
    for (size_t index = 0; index < problem->implementation_count; index++) {
        const struct code *const code = &problem->implementations[index];
        if (may_witness(judge, code, seats) &&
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

/* Where nothing is known of their times, gives each a short time limit, until one answers within it. */
static bool try_each_briefly(struct judge *judge, struct seats seats, const struct bundle **answers,
                             struct error *error)
{
    enum { TIMES_SLOWER = 20 };
    const struct listed_problem *const problem = judge->batch->problem;
    const struct code *const likely = choose_witness(judge, seats);
    const double timeout = fmin(timeout_of(judge), fmax(0.05, TIMES_SLOWER * seats.items[0]->attempt.cost));
    /* If the likeliest is in this race, its time is known or predicted. */
    if (!likely || (judge->race && race_entry(judge->race, likely->name, NULL)))
        return true;
    bool done = call_witness(judge, likely, timeout, answers, error);
    for (const struct code *code = problem->implementations;
         done && !*answers && code < problem->implementations + problem->implementation_count; code++)
        done = code == likely || !may_witness(judge, code, seats) ||
               call_witness(judge, code, timeout, answers, error);
    return done;
}

bool ask_witness(struct judge *judge, struct seats seats, const struct bundle **answers, struct error *error)
{
    enum { MOST_TRIES = 3 };
    *answers = NULL;
    if (!judge->witness.entry.code && !try_each_briefly(judge, seats, answers, error))
        return false;
    for (const struct code *code;
         !*answers && judge->failed_witnesses < MOST_TRIES && (code = choose_witness(judge, seats));) {
        if (!call_witness(judge, code, timeout_of(judge), answers, error))
            return false;
        if (!*answers) {
            names_add(judge->environment->arena, &judge->dismissed, code->name);
            judge->failed_witnesses++;
        }
    }
    return true;
}
