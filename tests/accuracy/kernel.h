/* Work that can be dosed exactly: one function makes 20 passes over its words, or 21 for 5% more. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { PLAIN_PASSES = 20 };

/* Counts the words by their low byte and sums the squares of the counts. No branch depends on the words, so
 * each pass costs the same; and it keeps the core's load and store units busy, so it feels a neighbour's
 * load. */
__attribute__((noinline)) static uint64_t kernel(const uint32_t *words, size_t count, unsigned passes)
{
    uint64_t sum = 0;
    for (unsigned pass = 0; pass < passes; pass++) {
        uint32_t counts[256] = {0};
        for (size_t at = 0; at < count; at++)
            counts[words[at] % 256]++;
        sum = 0;
        for (size_t bucket = 0; bucket < 256; bucket++)
            sum += (uint64_t)counts[bucket] * counts[bucket];
        /* Keeps the compiler from dropping all passes but the last. */
        __asm__ volatile("" : "+r"(sum) : : "memory");
    }
    return sum;
}
