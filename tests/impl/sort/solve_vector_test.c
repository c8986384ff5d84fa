#include "tests/impl/core/contestants.h"

static const char name[] = "sort";

TEST(known_answers)
{
    assert_answer(name, "10\n9\n18446744073709551615\n0\n9\n", "0\n9\n9\n10\n18446744073709551615\n");
    assert_answer(name, "amount\r\n3\r\n-20\r\n", "-20\n3\n");
    assert_answer(name, "pear\nPear\n\xC3\xA9\npea\npea pod\n", "Pear\npea\npea pod\npear\n\xC3\xA9\n");
    assert_answer(name, "k10\nk007\nk9\n", "k007\nk10\nk9\n");
    assert_answer(name, "mode records\n2\n-1\n2\n", "-1\n2\n2\n");
    assert_refused(name, "1\n2.5\n", 2, "2.5");
    assert_refused(name, "mode records\n1\napple\n", 2, "integer");
}

TEST(every_workload_is_solved)
{
    assert_workloads_solved(name);
}

TEST(comparisons_are_counted_on_strings)
{
    assert_float_equal(inspected(name, "insertion", "ascending-strings", 1000).comparisons, 0.999, 1e-6);
    assert_float_equal(inspected(name, "insertion", "descending-strings", 101).comparisons, 50, 1e-6);
    assert_true(inspected(name, "insertion", "ascending", 1000).comparisons < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(every_workload_is_solved),
        cmocka_unit_test(comparisons_are_counted_on_strings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
