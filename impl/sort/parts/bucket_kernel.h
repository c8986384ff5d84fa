/* Sorts a range that fits the cache in one pass, if its keys are spread about evenly. After a few partitions,
 * those of most inputs are.
 *
 * A key's place between the least and the greatest picks a bucket, which gets about BUCKET_KEYS keys. The
 * buckets are the columns of a table. So one network of comparisons between whole rows sorts a bucket in
 * every lane, and nothing crosses lanes until the keys are written back.
 */
#include "impl/sort/parts/partition_kernel.h"

#define BUCKET_KEYS 9
#define FEWEST_BUCKETED_KEYS (8 * NETWORK_KEYS) /* fewer do not repay the setting up */

static void VECTOR(sort_without_room)(uint64_t *keys, size_t count);

struct VECTOR(buckets) {
    size_t count;
    uint64_t least;
    uint64_t scale;  /* buckets for each 2^64 values */
    size_t row_keys; /* an odd number of cache lines, so that a column does not crowd one set of the cache */
    uint64_t *table; /* MOST_ROWS rows, padded with the greatest key */
    uint32_t *sizes;
    uint64_t *spilt; /* the keys that found their columns full: at most an eighth of all */
};

SPECIALISED size_t VECTOR(bucket_of)(const struct VECTOR(buckets) buckets, uint64_t key)
{
    return (size_t)((__uint128_t)(key - buckets.least) * buckets.scale >> 64);
}

/* Returns the least key. `*span`: how far above it the greatest is. */
SPECIALISED uint64_t VECTOR(measure)(const uint64_t *keys, size_t count, uint64_t *span)
{
    lanes least = lanes_load(keys + count - LANES);
    lanes greatest = least;
    for (size_t first = 0; first + LANES < count; first += LANES) {
        least = lanes_min(least, lanes_load(keys + first));
        greatest = lanes_max(greatest, lanes_load(keys + first));
    }
    uint64_t ends[2 * LANES];
    lanes_store(ends, least);
    lanes_store(ends + LANES, greatest);
    VECTOR(sort_few)(ends, ends, 2 * LANES);
    *span = ends[2 * LANES - 1] - ends[0];
    return ends[0];
}

/* Counts the pairs in a sample that share a bucket, and allows half as many again as even keys would have. */
SPECIALISED bool VECTOR(look_even)(const struct VECTOR(buckets) buckets, const uint64_t *keys, size_t count)
{
    enum { STRIDE = 23 };
    memset(buckets.sizes, 0, buckets.count * sizeof *buckets.sizes);
    size_t pairs = 0;
    for (size_t at = 0; at < count; at += STRIDE)
        pairs += buckets.sizes[VECTOR(bucket_of)(buckets, keys[at])]++;
    const size_t expected = count * BUCKET_KEYS / (2 * STRIDE * STRIDE);
    return pairs <= expected + expected / 2 + 2;
}

/* False: too many keys spill. */
// NOLINTNEXTLINE(misc-no-recursion)
SPECIALISED bool VECTOR(fill_buckets)(const struct VECTOR(buckets) buckets, const uint64_t *keys,
                                      size_t count)
{
    for (size_t at = 0; at < MOST_ROWS * buckets.row_keys; at += LANES)
        lanes_store(buckets.table + at, lanes_all(UINT64_MAX));
    memset(buckets.sizes, 0, buckets.count * sizeof *buckets.sizes);
    size_t spilt = 0;
#pragma GCC unroll 4
    for (size_t at = 0; at < count; at++) {
        const uint64_t key = keys[at];
        const size_t bucket = VECTOR(bucket_of)(buckets, key);
        const size_t row = buckets.sizes[bucket]++;
        if (__builtin_expect(row < MOST_ROWS, true))
            buckets.table[row * buckets.row_keys + bucket] = key;
        else if (spilt < count / 8)
            buckets.spilt[spilt++] = key;
        else
            return false;
    }
    /* This puts each bucket's spilt keys together, in the buckets' order. */
    VECTOR(sort_without_room)(buckets.spilt, spilt);
    return true;
}

/* For a bucket that has spilt, or whose padding would pass the end of the range. */
// NOLINTNEXTLINE(misc-no-recursion)
SPECIALISED void VECTOR(write_alone)(struct VECTOR(buckets) * buckets, size_t bucket, uint64_t *sorted)
{
    const size_t size = buckets->sizes[bucket];
    for (size_t row = 0; row < size; row++)
        sorted[row] = row < MOST_ROWS ? buckets->table[row * buckets->row_keys + bucket] : *buckets->spilt++;
    VECTOR(sort_without_room)(sorted, size);
}

/* Sorts LANES buckets, and returns where their keys end. Each is written with its padding, which the next
 * one overwrites. */
// NOLINTNEXTLINE(misc-no-recursion)
SPECIALISED uint64_t *VECTOR(write_buckets)(struct VECTOR(buckets) * buckets, size_t first, uint64_t *sorted,
                                            const uint64_t *end)
{
    lanes rows[MOST_ROWS];
#pragma GCC unroll 16
    for (size_t row = 0; row < MOST_ROWS; row++)
        rows[row] = lanes_load(&buckets->table[row * buckets->row_keys + first]);
    VECTOR(sort_columns)(rows, __builtin_ctz(MOST_ROWS));
#if LANES > 1
#pragma GCC unroll 16
    for (size_t row = 0; row < MOST_ROWS; row += LANES)
        VECTOR(transpose)(rows + row, __builtin_ctz(LANES));
#endif
#pragma GCC unroll 16
    for (size_t lane = 0; lane < LANES; lane++) {
        const size_t size = buckets->sizes[first + lane];
        if (__builtin_expect(size <= MOST_ROWS && end - sorted >= MOST_ROWS, true)) {
#pragma GCC unroll 16
            for (size_t row = 0; row < MOST_ROWS; row += LANES)
                lanes_store(sorted + row, rows[row + lane]);
        } else {
            VECTOR(write_alone)(buckets, first + lane, sorted);
        }
        sorted += size;
    }
    return sorted;
}

/* False: the keys are too uneven, and are left as they were. */
// NOLINTNEXTLINE(misc-no-recursion)
__attribute__((noinline)) static bool VECTOR(sort_by_buckets)(uint64_t *keys, size_t count, uint64_t *room)
{
    struct VECTOR(buckets) buckets = {.count = (count / BUCKET_KEYS / LANES + 1) * LANES, .table = room};
    uint64_t span;
    buckets.least = VECTOR(measure)(keys, count, &span);
    if (span < buckets.count)
        return false;
    buckets.scale = (uint64_t)(((__uint128_t)buckets.count << 64) / ((__uint128_t)span + 1));
    buckets.row_keys = ((buckets.count + 7) / 8 | 1) * 8;
    buckets.sizes = (uint32_t *)(room + MOST_ROWS * buckets.row_keys);
    buckets.spilt = (uint64_t *)(buckets.sizes + buckets.row_keys);
    if (!VECTOR(look_even)(buckets, keys, count) || !VECTOR(fill_buckets)(buckets, keys, count))
        return false;
    uint64_t *sorted = keys;
    for (size_t first = 0; first < buckets.count; first += LANES)
        sorted = VECTOR(write_buckets)(&buckets, first, sorted, keys + count);
    return true;
}
