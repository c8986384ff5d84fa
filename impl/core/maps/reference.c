/* The reference, which uses no map: it sorts the keys of all the steps to give each its rank, and then keeps
 * values in an array by rank, with a bit for each rank that is held.
 */
#include "impl/core/maps/rules.h"

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS, LEVELS = 5 };

struct use {
    uint64_t word;
    size_t step;
};

/* A bit of one level says whether a word of the level below has any set. Five cover 2^30 ranks. */
struct held_ranks {
    size_t count;
    uint64_t *levels[LEVELS];
};

static int compare_strings(const void *first, const void *second, void *pool)
{
    return string_compare(key_string(pool, ((const struct use *)first)->word),
                          key_string(pool, ((const struct use *)second)->word));
}

/* Six passes of a radix sort, so the result is back in `uses`. */
static void sort_integers(struct use *uses, struct use *spare, size_t count)
{
    for (unsigned shift = 0; shift < 64; shift += DIGIT_BITS) {
        uint32_t starts[DIGITS + 1] = {0};
        for (size_t index = 0; index < count; index++)
            starts[(uses[index].word >> shift) % DIGITS + 1]++;
        for (size_t digit = 0; digit < DIGITS; digit++)
            starts[digit + 1] += starts[digit];
        for (size_t index = 0; index < count; index++)
            spare[starts[(uses[index].word >> shift) % DIGITS]++] = uses[index];
        struct use *const sorted = spare;
        spare = uses;
        uses = sorted;
    }
}

static bool rank_keys(const struct trace *trace, struct episode episode, uint32_t *ranks)
{
    struct use *const uses = malloc((2 * (episode.end - episode.first) + 1) * sizeof *uses);
    if (!uses)
        return false;
    size_t count = 0;
    for (size_t step = episode.first; step < episode.end; step++)
        if (trace->verbs[step] < VERB_SUM)
            uses[count++] = (struct use){trace->keys[step], step - episode.first};
    const bool strings = trace->kind == KEYS_STRINGS;
    if (strings)
        qsort_r(uses, count, sizeof *uses, compare_strings, (void *)trace->pool);
    else
        sort_integers(uses, uses + count, count);
    uint32_t rank = 0;
    for (const struct use *use = uses; use < uses + count; use++) {
        if (use > uses)
            rank +=
                strings ? compare_strings(use - 1, use, (void *)trace->pool) != 0 : use[-1].word != use->word;
        ranks[use->step] = rank;
    }
    free(uses);
    return true;
}

static void set_held(struct held_ranks *held, size_t rank, bool is_held)
{
    held->count += (size_t)is_held - (held->levels[0][rank / 64] >> rank % 64 & 1);
    for (size_t level = 0; level < LEVELS; level++, rank /= 64) {
        uint64_t *const word = &held->levels[level][rank / 64];
        *word = (*word & ~(UINT64_C(1) << rank % 64)) | (uint64_t)is_held << rank % 64;
        is_held = *word != 0;
    }
}

/* The least set bit of a level from `bit` on, or SIZE_MAX. */
static size_t next_held(const struct held_ranks *held, size_t level, size_t bit) // NOLINT(misc-no-recursion)
{
    const uint64_t rest = held->levels[level][bit / 64] >> bit % 64;
    if (rest)
        return bit + (size_t)__builtin_ctzll(rest);
    const size_t word = level + 1 < LEVELS ? next_held(held, level + 1, bit / 64 + 1) : SIZE_MAX;
    return word == SIZE_MAX ? word : word * 64 + (size_t)__builtin_ctzll(held->levels[level][word]);
}

static uint64_t scan(const struct held_ranks *held, const uint64_t *values, size_t rank, uint64_t limit)
{
    uint64_t sum = 0;
    for (; limit > 0 && (rank = next_held(held, 0, rank)) != SIZE_MAX; limit--)
        sum += values[rank++];
    return sum;
}

/* Returns what the step adds to the sum. */
static uint64_t play(enum verb verb, size_t rank, uint64_t value, struct held_ranks *held, uint64_t *values)
{
    const uint64_t before = values[rank];
    switch (verb) {
    case VERB_GET:
        return before;
    case VERB_PUT:
        set_held(held, rank, true);
        values[rank] = value;
        return 0;
    case VERB_COUNT:
        set_held(held, rank, true);
        return ++values[rank];
    case VERB_ERASE:
        set_held(held, rank, false);
        values[rank] = 0;
        return before;
    case VERB_NEXT:
        return scan(held, values, rank, 1);
    case VERB_SCAN:
        return scan(held, values, rank, value);
    case VERB_SUM:
        return scan(held, values, 0, UINT64_MAX);
    default:
        return 0;
    }
}

static bool simulate_episode(const struct trace *trace, struct episode episode, struct totals *totals,
                             uint64_t *operations)
{
    const size_t length = episode.end - episode.first;
    const size_t level_words = length / 64 + 2;
    uint32_t *const ranks = calloc(length + 1, sizeof *ranks);
    uint64_t *const values = calloc(length + 1 + LEVELS * level_words, sizeof *values);
    const bool fits = ranks && values && rank_keys(trace, episode, ranks);
    struct held_ranks held = {0};
    for (size_t level = 0; fits && level < LEVELS; level++)
        held.levels[level] = values + length + 1 + level * level_words;
    for (size_t step = episode.first; fits && step < episode.end; step++) {
        const enum verb verb = trace->verbs[step];
        totals->sum += play(verb, ranks[step - episode.first], trace->values[step], &held, values);
        if (step >= episode.timed)
            *operations += verb == VERB_SUM ? held.count : 1;
    }
    totals->held += held.count;
    free(values);
    free(ranks);
    return fits;
}

bool map_simulate(const struct trace *trace, struct totals *totals, uint64_t *operations)
{
    *totals = (struct totals){0};
    *operations = 0;
    for (size_t index = 0; index < trace->episode_count; index++)
        if (!simulate_episode(trace, trace->episodes[index], totals, operations))
            return false;
    return true;
}

enum outcome map_reference(const struct task *task, struct buffer *answer)
{
    const struct trace trace = trace_of(task->instance);
    struct totals totals;
    uint64_t operations = 0;
    return map_simulate(&trace, &totals, &operations) && buffer_append(answer, &totals, sizeof totals)
               ? SOLVED
               : OUT_OF_MEMORY;
}
