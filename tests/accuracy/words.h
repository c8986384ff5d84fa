/* An input of random words, for the problems that measure accuracy. */
#pragma once

#include "gen/workload.h"

struct instance {
    size_t count;
    uint32_t words[];
};

static bool generate(const struct recipe *recipe, struct random *random, struct buffer *buffer)
{
    struct instance *const instance =
        buffer_extend(buffer, sizeof *instance + recipe->size * sizeof(uint32_t));
    if (!instance)
        return false;
    instance->count = recipe->size;
    for (size_t at = 0; at < instance->count; at++)
        instance->words[at] = random_word(random);
    return true;
}
