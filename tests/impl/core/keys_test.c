#include "impl/core/keys.h"

#include "gen/random.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

#include <inttypes.h>
#include <stdlib.h>

static void assert_reads(const char *text, enum key_kind kind, const char *expected)
{
    struct keys keys = {0};
    struct error error;
    if (!keys_read_list(text_from(text), &keys, &error))
        fail_msg("%s: %s", text, error.message);
    char joined[256] = "";
    FILE *const stream = fmemopen(joined, sizeof joined, "w");
    for (size_t index = 0; index < keys_count(&keys); index++) {
        key_write(keys.kind, keys.pool.data, ((const uint64_t *)keys.words.data)[index], stream);
        fputc('|', stream);
    }
    fclose(stream);
    assert_string_equal(joined, expected);
    assert_int_equal(keys.kind, kind);
    keys_free(&keys);
}

static void assert_refuses(struct text text, uint64_t line, const char *part)
{
    struct keys keys = {0};
    struct error error;
    assert_false(keys_read_list(text, &keys, &error));
    assert_int_equal(error.line, line);
    assert_contains(error.message, part);
    keys_free(&keys);
}

TEST(integers_fit_one_type)
{
    assert_reads("0\n18446744073709551615", KEYS_UNSIGNED, "0|18446744073709551615|");
    assert_reads("-9223372036854775808\n9223372036854775807\n", KEYS_SIGNED,
                 "-9223372036854775808|9223372036854775807|");
    assert_reads("\xEF\xBB\xBF 5\xC2\xA0\r\n\r\n\t6 \r7\n\x1A", KEYS_UNSIGNED, "5|6|7|");
}

TEST(quotes_and_a_last_separator_change_nothing)
{
    assert_reads("\"id\"\n\"100\"\n\"-20\"\n\"3\"\n", KEYS_SIGNED, "100|-20|3|");
    assert_reads("100,\n20;\n3\t\n4 |\n5,,\n6", KEYS_UNSIGNED, "100|20|3|4|5|6|");
    assert_reads("id,\r\n'100',\r\n \"20\", \r\n", KEYS_UNSIGNED, "100|20|");
}

TEST(keys_that_are_mostly_not_numbers_are_strings)
{
    assert_reads("192.168.100.200\n1.5", KEYS_STRINGS, "192.168.100.200|1.5|");
    assert_reads("\xEF\xBB\xBFNew York\r\n\r\n Paris \r\n", KEYS_STRINGS, "New York| Paris |");
    assert_reads("12 Main Street\n2024-01-02\n7", KEYS_STRINGS, "12 Main Street|2024-01-02|7|");
    assert_reads("none\nnull\n", KEYS_STRINGS, "none|null|");
    assert_reads("\"a\",\n\"b\",\n", KEYS_STRINGS, "\"a\",|\"b\",|");
}

TEST(keys_that_are_mostly_numbers_are_never_strings)
{
    assert_refuses(text_from("1\n18446744073709551616"), 2, "not a plain 64-bit integer");
    assert_refuses(text_from("-9223372036854775809"), 1, "not a plain 64-bit integer");
    assert_refuses(text_from("-1\n9223372036854775808"), 2, "all signed or all unsigned");
    assert_refuses(text_from("code\n7\n007"), 3, "put a letter before each");
    assert_refuses(text_from("0\n-0"), 2, "'-0'");
    assert_refuses(text_from("1\n+1"), 2, "'+1'");
    assert_refuses(text_from("0x1F\n0xa0"), 1, "'0x1F'");
    assert_refuses(text_from("id\n100\n20\nNA\n3\n"), 4, "'NA' is not one; remove that line");
    assert_refuses(text_from("100\n20\n(2 rows)\n"), 3, "remove that line");
    assert_refuses(text_from("100 20 3\n"), 1, "several numbers");
    assert_refuses(text_from("[100, 20, 3]\n"), 1, "`tr");
    assert_refuses(text_from("time,key,bytes\n1,100,4096\n2,20,512\n"), 2, "`cut");
    assert_refuses(text_from("1\tget\t4096\n2\tput\t512\n"), 1, "`cut");
}

TEST(a_heading_stands_above_numbers)
{
    assert_reads("id\n5\n", KEYS_UNSIGNED, "5|");
    assert_reads("# export\n\n\"id\"\n-5\n6\n", KEYS_SIGNED, "-5|6|");
    assert_reads("id\n5\nsix\n", KEYS_STRINGS, "id|5|six|");
    assert_reads("one\ntwo\n3\n", KEYS_STRINGS, "one|two|3|");
}

TEST(refusals_name_the_line)
{
    assert_refuses(text_from("price\n1\n2.50\n"), 3, "'2.50'");
    assert_refuses(text_from("0.5\nNaN\n-inf\n"), 1, "'0.5'");
    assert_refuses(text_from("1,5\n"), 1, "'1,5'");
    assert_refuses(text_from("999\n1,000,000\n"), 2, "'1,000,000'");
    assert_refuses(text_from("5\n1.2E+17\n"), 2, "'1.2E+17'");
    assert_refuses(text_from("-.5\n1\n"), 1, "'-.5'");
    assert_refuses(text_from(" \n\n"), 1, "no keys");
    assert_refuses(text_of("a\nb\0c", 5), 2, "NUL");
}

TEST(a_key_may_have_64_kib)
{
    static char line[MOST_KEY_BYTES + 1];
    memset(line, 'k', sizeof line);
    assert_refuses(text_of(line, sizeof line), 1, "longer");
    struct keys keys = {0};
    struct error error;
    assert_true(keys_read_list(text_of(line, MOST_KEY_BYTES), &keys, &error));
    assert_int_equal(key_string(keys.pool.data, *(const uint64_t *)keys.words.data).length, MOST_KEY_BYTES);
    keys_free(&keys);
}

TEST(words_sort_as_their_integers_do)
{
    struct random random = random_seeded(1, 0);
    for (int trial = 0; trial < 1000; trial++) {
        int64_t pair[2];
        for (int side = 0; side < 2; side++) {
            const int64_t wide = (int64_t)(random_word(&random) * UINT64_C(0x100000001));
            pair[side] = wide >> random_below(&random, 64);
        }
        char text[64];
        snprintf(text, sizeof text, "%" PRId64 "\n%" PRId64, pair[0], pair[1]);
        struct keys keys = {0};
        struct error error;
        assert_true(keys_read_list(text_from(text), &keys, &error));
        const uint64_t *const words = keys.words.data;
        assert_int_equal(words[1] - words[0], (uint64_t)pair[1] - (uint64_t)pair[0]);
        assert_int_equal(words[0] < words[1], pair[0] < pair[1]);
        keys_free(&keys);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_fit_one_type),
        cmocka_unit_test(quotes_and_a_last_separator_change_nothing),
        cmocka_unit_test(keys_that_are_mostly_not_numbers_are_strings),
        cmocka_unit_test(keys_that_are_mostly_numbers_are_never_strings),
        cmocka_unit_test(a_heading_stands_above_numbers),
        cmocka_unit_test(refusals_name_the_line),
        cmocka_unit_test(a_key_may_have_64_kib),
        cmocka_unit_test(words_sort_as_their_integers_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
