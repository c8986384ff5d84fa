#include "bench/race/warm_ups.h"

#include "bench/kinds/rules.h"
#include "bench/race/inputs.h"

#include <math.h>

enum { FIRST_WARM_UP = ROUND_INDEXES / 2 };

static bool is_among(const struct bundle *bundle, size_t count, const struct buffer *block)
{
    for (size_t index = 0; index < count; index++)
        if (buffer_equal(&bundle->blocks[index], block))
            return true;
    return false;
}

static bool is_not_raced(void *inputs, size_t place __attribute__((unused)), const struct buffer *block)
{
    return !is_among(inputs, ((const struct bundle *)inputs)->count, block);
}

/* Whether most of a few inputs to warm up on had come before. */
static bool repeats_itself(const struct batch *batch)
{
    enum { LOOKED_AT = 32 };
    const size_t count = smaller(LOOKED_AT, batch->warm_ups.count);
    size_t repeats = 0;
    for (size_t index = 0; index < count; index++)
        repeats += is_among(&batch->warm_ups, index, &batch->warm_ups.blocks[index]) ||
                   is_among(&batch->inputs, batch->inputs.count, &batch->warm_ups.blocks[index]);
    return 2 * repeats > count;
}

/* Inputs of another form, such as integers in place of strings, would leave the code that is timed cold. So
 * this takes the first workload whose inputs the problem describes as it does the race's, or else the very
 * first. */
static bool choose_stand_in(struct racing *racing, struct source *chosen, struct error *error)
{
    const struct listed_problem *const listed = racing->batch.problem;
    struct bundle *const sample = &racing->batch.warm_ups;
    *chosen = listed->workload_count > 0 ? workload_source(listed, listed->workloads) : *racing->batch.source;
    for (size_t index = 0; racing->input_form && index < listed->workload_count; index++) {
        const struct source source = workload_source(listed, &listed->workloads[index]);
        const struct draw draw = {typical_size(listed->problem), FIRST_WARM_UP, 1};
        struct order order = {job_about(JOB_FACTS, listed->problem->name, NULL), sample,
                              .out = &racing->facts};
        if (source.workload->workload->verify_only)
            continue;
        bundle_clear(sample);
        bundle_clear(&racing->facts);
        if (!source.fill(racing->environment, &source, draw, sample, error) ||
            !rules_ask(racing->environment, listed->origin, &order, NULL, error))
            return false;
        if (same_text(order.reply.description, racing->input_form)) {
            *chosen = source;
            break;
        }
    }
    return true;
}

/* The race's own size is best, since it uses the same classes of the allocator. A workload that makes only
 * the race's own inputs there gets the next size. */
static bool draw_stand_ins(struct racing *racing, size_t count, struct error *error)
{
    enum { LARGEST = 1 << 20, MOST_ITEMS = 1 << 16 };
    struct batch *const batch = &racing->batch;
    const size_t same = smaller(or_else(batch->size, 1), LARGEST);
    const size_t sizes[] = {same, same > 1 ? same - 1 : 2};
    struct source source;
    if (!choose_stand_in(racing, &source, error))
        return false;
    bundle_clear(&batch->warm_ups);
    for (size_t tries = 0; tries < 2 && source.count == 0 && batch->warm_ups.count == 0; tries++) {
        const struct draw draw = {sizes[tries], FIRST_WARM_UP, smaller(count, MOST_ITEMS / same + 1)};
        if (check_size(batch->problem->problem, draw.size, error) &&
            !(source.fill(racing->environment, &source, draw, &batch->warm_ups, error) &&
              bundle_filter(&batch->warm_ups, is_not_raced, &batch->inputs, error)))
            return false;
    }
    return true;
}

bool draw_warm_ups(struct racing *racing, size_t count, struct error *error)
{
    static const double most_seconds = 8e-3;
    struct batch *const batch = &racing->batch;
    const size_t affordable = (size_t)fmax(1, fmin((double)count, most_seconds / racing->drawing_seconds));
    const struct draw draw = {batch->size, FIRST_WARM_UP, affordable};
    if (!inputs_are_given(racing) &&
        !batch->source->fill(racing->environment, batch->source, draw, &batch->warm_ups, error))
        return false;
    batch->repeated = inputs_are_given(racing) || repeats_itself(batch);
    return !batch->repeated || count == 0 || draw_stand_ins(racing, count, error);
}
