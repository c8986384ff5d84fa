#include "bench/race/judge/judge.h"

#include "bench/race/judge/answers.h"
#include "bench/race/judge/experts.h"

#include <math.h>

static bool rule_by_nobody(struct judge *judge, struct seats seats __attribute__((unused)),
                           struct error *error __attribute__((unused)))
{
    judge->doubt = judge->environment->choices->unchecked ? "answers are not checked (--unchecked)"
                                                          : "a benchmark's answers are not checked";
    return true;
}

/* The first function of a RACE is its reference. But where that function is raced with several values of
 * --vary, the first value is no more likely to be right than another. */
static bool is_reference_swept(const struct listed_problem *listed, const struct choices *choices)
{
    const struct candidate *const candidate = listed->origin->candidate;
    return listed->problem->baseline_is_reference && choices->varied.count > 0 && candidate &&
           candidate->labels.count > 0 &&
           (choices->implementations.count == 0 ||
            names_hold(&choices->implementations, listed->problem->baseline));
}

void judge_open(struct judge *judge, const struct environment *environment, struct batch *batch)
{
    static ruling *const rules[] = {
        [JUDGED_BY_COMPARISON] = rule_by_comparison, [JUDGED_BY_CHECK] = rule_by_check,
        [JUDGED_BY_OUTPUTS] = rule_by_outputs,       [JUDGED_BY_MAJORITY] = rule_by_majority,
        [JUDGED_BY_REMARK] = rule_by_remark,         [JUDGED_BY_COMMAND] = rule_by_command,
        [JUDGED_BY_NOBODY] = rule_by_nobody};
    const struct choices *const choices = environment->choices;
    const bool votes = is_reference_swept(batch->problem, choices);
    const enum judging judging = choices->unchecked ? JUDGED_BY_NOBODY
                                 : votes            ? JUDGED_BY_MAJORITY
                                                    : batch->problem->judging;
    *judge = (struct judge){environment,
                            batch,
                            rules[judging],
                            .credit = INFINITY,
                            .routine_timeout = fmin(1, choices->timeout),
                            .last_resort_timeout = choices->timeout};
    if (batch->problem->reference && !votes)
        expert_open(environment, &judge->reference, batch->problem->reference);
}

void judge_close(struct judge *judge)
{
    seat_close(&judge->reference.seat);
    seat_close(&judge->witness.seat);
}

/* Keeps copies of the input and of the answers, and returns the reason with what they show. */
static const char *keep_evidence(const struct judge *judge, struct seat *seat, const struct batch *batch,
                                 size_t input, const struct buffer *right, const char *reason)
{
    struct arena *const arena = judge->environment->arena;
    struct evidence *const evidence = &seat->evidence;
    const size_t each = batch_answers(batch);
    struct error difference;
    evidence->input = keep_blocks(arena, &batch->inputs.blocks[input], 1);
    /* One that crashed may have answered only some of the variants. */
    if (seat->answers.count > input * each) {
        evidence->actual_count = smaller(each, seat->answers.count - input * each);
        evidence->actual =
            keep_blocks(arena, answers_to(batch, &seat->answers, input), evidence->actual_count);
    }
    if (right) {
        evidence->expected_count = each;
        evidence->expected = keep_blocks(arena, right, each);
    }
    if (right && evidence->actual_count == each && !has_checker(batch->problem) &&
        !same_answers(judge, batch, input, evidence->actual, right, &difference) && *difference.message)
        reason = format(arena, "%s: %s", reason, difference.message);
    const size_t place = source_place(batch->source, evidence->input);
    return place == SIZE_MAX ? reason : format(arena, "%s: %s", batch->source->input_names[place], reason);
}

void convict(struct judge *judge, struct seat *seat, const struct batch *batch, size_t input,
             const struct buffer *right, enum status status, const char *reason)
{
    struct arena *const arena = judge->environment->arena;
    const bool was_warming_up = seat->attempt.status != STATUS_OK && seat->attempt.while_warming;
    const struct bundle *const inputs = was_warming_up ? &batch->warm_ups : &batch->inputs;
    seat->evidence = (struct evidence){.output = seat->attempt.output, .errors = seat->attempt.errors};
    /* A batch may be solved several times over. */
    seat->attempt.failed_input = input %= or_else(inputs->count, 1);
    if (status != STATUS_SKIPPED && inputs->count > 0) {
        if (was_warming_up)
            seat->evidence.input = keep_blocks(arena, &inputs->blocks[input], 1);
        else
            reason = keep_evidence(judge, seat, batch, input, right, reason);
    }
    /* One that only missed the profile's shorter limit may still finish as a witness. */
    if (status != STATUS_TIMEOUT || seat->timeout >= judge->environment->choices->timeout)
        names_add(arena, &judge->dismissed, seat->entry->code->name);
    judge->reference_is_confirmed &= !status_is_fault(status);
    seat_fail(seat, status, reason);
}
