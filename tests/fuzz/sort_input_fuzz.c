/* Whatever the readers of lists and scripts accept must read back as it is written, and be solved by every
 * implementation. */
#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"sort", "priority-queue", "sorted-search", "sequence"};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        const struct problem *const problem = registry_problem(names[index]);
        struct buffer instance = {0};
        struct error error;
        if (problem->read(text_of((const char *)data, size), &instance, &error)) {
            assert_round_trip(problem, &instance);
            assert_implementations_agree(problem, &instance);
        } else {
            assert_true(error.line > 0);
            assert_null(strpbrk(error.message, "\n\r\t\033"));
        }
        buffer_free(&instance);
    }
    return 0;
}
