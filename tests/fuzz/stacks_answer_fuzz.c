/* An answer that is read or found stands in the text. */
#include "tests/impl/stacks/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer instance = generated_from("tall", &(struct recipe){4, {2 + size % 4, 0, 9}}, 0);
    struct buffer answer = {0};
    for (unsigned from_program = 0; from_program < 2; from_program++) {
        struct text text = text_of((const char *)data, size);
        struct error error;
        for (unsigned variant = 0; variant < 2; variant++) {
            const struct task task = {instance.data, variant, NULL, 1 - variant};
            answer.size = 0;
            if (from_program ? stacks_find_answer(&text, &task, NULL, &answer, &error)
                             : stacks_read_answer(&text, &task, &answer, &error))
                require(answer.size > 0 && memmem(data, size, answer.data, answer.size));
            else
                require(!strpbrk(error.message, "\n\r\033"));
        }
    }
    buffer_free(&answer);
    buffer_free(&instance);
    return 0;
}
