#include "impl/core/problem.h"

#include <inttypes.h>
#include <string.h>

unsigned problem_variant_count(const struct problem *problem)
{
    unsigned count = 1;
    while (count < MOST_VARIANTS && problem->variants[count])
        count++;
    return count;
}

void write_number_answer(const struct buffer *answer, FILE *stream)
{
    uint64_t number = 0;
    if (answer->size != sizeof number) {
        fprintf(stream, "(%zu bytes that are not one number)\n", answer->size);
        return;
    }
    memcpy(&number, answer->data, sizeof number);
    fprintf(stream, "%" PRIu64 "\n", number);
}
