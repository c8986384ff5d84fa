#include "bench/base/parse_numbers.h"

#include "tests/support/test.h"

static void assert_sizes(const struct sizes *sizes, const size_t *expected)
{
    size_t count = 0;
    for (; expected[count]; count++)
        assert_int_equal(sizes->items[count], expected[count]);
    assert_int_equal(sizes->count, count);
}

TEST(counts_are_read_as_people_type_them)
{
    static const struct {
        const char *text;
        uint64_t count;
    } cases[] = {{"1000", 1000},
                 {"1k", 1000},
                 {"2.5M", 2500000},
                 {"1e6", 1000000},
                 {"1.1K", 1100},
                 {"4Ki", 4096},
                 {"18446744073709551615", UINT64_MAX}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        uint64_t count = 0;
        assert_true(parse_count("--size", cases[index].text, 1, &count, &(struct error){0}));
        assert_true(count == cases[index].count);
    }
}

TEST(what_is_no_count_is_refused)
{
    static const char *const texts[] = {"",    "0",    "-5",  "1.5",  "k",     "1kk",
                                        "inf", "0x10", "nan", "1e30", "1 000", "18446744073709551616"};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++)
        assert_false(parse_count("--size", texts[index], 1, &(uint64_t){0}, &(struct error){0}));
}

TEST(memory_counts_in_powers_of_two)
{
    uint64_t bytes = 0;
    assert_true(parse_bytes("--memory", "1.5GiB", &bytes, &(struct error){0}));
    assert_int_equal(bytes, 3 << 29);
    assert_false(parse_bytes("--memory", "0", &bytes, &(struct error){0}));
}

TEST(a_sweep_is_geometric_and_sizes_are_sorted)
{
    struct sizes sizes = {0};
    struct error error;
    assert_true(parse_sizes("--sizes", "1k..100k", &sizes, &error));
    assert_true(parse_sizes("--sizes", "503", &sizes, &error));
    assert_true(parse_sizes("--sizes", "1000", &sizes, &error));
    assert_sizes(&sizes, (const size_t[]){503, 1000, 3200, 10000, 32000, 100000, 0});
    assert_false(parse_sizes("--sizes", "1M..1k", &sizes, &error));
}

TEST(a_sweep_keeps_clear_of_the_judges_size_and_leaves_no_wide_gap)
{
    struct sizes sizes = {1, {123}};
    assert_true(sizes_add_sweep(&sizes, 8, 10000, 1));
    assert_sizes(&sizes, (const size_t[]){8, 32, 123, 1000, 10000, 0});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_read_as_people_type_them),
        cmocka_unit_test(what_is_no_count_is_refused),
        cmocka_unit_test(memory_counts_in_powers_of_two),
        cmocka_unit_test(a_sweep_is_geometric_and_sizes_are_sorted),
        cmocka_unit_test(a_sweep_keeps_clear_of_the_judges_size_and_leaves_no_wide_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
