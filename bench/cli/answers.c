#include "bench/cli/answers.h"

#include "bench/base/input.h"

bool answers_open(struct answers *answers, const struct problem *problem, const char *variant,
                  const char *path, struct error *error)
{
    *answers = (struct answers){.problem = problem};
    unsigned index = 0;
    if (!find_variant(problem, variant, &index, error))
        return false;
    answers->variants = variant_range(problem, index);
    return input_read_instance(path, problem, &answers->instance, error);
}

void answers_free(struct answers *answers)
{
    buffer_free(&answers->instance);
    for (size_t index = 0; index < MOST_VARIANTS; index++)
        buffer_free(&answers->of_variant[index]);
}

bool solve_here(const struct implementation *implementation, const struct answers *answers, unsigned variant,
                struct buffer *answer, struct error *error)
{
    const enum outcome outcome =
        implementation_solve(implementation, answers->instance.data, variant, answer);
    if (outcome == ANSWER_TOO_LARGE)
        return refuse(error, "the answer of %s would pass the limit for %s; choose another implementation",
                      implementation->name, answers->problem->name);
    return outcome == SOLVED || refuse_memory(error);
}

void print_answer(const struct problem *problem, const struct buffer *answer, FILE *stream)
{
    if (problem->write_answer) {
        problem->write_answer(answer, stream);
    } else if (answer->size == sizeof(uint64_t)) {
        write_number_answer(answer, stream);
    } else {
        for (size_t index = 0; index < answer->size; index++)
            fprintf(stream, "%02x", ((const uint8_t *)answer->data)[index]);
        fputc('\n', stream);
    }
}
