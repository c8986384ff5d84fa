/* Judging where one answer is right: by the reference where that is quick, and else by agreement. */
#include "bench/race/judge/answers.h"
#include "bench/race/judge/dispute.h"
#include "bench/race/judge/experts.h"

#include <fnmatch.h>

static bool any_confirm_each_other(const struct judge *judge, struct seats seats)
{
    for (size_t index = 1; index < seats.count; index++)
        for (size_t earlier = 0; earlier < index; earlier++)
            if (confirm_each_other(judge, seats.items[earlier]->entry->code, seats.items[index]->entry->code))
                return true;
    return false;
}

/* Takes an expert's answers as right. The reference's prove nothing about its own code. */
static void hold_against(struct judge *judge, struct seats seats, const struct bundle *right)
{
    const struct batch *const batch = judge->batch;
    for (size_t index = 0; index < seats.count; index++) {
        struct seat *const seat = seats.items[index];
        const size_t input = first_difference(judge, batch, &seat->answers, right);
        if (input != SIZE_MAX)
            convict(judge, seat, batch, input, answers_to(batch, right, input), STATUS_WRONG,
                    differs_from_reference(judge));
    }
    for (size_t index = 0; index < seats.count; index++)
        judge->reference_is_confirmed |= seat_is_live(seats.items[index]) &&
                                         !is_reference(batch->problem, seats.items[index]->entry->code);
    if (!judge->reference_is_confirmed)
        judge->doubt = "it is the reference, and no other code confirms its answers";
}

/* The reference may take a share of the time that the user's code takes. Built-ins of two designs that agree
 * need no more than the check on the first inputs. */
static bool ask_while_in_credit(struct judge *judge, struct seats seats, const struct bundle **right,
                                struct error *error)
{
    static const double share = 0.1;
    const double inputs = (double)judge->batch->inputs.count;
    for (size_t index = 0; index < seats.count; index++)
        if (seat_is_users(seats.items[index]))
            judge->credit += share * seats.items[index]->attempt.cost * inputs;
    if (!has_answered(&judge->reference, judge->batch) && judge->reference_seconds * inputs > judge->credit)
        return true;
    const bool done = ask_reference(judge, judge->batch, judge->routine_timeout, right, error);
    judge->credit -= judge->reference_seconds * inputs;
    return done;
}

/* For seats that agree, but are no evidence for each other: asks a witness, or else the reference. The list
 * has room for the witness. */
static bool seek_confirmation(struct judge *judge, struct seats seats, struct error *error)
{
    const struct bundle *right = NULL;
    if (!ask_witness(judge, seats, &right, error))
        return false;
    if (right && judge->trusts_witness && !seat_is_users(&judge->witness.seat)) {
        judge->reference_is_confirmed = true;
        hold_against(judge, seats, right);
        return true;
    }
    if (right) {
        seats.items[seats.count++] = &judge->witness.seat;
        if (!settle_disputes(judge, &seats, error))
            return false;
        if (seats.count == 0 || seat_is_live(&judge->witness.seat))
            return true;
        right = NULL;
    }
    if (judge->reference_seconds <= judge->last_resort_timeout &&
        !ask_reference(judge, judge->batch, judge->last_resort_timeout, &right, error))
        return false;
    if (right)
        hold_against(judge, seats, right);
    else if (has_reference(judge))
        judge->doubt = "neither the reference nor another design could finish to confirm its answer";
    else
        judge->doubt = judge->batch->problem->same_output
                           ? "nothing confirms its answer: add a --reference or another program"
                           : "no other value of the sweep confirms its answer";
    return true;
}

static bool is_program(const struct seat *seat)
{
    return !seat->entry->code->implementation;
}

bool rule_by_comparison(struct judge *judge, struct seats seats, struct error *error)
{
    const struct bundle *right = NULL;
    /* A user's problem whose code forgets to answer would otherwise call anything right. */
    if (!judge->batch->problem->origin->shipped && !first_seat_where(seats, is_program) &&
        !first_seat_where(seats, seat_has_answered))
        judge->doubt = "every answer is empty, so nothing shows that the work was done";
    if (!ask_while_in_credit(judge, seats, &right, error))
        return false;
    if (right) {
        hold_against(judge, seats, right);
        return true;
    }
    if (!settle_disputes(judge, &seats, error))
        return false;
    const bool are_confirmed = any_confirm_each_other(judge, seats);
    judge->reference_is_confirmed |= are_confirmed;
    if (are_confirmed || seats.count == 0)
        return true;
    const double start = judge->environment->now();
    const bool done = seek_confirmation(judge, seats, error);
    if (!judge->doubt)
        judge->seconds = (judge->environment->now() - start) / (double)judge->batch->inputs.count;
    return done;
}

bool rule_by_outputs(struct judge *judge, struct seats seats, struct error *error)
{
    struct arena *const arena = judge->environment->arena;
    const bool done = rule_by_comparison(judge, seats, error);
    /* A test's stored answer may rightly be empty. */
    const bool has_stored_answers = has_reference(judge) && !judge->reference.entry.code->command;
    if (!has_stored_answers && first_seat_where(seats, is_program) &&
        !first_seat_where(seats, seat_has_answered))
        judge->doubt = "it prints nothing that could be compared";
    /* A pipeline succeeds even if its first command is not found. Only a confirmed output rules that out. */
    for (size_t index = 0; judge->doubt && index < seats.count; index++) {
        struct seat *const seat = seats.items[index];
        if (seat_is_live(seat) &&
            fnmatch("*sh: *: ?(command )not found\n*", seat->attempt.errors, FNM_EXTMATCH) == 0)
            convict(judge, seat, judge->batch, seat->attempt.failed_input, NULL, STATUS_CRASHED,
                    format(arena, "the shell could not run a part of it: %s",
                           last_lines(arena, seat->attempt.errors)));
    }
    return done;
}
