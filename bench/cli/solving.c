#include "bench/cli/solving.h"

#include "bench/base/input.h"
#include "bench/worker/pulse.h"

static bool read_instance(struct text text, void *context, struct error *error)
{
    struct answers *const answers = context;
    answers->instance.size = 0;
    const bool done = HOOK(answers->problem, read)(text, &answers->instance, error);
    pulse_enter("");
    return done;
}

bool answers_open(struct answers *answers, const struct problem *problem, const char *variant,
                  const char *path, struct error *error)
{
    *answers = (struct answers){.problem = problem};
    unsigned index = 0;
    if (!find_variant(problem, variant, &index, error))
        return false;
    answers->variants = variant_range(problem, index);
    return input_read_for(problem, path, read_instance, answers, error);
}

void answers_free(struct answers *answers)
{
    buffer_free(&answers->instance);
    for (size_t index = 0; index < MOST_VARIANTS; index++)
        buffer_free(&answers->items[index]);
}

struct task answers_task(const struct answers *answers, unsigned index)
{
    return (struct task){answers->instance.data, answers->variants.first + index};
}

bool solve_here(const struct implementation *implementation, const struct answers *answers, unsigned index,
                struct buffer *answer, struct error *error)
{
    const struct task task = answers_task(answers, index);
    const char *const declined = implementation->declines ? HOOK(implementation, declines)(&task) : NULL;
    if (declined)
        return refuse(error, "%s cannot take this input: %s", implementation->name, declined);
    pulse_enter(implementation->solve == answers->problem->reference ? "reference" : "solve");
    const enum outcome outcome = implementation_solve(implementation, task.instance, task.variant, answer);
    if (outcome == ANSWER_TOO_LARGE)
        return refuse(error, "the answer of %s would pass the limit for %s; choose another implementation",
                      implementation->name, answers->problem->name);
    if (outcome == LENGTH_PAST_ROOM)
        return refuse(error, "%s returned a length past the room of its output", implementation->name);
    return outcome == SOLVED || refuse_memory(error);
}
