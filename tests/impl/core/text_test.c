#include "tests/support/test.h"
#include "tests/support/texts.h"

TEST(every_line_end_counts_once)
{
    struct text text = text_from("a\r\nb\rc\nd");
    for (uint64_t number = 1; number <= 4; number++) {
        const struct text line = text_take_line(&text);
        assert_int_equal(line.line, number);
        assert_int_equal(line.end - line.at, 1);
    }
    assert_true(text_ended(&text));
}

TEST(unicode_spaces_are_blanks)
{
    struct text text = text_from("\xEF\xBB\xBF\xC2\xA0\xA0\xE3\x80\x80\t x");
    assert_int_equal(text_skip_blank(&text), 0);
    assert_int_equal(text_skip_blank(&text), 1);
    text_skip_blanks(&text);
    assert_int_equal(*text.at, 'x');
}

TEST(numbers_saturate)
{
    struct text text = text_from("18446744073709551617 ");
    uint64_t value = 0;
    assert_true(text_take_number(&text, &value));
    assert_true(value == UINT64_MAX);
    assert_false(text_take_number(&text, &value));
}

TEST(titles_begin_with_a_letter_of_any_script)
{
    struct text text = text_from("\n# one\n입력\nÉtape\n\n  → 3\n");
    assert_int_equal(text_skip_title(&text, NULL), 3);
    assert_int_equal(text.line, 6);
    assert_int_equal(*text.at, ' ');
}

TEST(excerpts_are_short_and_printable)
{
    assert_string_equal(text_excerpt(text_from("a\x1B[0m\xFF한\nb")).text, "'a\\x1B[0m\\xFF한'");
    assert_string_equal(text_excerpt(text_from("0123456789012345678901234567890123456789X")).text,
                        "'0123456789012345678901234567890123456789...'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_counts_once),
        cmocka_unit_test(unicode_spaces_are_blanks),
        cmocka_unit_test(numbers_saturate),
        cmocka_unit_test(titles_begin_with_a_letter_of_any_script),
        cmocka_unit_test(excerpts_are_short_and_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
