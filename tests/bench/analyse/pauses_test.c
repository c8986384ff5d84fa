#include "bench/analyse/pauses.h"

#include "tests/bench/support/samples.h"
#include "tests/support/test.h"

TEST(pauses_are_weighed_against_all_the_calls)
{
    struct stint stints[] = {{1, 10}, {11, 10}, {1, 10}, {2, 10}, {1, 10}, {1, 10}, {21, 20}, {1, 20}};
    const struct pauses pauses = find_pauses(stints, COUNT_OF(stints));
    assert_near(pauses.weight, 6, 1e-9);
    assert_near(pauses.period, 50, 1e-9);
}

TEST(what_adds_little_is_no_pause)
{
    struct stint stints[] = {{1, 100}, {2.5, 100}, {1, 100}, {40, 1}, {1, 100}};
    assert_true(find_pauses(stints, COUNT_OF(stints)).period == 0);
    assert_true(find_pauses(NULL, 0).period == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pauses_are_weighed_against_all_the_calls),
        cmocka_unit_test(what_adds_little_is_no_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
