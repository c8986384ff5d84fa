#include "impl/core/string_words.h"
#include "tests/support/test.h"

#include <stdlib.h>

/* Each string has a block of its own, so that the sanitizer sees any read outside it. */
TEST(a_word_is_the_bytes_from_its_offset_and_then_zeros)
{
    for (size_t length = 0; length < 30; length++) {
        char *const bytes = calloc(length + 1, 1);
        assert_non_null(bytes);
        for (size_t at = 0; at < length; at++)
            bytes[at] = (char)(0xE0 + at);
        for (size_t offset = 0; offset < 50; offset++) {
            uint64_t expected = 0;
            for (size_t at = offset; at < offset + 8; at++)
                expected = expected << 8 | (at < length ? 0xE0 + at : 0);
            assert_int_equal(string_sorting_word((struct string_key){bytes, length}, offset), expected);
        }
        free(bytes);
    }
}

TEST(shared_bytes_end_at_a_difference_or_the_limit)
{
    const struct string_key whole = {"interchangeable", 15};
    assert_int_equal(string_shared_bytes(whole, (struct string_key){"interchanging", 13}, 0, 15), 10);
    assert_int_equal(string_shared_bytes(whole, (struct string_key){"interchanging", 13}, 3, 9), 9);
    assert_int_equal(string_shared_bytes(whole, (struct string_key){"inter", 5}, 0, 15), 5);
    assert_int_equal(string_shared_bytes(whole, (struct string_key){"outer", 5}, 0, 15), 0);
    assert_int_equal(string_shared_bytes(whole, whole, 2, 15), 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_is_the_bytes_from_its_offset_and_then_zeros),
        cmocka_unit_test(shared_bytes_end_at_a_difference_or_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
