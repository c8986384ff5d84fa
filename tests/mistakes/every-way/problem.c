#include "gen/workload.h"
#include "mistakes.h"

struct instance {
    size_t size;
    uint8_t bytes[];
};

static bool generate(const struct recipe *recipe, struct random *random, struct buffer *buffer)
{
    struct instance *const instance = buffer_extend(buffer, sizeof *instance + recipe->size);
    if (!instance)
        return false;
    instance->size = recipe->size;
    for (size_t at = 0; at < recipe->size; at++)
        instance->bytes[at] = (uint8_t)random_word(random);
    return true;
}

#define SOLVER(job)                                                                                          \
    static enum outcome solve_##job(const struct task *task, struct buffer *answer)                          \
    {                                                                                                        \
        if (!buffer_reserve(answer, task->instance->size + 1))                                               \
            return OUT_OF_MEMORY;                                                                            \
        answer->size = job(task->instance->bytes, task->instance->size, answer->data);                       \
        return SOLVED;                                                                                       \
    }                                                                                                        \
    IMPLEMENTATION(.problem = "letters", .name = #job, .solve = solve_##job);
EACH_JOB(SOLVER)

PROBLEM(.name = "letters", .reference = solve_plain);
WORKLOAD(.problem = "letters", .name = "random", .generate = generate);
