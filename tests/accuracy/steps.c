/* Ten functions of known cost, for `why`. Each makes 20 passes over the input, unless -DPASSES lists other
 * numbers. */
#include "cranebench.h"

#ifndef PASSES
#define PASSES 20, 20, 20, 20, 20, 20, 20, 20, 20, 20
#endif

/* Volatile, so that every build has the same machine code. */
static const volatile unsigned passes[10] = {PASSES};

/* Each multiplication waits for the last, so every pass costs the same. The answer does not depend on the
 * passes. */
#define STEP(number)                                                                                         \
    __attribute__((noinline)) static void step_##number(const uint8_t *in, size_t size)                      \
    {                                                                                                        \
        uint64_t sum = 0;                                                                                    \
        for (unsigned pass = passes[number]; pass > 0; pass--)                                               \
            for (size_t at = 0; at < size; at++)                                                             \
                sum = sum * 0x9e3779b97f4a7c15U + in[at];                                                    \
        __asm__ volatile("" : : "r"(sum));                                                                   \
    }
#define CALL(number) step_##number(in, size);
#define EACH(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9)

EACH(STEP)

static size_t steps(const uint8_t *in, size_t size)
{
    EACH(CALL)
    return size;
}

RACE(steps);
