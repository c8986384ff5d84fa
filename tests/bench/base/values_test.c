#include "bench/base/values.h"

#include "tests/bench/support/arena_test.h"

/* The values between bars, or the error. */
static const char *read_values(struct arena *arena, const char *text)
{
    struct names values = {0};
    struct error error;
    struct string all = string_new(arena);
    if (!parse_values(arena, "--vary", text, &values, &error))
        return format(arena, "%s", error.message);
    for (size_t index = 0; index < values.count; index++)
        put_format(&all, "%s%s", index > 0 ? "|" : "", values.items[index]);
    return all.text;
}

ARENA_TEST(lists_and_ranges_are_read_as_people_type_them)
{
    static const char *const cases[][2] = {
        {"50, 75,90", "50|75|90"},
        {"a\\,b,\\n,,1k", "a,b|\\n||1k"},
        {"../a,b..c", "../a|b..c"},
        {"1..3,2,9", "1|2|3|9"},
        {"0..100:30", "0|30|60|90"},
        {"-0.3..0.1:0.1", "-0.3|-0.2|-0.1|0|0.1"},
        {"1k..1M:x10", "1000|10000|100000|1000000"},
        {"1Ki..4Ki:x2", "1024|2048|4096"},
        {"1..4:x1.5", "1|2|3"},
        {"0.5..2:x2", "0.5|1|2"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        assert_string_equal(read_values(arena, cases[index][0]), cases[index][1]);
}

ARENA_TEST(a_range_that_makes_no_sense_is_refused)
{
    static const char *const cases[][2] = {
        {"9..1", "backwards"},  {"1..9:0", "never"},     {"0..9:x2", "never"},     {"1..9:x1", "never"},
        {"1..", "not a range"}, {"1..x", "not a range"}, {"1..1e15", "more than"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        assert_non_null(strstr(read_values(arena, cases[index][0]), cases[index][1]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_ranges_are_read_as_people_type_them),
        cmocka_unit_test(a_range_that_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
