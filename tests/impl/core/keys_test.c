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

TEST(anything_else_is_a_string)
{
    assert_reads("1\n18446744073709551616", KEYS_STRINGS, "1|18446744073709551616|");
    assert_reads("-1\n9223372036854775808", KEYS_STRINGS, "-1|9223372036854775808|");
    assert_reads("-9223372036854775809", KEYS_STRINGS, "-9223372036854775809|");
    assert_reads("7\n007", KEYS_STRINGS, "7|007|");
    assert_reads("0\n-0", KEYS_STRINGS, "0|-0|");
    assert_reads("1\n+1", KEYS_STRINGS, "1|+1|");
    assert_reads("192.168.100.200\n1.5", KEYS_STRINGS, "192.168.100.200|1.5|");
    assert_reads("\xEF\xBB\xBFNew York\r\n\r\n Paris \r\n", KEYS_STRINGS, "New York| Paris |");
}

TEST(a_heading_stands_above_numbers)
{
    assert_reads("id\n5\n", KEYS_UNSIGNED, "5|");
    assert_reads("# export\n\n\"id\"\n-5\n6\n", KEYS_SIGNED, "-5|6|");
    assert_reads("id\n5\nsix\n", KEYS_STRINGS, "id|5|six|");
    assert_reads("code\n007\n8\n", KEYS_STRINGS, "code|007|8|");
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
        cmocka_unit_test(integers_fit_one_type),          cmocka_unit_test(anything_else_is_a_string),
        cmocka_unit_test(a_heading_stands_above_numbers), cmocka_unit_test(refusals_name_the_line),
        cmocka_unit_test(a_key_may_have_64_kib),          cmocka_unit_test(words_sort_as_their_integers_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
