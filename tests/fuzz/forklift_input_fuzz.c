/* Whatever the reader accepts, it must write and read back, and all implementations must agree on. */
#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The first lines of a good input must never be called invalid: that is all that a stream's reader may see.
 */
static void assert_start_is_not_invalid(const struct problem *forklift, const char *bytes, size_t size)
{
    const char *const last = memrchr(bytes, '\n', size);
    struct buffer instance = {0};
    struct error error;
    if (last && !forklift->read(text_of(bytes, (size_t)(last + 1 - bytes)), &instance, &error))
        assert_int_equal(error.kind, ERROR_CUT_SHORT);
    buffer_free(&instance);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct problem *const forklift = registry_problem("forklift");
    const char *const bytes = (const char *)data;
    struct buffer instance = {0};
    struct error error;
    if (forklift->read(text_of(bytes, size), &instance, &error)) {
        assert_round_trip(forklift, &instance);
        assert_implementations_agree(forklift, &instance);
        assert_start_is_not_invalid(forklift, bytes, size / 2);
        assert_start_is_not_invalid(forklift, bytes, size - 1);
    } else {
        assert_null(strpbrk(error.message, "\n\r\t\033"));
    }
    buffer_free(&instance);
    return 0;
}
