/* The shapes through RACE. */
#include "cranebench.h"
#include "shapes.h"

static uint64_t shaped(const uint8_t *in, size_t size)
{
    uint64_t key = 0;
    for (size_t at = 0; at < size && at < sizeof key; at++)
        key = key << 8 | in[at];
    return shaped_call(key);
}

RACE(shaped);
