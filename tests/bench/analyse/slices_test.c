#include "bench/analyse/slices.h"

#include "tests/bench/support/samples.h"
#include "tests/support/test.h"

TEST(one_slice_is_its_own_sample)
{
    double samples[3];
    combine_slices((const double[][MOST_SLICES]){{2}, {3}, {50}}, 3, 1, samples);
    assert_near(samples[0], 2, 1e-9);
    assert_near(samples[1], 3, 1e-9);
    assert_near(samples[2], 50, 1e-9);
}

TEST(a_burst_in_one_slice_leaves_the_ratio_alone)
{
    double samples[2];
    combine_slices((const double[][MOST_SLICES]){{10, 10, 40, 10, 10}, {11, 90, 11, 11, 11}}, 2, 5, samples);
    assert_near(samples[1] / samples[0], 1.1, 1e-9);
}

TEST(a_hard_input_counts_in_every_time)
{
    double samples[2];
    combine_slices((const double[][MOST_SLICES]){{10, 10, 70}, {20, 20, 140}}, 2, 3, samples);
    assert_near(samples[0], 30, 1e-9);
    assert_near(samples[1], 60, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_slice_is_its_own_sample),
        cmocka_unit_test(a_burst_in_one_slice_leaves_the_ratio_alone),
        cmocka_unit_test(a_hard_input_counts_in_every_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
