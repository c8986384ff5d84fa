/* Two quick functions that do the same, for a default gate. */
#include "cranebench.h"

#define HASH(name)                                                                                           \
    static uint64_t name(const uint8_t *in, size_t size)                                                     \
    {                                                                                                        \
        uint64_t sum = 0;                                                                                    \
        for (size_t at = 0; at < size; at++)                                                                 \
            sum = sum * 31 + in[at];                                                                         \
        return sum;                                                                                          \
    }

HASH(old)
HASH(new)

RACE(old, new);
