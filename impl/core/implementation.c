#include "impl/core/implementation.h"

#include <string.h>

enum outcome implementation_solve(const struct implementation *implementation,
                                  const struct instance *instance, unsigned variant, struct buffer *answer)
{
    struct task task = {.instance = instance, .variant = variant};
    struct prepared *prepared = NULL;
    enum outcome outcome = implementation->prepare ? implementation->prepare(&task, &prepared) : SOLVED;
    if (outcome != SOLVED)
        return outcome;
    task.prepared = prepared;
    answer->size = 0;
    outcome = implementation->solve(&task, answer);
    if (outcome == SOLVED && implementation->collect)
        outcome = implementation->collect(&task, answer);
    if (implementation->release)
        implementation->release(prepared);
    return outcome;
}

enum outcome answer_number(struct buffer *answer, uint64_t number)
{
    /* This is on the clock, so it makes no call where there is room. */
    const size_t size = answer->size + sizeof number;
    if (size > answer->capacity && !buffer_reserve(answer, size))
        return OUT_OF_MEMORY;
    memcpy((char *)answer->data + answer->size, &number, sizeof number);
    answer->size = size;
    return SOLVED;
}
