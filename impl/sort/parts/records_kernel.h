/* A stable quicksort of records, for as long as they have few keys. Words never tie, so sorting those would
 * gain nothing from equal keys. */
#include "impl/sort/parts/quick_kernel.h"

/* Gives the bound that best halves a sample, or the next above its only key. False: it has few ties. */
static bool VECTOR(has_few_keys)(const struct record *records, size_t count, uint64_t *bound)
{
    enum { FEWEST_SAMPLES = 8, MOST_SAMPLES = 128 };
    uint64_t sample[MOST_SAMPLES] = {0};
    const size_t wanted = FEWEST_SAMPLES + count / 32;
    const size_t size = wanted < MOST_SAMPLES ? wanted : MOST_SAMPLES;
    /* Steps of the golden ratio spread evenly, and fall in with no period of the keys. */
    for (size_t at = 0; at < size; at++)
        sample[at] = records[(uint32_t)(at * 0x9E3779B9U) * count >> 32].key;
    VECTOR(sort_without_room)(sample, size);
    size_t ties = 0;
    size_t best = 0;
    for (size_t at = 1; at < size; at++) {
        ties += sample[at] == sample[at - 1];
        best = sample[at] != sample[at - 1] && at * (size - at) > best * (size - best) ? at : best;
    }
    *bound = sample[best] + (best == 0);
    return ties >= size / 4;
}

/* Puts first the records whose keys are below `bound`, and returns their number. They close up where they
 * are, and the others wait in `spare`. To need no branch, a record is written to both and kept in one. */
static size_t VECTOR(split_records)(struct record *records, size_t count, uint64_t bound,
                                    struct record *spare)
{
    size_t lower = 0;
    size_t at = 0;
    for (; LANES > 1 && at + LANES / 2 <= count; at += LANES / 2) {
        const lanes vector = lanes_load(&records[at].payload);
        const unsigned keys_below = lanes_below(vector, lanes_all(bound)) & RECORD_KEY_LANES;
        const unsigned below = keys_below | keys_below >> 1;
        lanes_store(&records[lower].payload, lanes_split(vector, below));
        lanes_store(&spare[at - lower].payload, lanes_split(vector, below ^ ((1U << LANES) - 1)));
        lower += (size_t)__builtin_popcount(keys_below);
    }
    for (; at < count; at++) {
        const struct record record = records[at];
        records[lower] = spare[at - lower] = record;
        lower += record.key < bound;
    }
    memcpy(records + lower, spare, (count - lower) * sizeof *spare);
    return lower;
}

/* `levels_left` bounds the time that misleading samples can waste. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool VECTOR(sort_records)(struct record *records, size_t count, unsigned levels_left)
{
    const struct items items = {RECORD_ITEMS, (char *)records, count};
    uint64_t bound;
    if ((LANES > 1 && count > LANES && VECTOR(in_order)(&records->payload, 2 * count, 2, false)) ||
        sort_if_long_runs(items))
        return true;
    if (levels_left == 0 || !VECTOR(has_few_keys)(records, count, &bound))
        return sort_by_words(items);
    struct record *const spare = malloc(count * sizeof *spare);
    if (!spare)
        return false;
    size_t lower = VECTOR(split_records)(records, count, bound, spare);
    if (lower == 0 || lower == count) /* the sample's only key is the greatest of all */
        lower = VECTOR(split_records)(records, count, bound - 1, spare);
    free(spare);
    return VECTOR(sort_records)(records, lower, levels_left - 1) &&
           VECTOR(sort_records)(records + lower, count - lower, levels_left - 1);
}
