/* Three ways to count the bits that are set.
 *
 *     cranebench run --with examples/bits.c
 */
#include "cranebench.h"

#include <string.h>

static uint64_t by_bit(const uint8_t *in, size_t size)
{
    uint64_t count = 0;
    for (size_t i = 0; i < size; i++)
        for (unsigned byte = in[i]; byte != 0; byte >>= 1)
            count += byte & 1;
    return count;
}

static uint64_t by_table(const uint8_t *in, size_t size)
{
    static const uint8_t in_nibble[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    uint64_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += (uint64_t)in_nibble[in[i] & 15] + in_nibble[in[i] >> 4];
    return count;
}

static uint64_t by_word(const uint8_t *in, size_t size)
{
    uint64_t count = 0;
    for (uint64_t word; size >= sizeof word; in += sizeof word, size -= sizeof word) {
        memcpy(&word, in, sizeof word);
        count += (uint64_t)__builtin_popcountll(word);
    }
    return count + by_table(in, size);
}

RACE(by_bit, by_table, by_word);
