#include "bench/race/inputs.h"

#include "bench/base/hash.h"

#include <math.h>

enum { ROUND_INDEXES = 1 << 24, FIRST_WARM_UP = ROUND_INDEXES / 2 };

uint64_t first_index_of_round(size_t round)
{
    /* A workload may vary its shape with the last bits of the index, so those differ from round to round too.
     */
    return (round + 1) * ROUND_INDEXES + round;
}

uint64_t hash_blocks(const struct bundle *bundle, uint64_t previous)
{
    for (size_t index = 0; index < bundle->count; index++)
        previous = hash_bytes(bundle->blocks[index].data, bundle->blocks[index].size, previous);
    return previous;
}

bool draw_inputs(struct racing *racing, uint64_t first, size_t count, struct error *error)
{
    const struct environment *const environment = racing->environment;
    struct batch *const batch = &racing->batch;
    const struct source *const source = batch->source;
    if (source->count > 0 && batch->inputs.count > 0)
        return true;
    const double start = environment->now();
    bundle_clear(&batch->inputs);
    const bool done = source->fill(environment, source,
                                   source->count > 0 ? (struct draw){batch->size, 0, source->count}
                                                     : (struct draw){batch->size, first, count},
                                   &batch->inputs, error);
    racing->drawing_seconds = source->count > 0 ? 0 : (environment->now() - start) / (double)count;
    return done;
}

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

/* Others from the first workload. The same size is best, since it uses the same classes of the allocator; a
 * workload that makes only the race's own inputs there gets the next size. */
static bool draw_stand_ins(struct racing *racing, size_t count, struct error *error)
{
    enum { LARGEST = 1 << 20, MOST_ITEMS = 1 << 16 };
    struct batch *const batch = &racing->batch;
    const struct listed_problem *const problem = batch->problem;
    const struct source source =
        problem->workload_count > 0 ? workload_source(problem, problem->workloads) : *batch->source;
    const size_t same = smaller(or_else(batch->size, 1), LARGEST);
    const size_t sizes[] = {same, same > 1 ? same - 1 : 2};
    bundle_clear(&batch->warm_ups);
    for (size_t tries = 0; tries < 2 && source.count == 0 && batch->warm_ups.count == 0; tries++) {
        const struct draw draw = {sizes[tries], FIRST_WARM_UP, smaller(count, MOST_ITEMS / same + 1)};
        if (check_size(problem->problem, draw.size, error) &&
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
    const struct source *const source = batch->source;
    const size_t affordable = (size_t)fmax(1, fmin((double)count, most_seconds / racing->drawing_seconds));
    if (source->count == 0 &&
        !source->fill(racing->environment, source, (struct draw){batch->size, FIRST_WARM_UP, affordable},
                      &batch->warm_ups, error))
        return false;
    batch->repeated = source->count > 0 || repeats_itself(batch);
    return !batch->repeated || count == 0 || draw_stand_ins(racing, count, error);
}
