#include "bench/race/judge/judge.h"

#include "bench/kinds/tests/words.h"
#include "bench/race/judge/experts.h"

#include <math.h>

static bool rule_unchecked(struct judge *judge, struct seat *const *seats __attribute__((unused)),
                           size_t count __attribute__((unused)), struct error *error __attribute__((unused)))
{
    judge->doubt = judge->environment->choices->unchecked ? "answers are not checked (--unchecked)"
                                                          : "a benchmark's answers are not checked";
    return true;
}

void judge_open(struct judge *judge, const struct environment *environment, struct batch *batch)
{
    const double timeout = environment->choices->timeout;
    static ruling *const rules[] = {
        [JUDGED_BY_COMPARISON] = rule_by_comparison, [JUDGED_BY_CHECK] = rule_by_checker,
        [JUDGED_BY_OUTPUTS] = rule_by_outputs,       [JUDGED_BY_MAJORITY] = rule_by_majority,
        [JUDGED_BY_REMARK] = rule_by_remark,         [JUDGED_BY_COMMAND] = rule_by_command,
        [JUDGED_BY_NOBODY] = rule_unchecked};
    *judge =
        (struct judge){environment,
                       batch,
                       rules[environment->choices->unchecked ? JUDGED_BY_NOBODY : batch->problem->judging],
                       .credit = INFINITY,
                       .brief = fmin(1, timeout),
                       .patience = timeout};
    if (batch->problem->reference)
        expert_open(environment, &judge->reference, batch->problem->reference);
}

void judge_close(struct judge *judge)
{
    seat_close(&judge->reference.seat);
    seat_close(&judge->witness.seat);
}

static const struct buffer *keep_answers(struct arena *arena, const struct batch *batch,
                                         const struct bundle *answers, size_t index, size_t *count)
{
    const size_t first = index * batch_answers(batch);
    *count = answers && first < answers->count ? smaller(batch_answers(batch), answers->count - first) : 0;
    return *count > 0 ? keep_blocks(arena, answers->blocks + first, *count) : NULL;
}

static bool is_close(double first, double second, double tolerance)
{
    return first == second || (isnan(first) && isnan(second)) ||
           (isfinite(first) && isfinite(second) &&
            fabs(first - second) <= tolerance * fmax(1, fmin(fabs(first), fabs(second))));
}

/* The difference is left empty where only the problem's own text of the answers could show it. */
static bool same_answer(const struct judge *judge, const struct buffer *input, const struct buffer *actual,
                        const struct buffer *expected, struct error *difference)
{
    const struct listed_problem *const listed = judge->batch->problem;
    const double tolerance = judge->environment->choices->tolerance;
    *difference->message = '\0';
    if (buffer_equal(actual, expected))
        return true;
    if (listed->same_output) {
        const struct word_rules rules = rules_for(listed, input, tolerance);
        return same_words(actual, expected, &rules, difference);
    }
    if (!listed->problem->real_answers || actual->size != expected->size ||
        actual->size % sizeof(double) != 0)
        return listed->problem->byte_answers && same_bytes(actual, expected, difference);
    const double *const values = actual->data;
    const double *const right = expected->data;
    for (size_t index = 0; index < actual->size / sizeof(double); index++)
        if (!is_close(values[index], right[index], fmax(0, tolerance)))
            return refuse(difference, "it gives %.17g in place of %.17g%s", values[index], right[index],
                          rounding_hint(values[index], right[index]).text);
    return true;
}

void convict(struct judge *judge, struct seat *seat, const struct batch *batch, size_t index,
             const struct bundle *right, enum status status, const char *reason)
{
    struct arena *const arena = judge->environment->arena;
    const bool warming = seat->attempt.status != STATUS_OK && seat->attempt.while_warming;
    const struct bundle *const inputs = warming ? &batch->warm_ups : &batch->inputs;
    struct evidence *const evidence = &seat->evidence;
    *evidence = (struct evidence){.output = seat->attempt.output, .errors = seat->attempt.errors};
    seat->attempt.failed_input = index %= or_else(inputs->count, 1);
    if (status != STATUS_SKIPPED && inputs->count > 0) {
        evidence->input = keep_blocks(arena, &inputs->blocks[index], 1);
        evidence->actual =
            keep_answers(arena, batch, warming ? NULL : &seat->answers, index, &evidence->actual_count);
        evidence->expected = keep_answers(arena, batch, right, index, &evidence->expected_count);
        struct error difference;
        if (!has_checker(batch->problem) && evidence->actual && evidence->expected &&
            !same_answer(judge, evidence->input, evidence->actual, evidence->expected, &difference) &&
            *difference.message)
            reason = format(arena, "%s: %s", reason, difference.message);
        const size_t place = source_place(batch->source, evidence->input);
        if (place != SIZE_MAX)
            reason = format(arena, "%s: %s", batch->source->input_names[place], reason);
    }
    /* One that only missed the profile's shorter limit may still finish as a witness. */
    if (status != STATUS_TIMEOUT || seat->timeout >= judge->environment->choices->timeout)
        names_add(arena, &judge->dismissed, seat->entry->code->name);
    judge->reference_has_ally &= !status_is_fault(status);
    seat_fail(seat, status, reason);
}

size_t first_difference(const struct judge *judge, const struct batch *batch, const struct bundle *first,
                        const struct bundle *second)
{
    struct error difference;
    for (size_t index = 0; index < smaller(first->count, second->count); index++)
        if (!same_answer(judge, &batch->inputs.blocks[index / batch_answers(batch)], &first->blocks[index],
                         &second->blocks[index], &difference))
            return index / batch_answers(batch);
    return SIZE_MAX;
}
