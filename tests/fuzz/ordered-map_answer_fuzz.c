/* An answer that is read or found in any text is two numbers, which read back as they are written. */
#include "impl/core/maps/rules.h"
#include "tests/support/test.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text text = text_of((const char *)data, size);
    struct text output = text;
    struct buffer answer = {0};
    struct buffer again = {0};
    struct error error;
    if (map_read_answer(&text, NULL, &answer, &error) ||
        map_find_answer(&output, NULL, NULL, &answer, &error)) {
        char line[64] = "";
        FILE *const stream = fmemopen(line, sizeof line, "w");
        map_write_answer(&answer, stream);
        fclose(stream);
        text = text_of(line, strlen(line));
        assert_true(map_read_answer(&text, NULL, &again, &error));
        assert_true(buffer_equal(&answer, &again));
    } else {
        assert_null(strpbrk(error.message, "\n\r\t\033"));
    }
    buffer_free(&answer);
    buffer_free(&again);
    return 0;
}
