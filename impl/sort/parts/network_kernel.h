/* Sorts up to NETWORK_KEYS keys in registers, by a fixed network of comparisons.
 *
 * The vectors are the rows of a table that is sorted down its first column, then its second, and so on. Most
 * comparisons are then between two rows, a min and a max, and few cross lanes. A transposition ends it.
 * Every loop has a constant length, so that all of them unroll and their conditions vanish.
 */
#include "impl/core/key_lanes.h"

#define MOST_ROWS 16
#define NETWORK_KEYS ((size_t)MOST_ROWS * LANES)

SPECIALISED void VECTOR(order)(lanes *first, lanes *second)
{
    const lanes least = lanes_min(*first, *second);
    *second = lanes_max(*first, *second);
    *first = least;
}

/* Batcher's odd-even merge sort: runs of `run` rows are merged by comparing at ever shorter distances. */
SPECIALISED void VECTOR(sort_columns)(lanes *table, int row_bits)
{
#pragma GCC unroll 16
    for (int pass = 0; pass < 16; pass++) {
        const int run = 1 << pass / 4;
        const int distance = run >> pass % 4;
#pragma GCC unroll 16
        for (int row = 0; row < MOST_ROWS; row++)
            if (distance > 0 && run < 1 << row_bits && row + distance < 1 << row_bits &&
                (row & distance) == distance % run && (row ^ (row + distance)) < 2 * run)
                VECTOR(order)(&table[row], &table[row + distance]);
    }
}

#if LANES > 1
/* A bitonic merge of each two neighbouring runs of `columns` columns. */
SPECIALISED void VECTOR(merge_columns)(lanes *table, int row_bits, int columns)
{
    const int rows = 1 << row_bits;
#pragma GCC unroll 16
    for (int row = 0; row < MOST_ROWS / 2; row++)
        if (2 * row < rows) {
            const lanes top = table[row];
            const lanes bottom = table[rows - 1 - row];
            table[row] = lanes_exchange(top, lanes_flip(bottom, 2 * columns - 1), columns);
            table[rows - 1 - row] = lanes_exchange(bottom, lanes_flip(top, 2 * columns - 1), columns);
        }
#pragma GCC unroll 16
    for (int distance = 2; distance > 0; distance--)
#pragma GCC unroll 16
        for (int row = 0; row < MOST_ROWS; row++)
            if (distance < columns && row < rows)
                table[row] = lanes_exchange(table[row], lanes_flip(table[row], distance), distance);
#pragma GCC unroll 16
    for (int bit = 3; bit >= 0; bit--)
#pragma GCC unroll 16
        for (int row = 0; row < MOST_ROWS; row++)
            if (bit < row_bits && row < rows && !(row >> bit & 1))
                VECTOR(order)(&table[row], &table[row + (1 << bit)]);
}

/* A perfect shuffle rotates the bits of each key's place by one. */
SPECIALISED void VECTOR(transpose)(lanes *table, int row_bits)
{
    const int rows = 1 << row_bits;
#pragma GCC unroll 16
    for (int bit = 0; bit < 4; bit++) {
        lanes zipped[MOST_ROWS];
#pragma GCC unroll 16
        for (int row = 0; row < MOST_ROWS; row++)
            if (bit < row_bits && row < rows)
                zipped[row] = lanes_zip(table[row / 2], table[(row + rows) / 2], row % 2);
#pragma GCC unroll 16
        for (int row = 0; row < MOST_ROWS; row++)
            if (bit < row_bits && row < rows)
                table[row] = zipped[row];
    }
}
#endif

/* The keys fill more than half of the rows, unless there is only one. */
SPECIALISED void VECTOR(sort_rows)(uint64_t *sorted, const uint64_t *keys, ptrdiff_t count, int row_bits)
{
    const ptrdiff_t rows = 1 << row_bits;
    lanes table[MOST_ROWS];
#pragma GCC unroll 16
    for (ptrdiff_t row = 0; row < MOST_ROWS; row++)
        if (row < rows)
            table[row] = row < rows / 2 ? lanes_load(keys + row * LANES)
                                        : lanes_load_some(keys + row * LANES, count - row * LANES);
    VECTOR(sort_columns)(table, row_bits);
#if LANES > 1
#pragma GCC unroll 16
    for (int bit = 0; bit < 3; bit++)
        if (1 << bit < LANES)
            VECTOR(merge_columns)(table, row_bits, 1 << bit);
    VECTOR(transpose)(table, row_bits);
#endif
#pragma GCC unroll 16
    for (ptrdiff_t row = 0; row < MOST_ROWS; row++) {
        if (row < rows / 2)
            lanes_store(sorted + row * LANES, table[row]);
        else if (row < rows)
            lanes_store_some(sorted + row * LANES, table[row], count - row * LANES);
    }
}

/* `sorted` may be `keys`. */
static void VECTOR(sort_few)(uint64_t *sorted, const uint64_t *keys, size_t count)
{
    if (count > 8 * LANES)
        VECTOR(sort_rows)(sorted, keys, (ptrdiff_t)count, 4);
    else if (count > 4 * LANES)
        VECTOR(sort_rows)(sorted, keys, (ptrdiff_t)count, 3);
    else if (count > 2 * LANES)
        VECTOR(sort_rows)(sorted, keys, (ptrdiff_t)count, 2);
    else if (count > LANES)
        VECTOR(sort_rows)(sorted, keys, (ptrdiff_t)count, 1);
    else
        VECTOR(sort_rows)(sorted, keys, (ptrdiff_t)count, 0);
}
