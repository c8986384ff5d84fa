/* Whatever either reader of answers accepts must be written as text that both read as the same answer. */
#include "impl/core/registry.h"
#include "tests/support/test.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool take_answer(struct text text, bool printed, struct buffer *answer)
{
    const struct problem *const forklift = registry_problem("forklift");
    struct error error;
    answer->size = 0;
    const bool taken = printed ? forklift->find_answer(&text, NULL, NULL, answer, &error)
                               : forklift->read_answer(&text, NULL, answer, &error);
    assert_true(text.at <= text.end);
    assert_true(taken || !strpbrk(error.message, "\n\r\t\033"));
    return taken;
}

static void assert_reads_back(const struct buffer *answer)
{
    char line[32] = "";
    FILE *const stream = fmemopen(line, sizeof line, "w");
    assert_non_null(stream);
    registry_problem("forklift")->write_answer(answer, stream);
    assert_int_equal(fclose(stream), 0);
    struct buffer again = {0};
    for (int printed = 0; printed <= 1; printed++)
        assert_true(take_answer(text_of(line, strlen(line)), printed, &again) &&
                    buffer_equal(answer, &again));
    buffer_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer answer = {0};
    for (int printed = 0; printed <= 1; printed++)
        if (take_answer(text_of((const char *)data, size), printed, &answer))
            assert_reads_back(&answer);
    buffer_free(&answer);
    return 0;
}
