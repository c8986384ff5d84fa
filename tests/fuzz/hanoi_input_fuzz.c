/* Whatever the reader accepts, it must write and read back, and every implementation must sort. */
#include "tests/impl/hanoi/towers.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct problem *const hanoi = hanoi_problem();
    const char *const bytes = (const char *)data;
    struct buffer instance = {0};
    struct error error;
    if (hanoi->read(text_of(bytes, size), &instance, &error)) {
        assert_round_trip(hanoi, &instance);
        assert_implementations_agree(hanoi, &instance);
        /* A stream's reader may see only the first lines, and must not call them invalid. */
        for (size_t end = 0; end < size; end++) {
            instance.size = 0;
            if (bytes[end] == '\n' && !hanoi->read(text_of(bytes, end + 1), &instance, &error))
                assert_int_equal(error.kind, ERROR_CUT_SHORT);
        }
    } else {
        assert_null(strpbrk(error.message, "\n\r\t\033"));
    }
    buffer_free(&instance);
    return 0;
}
