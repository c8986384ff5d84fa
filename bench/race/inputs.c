#include "bench/race/inputs.h"

#include "bench/base/hash.h"

#include <math.h>
#include <stdlib.h>

/* Two inputs that share a bit are taken for one, which only costs an input. */
enum { SEEN_BITS = 1 << 23, TURN_INDEXES = 1 << 16, WARM_UP_INDEXES = TURN_INDEXES / 2 };

struct sieve {
    struct supply *supply;
    uint64_t first; /* the index of the first new block */
    size_t kept;
    bool notes_indexes;
};

static uint64_t bit_of(const struct buffer *input)
{
    return hash_bytes(input->data, input->size, 0) % SEEN_BITS;
}

static bool is_unseen(void *supply, size_t place __attribute__((unused)), const struct buffer *input)
{
    const uint64_t bit = bit_of(input);
    return !(((const struct supply *)supply)->seen[bit / 8] >> bit % 8 & 1);
}

/* From now on it has been seen. */
static bool is_new(void *context, size_t place, const struct buffer *input)
{
    struct sieve *const sieve = context;
    const uint64_t bit = bit_of(input);
    uint8_t *const byte = &sieve->supply->seen[bit / 8];
    const uint8_t before = *byte;
    *byte |= (uint8_t)(1 << bit % 8);
    if (*byte != before && sieve->notes_indexes)
        sieve->supply->indexes[sieve->kept++] = sieve->first + place;
    return *byte != before;
}

static bool draw_new(struct supply *supply, const struct environment *environment,
                     const struct source *source, struct draw draw, struct batch *batch, struct bundle *into,
                     struct error *error)
{
    const double start = environment->now();
    bundle_clear(into);
    if (!source->fill(environment, source, draw, into, error) ||
        !bundle_filter(into, is_new,
                       &(struct sieve){supply, draw.first, .notes_indexes = into == &batch->inputs}, error))
        return false;
    if (into == &batch->inputs)
        supply->seconds = (environment->now() - start) / (double)draw.count;
    return true;
}

bool supply_first(struct supply *supply, const struct environment *environment, struct batch *batch,
                  size_t count, struct error *error)
{
    const struct source *const source = batch->source;
    if (!supply->seen && !(supply->seen = calloc(SEEN_BITS / 8, 1)))
        return refuse_memory(error);
    const double start = environment->now();
    bundle_clear(&batch->inputs);
    if (!source->fill(environment, source, (struct draw){batch->size, 0, or_else(source->count, count)},
                      &batch->inputs, error))
        return false;
    supply->seconds = (environment->now() - start) / (double)batch->inputs.count;
    for (size_t index = 0; index < batch->inputs.count; index++)
        is_new(&(struct sieve){supply}, index, &batch->inputs.blocks[index]);
    batch->repeated |= source->count > 0;
    supply->distinct = or_else(source->count, supply->distinct);
    return true;
}

/* For inputs that repeat: others from the first workload. The same size is best, since it uses the same
 * classes of the allocator; a workload that makes only the race's own inputs there gets the next size. */
static bool draw_stand_ins(struct supply *supply, const struct environment *environment, struct batch *batch,
                           struct draw draw, struct error *error)
{
    enum { LARGEST = 1 << 16 };
    const struct listed_problem *const problem = batch->problem;
    const struct source source =
        problem->workload_count > 0 ? workload_source(problem, problem->workloads) : *batch->source;
    const size_t same = smaller(or_else(draw.size, 1), LARGEST);
    const size_t sizes[] = {same, same > 1 ? same - 1 : 2};
    for (size_t tries = 0; tries < 2 && source.count == 0 && batch->warm_ups.count == 0; tries++) {
        draw.size = sizes[tries];
        if (check_size(problem->problem, draw.size, error) &&
            !(source.fill(environment, &source, draw, &batch->warm_ups, error) &&
              bundle_filter(&batch->warm_ups, is_unseen, supply, error)))
            return false;
    }
    return true;
}

/* Where making one is slow they are smaller: the heap is touched anyway, and any size warms the code. */
bool supply_warm_ups(struct supply *supply, const struct environment *environment, struct batch *batch,
                     size_t turn, size_t count, struct error *error)
{
    static const double quick_seconds = 1e-3;
    const struct draw draw = {(size_t)ceil((double)batch->size * fmin(1, quick_seconds / supply->seconds)),
                              turn * TURN_INDEXES + WARM_UP_INDEXES, count};
    bundle_clear(&batch->warm_ups);
    if (count == 0)
        return true;
    if (batch->repeated)
        return draw_stand_ins(supply, environment, batch, draw, error);
    return !check_size(batch->problem->problem, draw.size, error) ||
           draw_new(supply, environment, batch->source, draw, batch, &batch->warm_ups, error);
}

bool supply_round(struct supply *supply, const struct environment *environment, struct batch *batch,
                  size_t turn, size_t count, struct error *error)
{
    enum { TRIES = 4 };
    const struct source *const source = batch->source;
    struct draw draw = {batch->size, turn * TURN_INDEXES, count};
    bundle_clear(&batch->warm_ups);
    for (size_t tries = 1; !batch->repeated; tries++, draw.first += count) {
        if (!draw_new(supply, environment, source, draw, batch, &batch->inputs, error))
            return false;
        if (batch->inputs.count > count / 2) {
            supply->distinct += batch->inputs.count;
            break;
        }
        batch->repeated = tries == TRIES || count >= TRIES;
    }
    /* Too few exist to go round, so they need differ only within a round. A lone input is kept as it is. */
    if (batch->repeated && source->count == 0 && !supply->is_fixed) {
        memset(supply->seen, 0, SEEN_BITS / 8);
        draw.count = count > TRIES ? count : TRIES;
        if (!draw_new(supply, environment, source, draw, batch, &batch->inputs, error))
            return false;
        supply->is_fixed = batch->inputs.count == 1;
        supply->distinct =
            supply->is_fixed ? 1 : (size_t)fmax((double)supply->distinct, (double)batch->inputs.count);
    }
    return true;
}

void supply_close(struct supply *supply)
{
    free(supply->seen);
}
