#include "bench/analyse/estimate.h"
#include "tests/bench/support/samples.h"
#include "tests/support/test.h"

#include <math.h>

TEST(a_ratio_is_of_totals_so_long_rounds_weigh_more)
{
    const double first[] = {10, 10, 40};
    const double second[] = {10, 10, 10};
    const double calls[] = {1, 1, 8};
    const struct estimate ratio =
        estimate_ratio((struct sample){first, calls}, (struct sample){second, calls}, 3, 0);
    assert_near(ratio.middle, 3.4, 1e-12);
    assert_near(estimate_ratio((struct sample){first}, (struct sample){second}, 3, 0).middle, 2, 1e-12);
}

/* Student's t for 99% is 3.499 at seven degrees of freedom. */
TEST(equal_rounds_get_students_interval)
{
    const double values[] = {999, 1001, 999, 1001, 999, 1001, 999, 1001};
    const struct estimate mean = estimate_ratio((struct sample){values}, (struct sample){0}, 8, 0);
    assert_near(mean.middle, 1000, 1e-9);
    assert_near((mean.high - mean.middle) / sqrt(1.0 / 7), 3.499, 0.03);
}

TEST(two_rounds_give_no_interval)
{
    const double values[] = {1, 2};
    assert_false(estimate_ratio((struct sample){values}, (struct sample){0}, 2, 0).bounded);
}

TEST(what_slows_both_sides_of_a_round_cancels)
{
    const double first[] = {2, 20, 200, 4};
    const double second[] = {1, 10, 100, 2};
    const struct estimate ratio = estimate_ratio((struct sample){first}, (struct sample){second}, 4, 0);
    assert_near(ratio.low, 2, 1e-9);
    assert_near(ratio.high, 2, 1e-9);
}

TEST(the_interval_misses_the_true_ratio_about_once_in_a_hundred)
{
    enum { TRIALS = 4000, MOST = 20 };
    struct random random = random_seeded(1, 0);
    for (size_t rounds = LEAST_ROUNDS; rounds <= MOST; rounds += rounds / 2) {
        unsigned misses = 0;
        for (unsigned trial = 0; trial < TRIALS; trial++) {
            double first[MOST];
            double second[MOST];
            double calls[MOST];
            for (size_t round = 0; round < rounds; round++) {
                const double hardness = 1 + sample_uniform(&random);
                calls[round] = pow(4, floor((double)round / 4));
                first[round] = 1.5 * hardness * (1 - 0.1 * log(sample_uniform(&random)));
                second[round] = hardness * (1 - 0.1 * log(sample_uniform(&random)));
            }
            const struct estimate ratio =
                estimate_ratio((struct sample){first, calls}, (struct sample){second, calls}, rounds, 0);
            misses += ratio.low > 1.5 || ratio.high < 1.5;
        }
        assert_in_range(misses, 0, TRIALS * 15 / 1000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ratio_is_of_totals_so_long_rounds_weigh_more),
        cmocka_unit_test(equal_rounds_get_students_interval),
        cmocka_unit_test(two_rounds_give_no_interval),
        cmocka_unit_test(what_slows_both_sides_of_a_round_cancels),
        cmocka_unit_test(the_interval_misses_the_true_ratio_about_once_in_a_hundred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
