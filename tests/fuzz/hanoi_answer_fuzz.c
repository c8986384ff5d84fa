/* A plan that either reader accepts must be written as text that reads the same, and the checker and the
 * writer must cope with any bytes as a plan. */
#include "tests/impl/hanoi/towers.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool reads_back(const struct task *task, const struct buffer *answer)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *const stream = open_memstream(&bytes, &size);
    assert_non_null(stream);
    hanoi_problem()->write_answer(answer, stream);
    assert_int_equal(fclose(stream), 0);
    struct text text = text_of(bytes, size);
    struct buffer again = {0};
    struct error error;
    const bool same =
        hanoi_problem()->read_answer(&text, task, &again, &error) && buffer_equal(answer, &again);
    buffer_free(&again);
    free(bytes);
    return same;
}

static bool is_valid(const struct task *task, const struct buffer *answer)
{
    uint64_t score = 0;
    struct error error;
    const bool valid = hanoi_problem()->check(task, answer, &score, &error);
    assert_true(!valid || score == answer->size);
    return valid;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct problem *const hanoi = hanoi_problem();
    struct buffer instance = instance_from(hanoi, "3\n2 3 1\n");
    const struct task task = {.instance = instance.data};
    struct buffer answer = {0};
    for (int printed = 0; printed <= 1; printed++) {
        struct text text = text_of((const char *)data, size);
        struct error error;
        answer.size = 0;
        if (printed ? hanoi->find_answer(&text, &task, NULL, &answer, &error)
                    : hanoi->read_answer(&text, &task, &answer, &error))
            assert_true(reads_back(&task, &answer));
        else
            assert_null(strpbrk(error.message, "\n\r\t\033"));
    }

    answer.size = 0;
    assert_true(buffer_append(&answer, data, size));
    const bool valid = is_valid(&task, &answer);
    assert_true(reads_back(&task, &answer) || !valid);
    buffer_free(&answer);
    buffer_free(&instance);
    return 0;
}
