/* Whatever either map's reader accepts, it must write and read back, and every implementation must replay. */
#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_input(const struct problem *problem, struct text text)
{
    struct buffer instance = {0};
    struct error error;
    if (problem->read(text, &instance, &error)) {
        assert_round_trip(problem, &instance);
        assert_implementations_agree(problem, &instance);
    } else {
        assert_true(error.line > 0);
        assert_null(strpbrk(error.message, "\n\r\t\033"));
    }
    buffer_free(&instance);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_input(registry_problem("hash-map"), text_of((const char *)data, size));
    try_input(registry_problem("ordered-map"), text_of((const char *)data, size));
    return 0;
}
