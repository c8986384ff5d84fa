/* Judging where one answer is right: by the reference where that is quick, and else by agreement. */
#include "bench/race/judge/dispute.h"
#include "bench/race/judge/experts.h"

#include <fnmatch.h>

/* Drops the seats that have failed, and returns how many are left. */
static size_t keep_live(struct seat **seats, size_t count)
{
    size_t kept = 0;
    for (size_t index = 0; index < count; index++)
        if (seat_is_live(seats[index]))
            seats[kept++] = seats[index];
    return kept;
}

static bool are_independent(const struct judge *judge, struct seat *const *seats, size_t count)
{
    for (size_t index = 0; index < count * count; index++)
        if (confirm_each_other(judge->batch->problem, seats[index / count]->entry->code,
                               seats[index % count]->entry->code))
            return true;
    return false;
}

static void hold_against(struct judge *judge, struct seat *const *seats, size_t count,
                         const struct bundle *right)
{
    for (size_t index = 0; index < count; index++) {
        const size_t wrong = first_difference(judge, judge->batch, &seats[index]->answers, right);
        if (wrong != SIZE_MAX)
            convict(judge, seats[index], judge->batch, wrong, right, STATUS_WRONG, NOT_THE_RIGHT_ANSWER);
    }
}

/* After hold_against with the reference's answers, which prove nothing about its own code. */
static void doubt_self_confirmation(struct judge *judge, struct seat *const *seats, size_t count)
{
    for (size_t index = 0; index < count; index++)
        judge->reference_has_ally |=
            seat_is_live(seats[index]) && !is_reference(judge->batch->problem, seats[index]->entry->code);
    if (!judge->reference_has_ally)
        judge->doubt = "it is the reference, and no other code confirms its answers";
}

/* Leaves `*count` parties, who all agree. */
static bool settle_all(struct judge *judge, struct seat **parties, size_t *count, struct error *error)
{
    for (size_t other = 1; other < *count; other++) {
        const size_t input =
            first_difference(judge, judge->batch, &parties[0]->answers, &parties[other]->answers);
        if (input == SIZE_MAX)
            continue;
        if (!settle_dispute(judge, parties, *count, input, error))
            return false;
        *count = keep_live(parties, *count);
        other = 0;
    }
    return true;
}

static bool ask_while_in_credit(struct judge *judge, struct seat *const *seats, size_t count,
                                const struct bundle **right, struct error *error)
{
    static const double share = 0.1;
    const double inputs = (double)judge->batch->inputs.count;
    /* Built-ins of two designs that agree need no more than the first inputs' check. */
    for (size_t index = 0; index < count; index++)
        judge->credit +=
            is_shipped(seats[index]->entry->code) ? 0 : share * seats[index]->attempt.cost * inputs;
    if (!has_answered(&judge->reference, judge->batch) && judge->reference_seconds * inputs > judge->credit)
        return true;
    const bool done = ask_reference(judge, judge->batch, judge->brief, right, error);
    judge->credit -= judge->reference_seconds * inputs;
    return done;
}

/* For seats that agree, but are no evidence for each other. `parties` has room for a witness. */
static bool seek_confirmation(struct judge *judge, struct seat **parties, size_t count, struct error *error)
{
    const double start = judge->environment->now();
    const struct bundle *answers = NULL;
    if (!ask_witness(judge, parties, count, &answers, error))
        return false;
    if (answers && !(judge->hurried && is_shipped(judge->witness.entry.code))) {
        parties[count++] = &judge->witness.seat;
        if (!settle_all(judge, parties, &count, error))
            return false;
        answers = NULL;
        count = seat_is_live(&judge->witness.seat) ? 0 : count;
    }
    if (!answers && count > 0 && judge->reference_seconds <= judge->patience &&
        !ask_reference(judge, judge->batch, judge->patience, &answers, error))
        return false;
    if (answers) {
        judge->reference_has_ally |= answers == &judge->witness.seat.answers;
        hold_against(judge, parties, count, answers);
        doubt_self_confirmation(judge, parties, count);
    } else if (count > 0) {
        judge->doubt = judge->batch->problem->reference
                           ? "neither the reference nor another design could finish to confirm its answer"
                           : "nothing confirms its answer: add a --reference or another program";
    }
    judge->seconds =
        judge->doubt ? 0 : (judge->environment->now() - start) / (double)judge->batch->inputs.count;
    return true;
}

/* A user's problem whose code forgets to answer would otherwise call anything right. */
static bool have_never_answered(const struct judge *judge, struct seat *const *seats, size_t count)
{
    bool silent = !judge->batch->problem->origin->shipped;
    for (size_t index = 0; index < count; index++)
        silent &= seats[index]->entry->code->implementation && seats[index]->answer_bytes == 0;
    return silent;
}

bool rule_by_comparison(struct judge *judge, struct seat *const *seats, size_t count, struct error *error)
{
    const struct bundle *right = NULL;
    if (have_never_answered(judge, seats, count))
        judge->doubt = "every answer is empty, so nothing shows that the work was done";
    if (!ask_while_in_credit(judge, seats, count, &right, error))
        return false;
    if (right) {
        hold_against(judge, seats, count, right);
        doubt_self_confirmation(judge, seats, count);
        return true;
    }
    struct seat **const parties = NEW(judge->environment->arena, struct seat *, count + 1);
    memcpy((void *)parties, (const void *)seats, count * sizeof(struct seat *));
    if (!settle_all(judge, parties, &count, error))
        return false;
    const bool independent = are_independent(judge, parties, count);
    judge->reference_has_ally |= independent;
    return count == 0 || independent || seek_confirmation(judge, parties, count, error);
}

bool rule_by_outputs(struct judge *judge, struct seat *const *seats, size_t count, struct error *error)
{
    const bool done = rule_by_comparison(judge, seats, count, error);
    const struct code *const reference = judge->batch->problem->reference;
    bool silent = !reference || reference->command;
    for (size_t index = 0; index < count; index++)
        silent &= seats[index]->answer_bytes == 0;
    if (silent)
        judge->doubt = "it prints nothing that could be compared";
    /* A pipeline succeeds without its first command, and then nothing else shows that the work was not done.
     */
    for (size_t index = 0; judge->doubt && index < count; index++)
        if (seat_is_live(seats[index]) &&
            fnmatch("*sh: *: ?(command )not found\n*", seats[index]->attempt.errors, FNM_EXTMATCH) == 0)
            convict(judge, seats[index], judge->batch, seats[index]->attempt.failed_input, NULL,
                    STATUS_CRASHED,
                    format(judge->environment->arena, "the shell could not run a part of it: %s",
                           last_lines(judge->environment->arena, seats[index]->attempt.errors)));
    return done;
}
