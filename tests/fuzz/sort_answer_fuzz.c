/* Any bytes can be written as an answer, and any text is read as one or refused in one printable line. */
#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void assert_written(const struct problem *problem, const struct buffer *answer)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const stream = open_memstream(&text, &size);
    problem->write_answer(answer, stream);
    assert_int_equal(fclose(stream), 0);
    assert_true(size > 0 && text[size - 1] == '\n');
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const inputs[][2] = {{"sort", "2\n1\n"}, {"sort", "b\na\n"}, {"sequence", "1\n"}};
    for (size_t index = 0; index < sizeof inputs / sizeof *inputs; index++) {
        const struct problem *const problem = registry_problem(inputs[index][0]);
        struct buffer instance = instance_from(problem, inputs[index][1]);
        const struct task task = {.instance = instance.data};
        struct text text = text_of((const char *)data, size);
        struct text output = text;
        struct buffer answer = {0};
        struct error error;
        if (problem->read_answer(&text, &task, &answer, &error) ||
            (problem->find_answer && problem->find_answer(&output, &task, NULL, &answer, &error)))
            assert_written(problem, &answer);
        else
            assert_null(strpbrk(error.message, "\n\r\t\033"));
        assert_written(problem, &(const struct buffer){.data = (void *)data, .size = size});
        buffer_free(&answer);
        buffer_free(&instance);
    }
    return 0;
}
