#include "gen/random.h"

#include <Random123/philox.h>
#include <stddef.h>

struct random random_seeded(uint64_t seed, uint64_t stream)
{
    return (struct random){.key = seed, .stream = stream};
}

void random_refill(struct random *random)
{
    const philox4x64_key_t key = {{random->key, random->stream}};
    for (size_t word = 0; word < RANDOM_BATCH;) {
        const philox4x64_ctr_t block = philox4x64(((philox4x64_ctr_t){{random->counter}}), key);
        random->counter++;
        for (size_t part = 0; part < 4; part++) {
            random->batch[word++] = (uint32_t)block.v[part];
            random->batch[word++] = (uint32_t)(block.v[part] >> 32);
        }
    }
    random->unused = RANDOM_BATCH;
}
