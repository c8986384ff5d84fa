#include "bench/race/judge/answers.h"

#include "bench/base/hash.h"
#include "bench/kinds/tests/words.h"

#include <math.h>

static bool is_close(double first, double second, double tolerance)
{
    return first == second || (isnan(first) && isnan(second)) ||
           (isfinite(first) && isfinite(second) &&
            fabs(first - second) <= tolerance * fmax(1, fmin(fabs(first), fabs(second))));
}

static bool same_answer(const struct judge *judge, const struct buffer *input, const struct buffer *actual,
                        const struct buffer *expected, struct error *difference)
{
    const struct listed_problem *const listed = judge->batch->problem;
    const double tolerance = judge->environment->choices->tolerance;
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

bool same_answers(const struct judge *judge, const struct batch *batch, size_t input,
                  const struct buffer *actual, const struct buffer *expected, struct error *difference)
{
    *difference->message = '\0';
    for (size_t variant = 0; variant < batch_answers(batch); variant++)
        if (!same_answer(judge, &batch->inputs.blocks[input], &actual[variant], &expected[variant],
                         difference))
            return false;
    return true;
}

size_t first_difference(const struct judge *judge, const struct batch *batch, const struct bundle *first,
                        const struct bundle *second)
{
    struct error difference;
    for (size_t input = 0; first != second && input < batch->inputs.count; input++)
        if (!same_answers(judge, batch, input, answers_to(batch, first, input),
                          answers_to(batch, second, input), &difference))
            return input;
    return SIZE_MAX;
}

uint64_t hash_blocks(const struct bundle *bundle, uint64_t previous)
{
    for (size_t index = 0; index < bundle->count; index++)
        previous = hash_bytes(bundle->blocks[index].data, bundle->blocks[index].size, previous);
    return previous;
}
