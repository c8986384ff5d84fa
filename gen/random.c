#include "gen/random.h"

#include <Random123/philox.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the low half of each 64-bit number comes first");

enum { BLOCK_WORDS = sizeof(philox4x64_ctr_t) / sizeof(uint32_t), BLOCKS = RANDOM_BATCH / BLOCK_WORDS };

struct random random_seeded(uint64_t seed, uint64_t stream)
{
    return (struct random){.key = seed, .stream = stream};
}

void random_refill(struct random *random)
{
    const philox4x64_key_t key = {{random->key, random->stream}};
    const uint64_t first = random->counter;
    for (uint64_t index = 0; index < BLOCKS; index++) {
        const philox4x64_ctr_t block = philox4x64(((philox4x64_ctr_t){{first + index}}), key);
        for (size_t part = 0; part < BLOCK_WORDS / 2; part++) {
            const uint64_t pair = block.v[part];
            memcpy(random->batch + index * BLOCK_WORDS + 2 * part, &pair, sizeof pair);
        }
    }
    random->counter += BLOCKS;
    random->unused = RANDOM_BATCH;
}
