#include "bench/analyse/verdict.h"
#include "tests/bench/support/samples.h"
#include "tests/support/test.h"

/* The interval of count, ..., 2, 1: its ends are ranks. */
static struct estimate estimate_of_ranks(size_t count)
{
    double values[MOST_ROUNDS];
    for (size_t at = 0; at < count; at++)
        values[at] = (double)(count - at);
    return estimate_median(values, count);
}

TEST(an_interval_needs_eight_samples)
{
    const struct estimate seven = estimate_of_ranks(7);
    assert_false(seven.bounded);
    assert_true(seven.low == 4 && seven.middle == 4 && seven.high == 4);
    assert_int_equal(verdict_of(seven, VERDICT_MARGIN), VERDICT_UNSURE);
    assert_int_equal(look_after(0), 8);
    assert_true(estimate_of_ranks(8).bounded);
}

TEST(the_looks_are_as_documented)
{
    static const size_t ranks[][2] = {{8, 1}, {16, 2}, {24, 4}, {32, 7}, {48, 12}, {64, 20}};
    size_t rounds = 0;
    for (size_t at = 0; at < COUNT_OF(ranks); at++) {
        rounds = look_after(rounds);
        assert_int_equal(rounds, ranks[at][0]);
        assert_near(estimate_of_ranks(rounds).low, (double)ranks[at][1], 0);
        assert_near(estimate_of_ranks(rounds).high, (double)(rounds + 1 - ranks[at][1]), 0);
    }
    assert_int_equal(look_after(rounds), 0);
}

/* Follows every sequence of samples above and below the true median, and adds up those that some look misses.
 */
TEST(all_looks_together_miss_less_than_once_in_a_hundred)
{
    double chance[MOST_ROUNDS + 1] = {1}; /* of having so many samples below, and no miss yet */
    double missed = 0;
    for (size_t rounds = 1; look_after(rounds - 1) != 0; rounds++) {
        for (size_t below = rounds; below > 0; below--)
            chance[below] = (chance[below] + chance[below - 1]) / 2;
        chance[0] /= 2;
        if (look_after(rounds - 1) != rounds)
            continue;
        const struct estimate ranks = estimate_of_ranks(rounds);
        for (size_t below = 0; below <= rounds; below++) {
            if ((double)below < ranks.low || (double)below >= ranks.high) {
                missed += chance[below];
                chance[below] = 0;
            }
        }
    }
    assert_true(missed > 0.009 && missed < 0.01);
}

static enum verdict verdict_between(double low, double high)
{
    return verdict_of((struct estimate){(low + high) / 2, low, high, true}, VERDICT_MARGIN);
}

TEST(a_verdict_needs_the_whole_interval)
{
    assert_int_equal(verdict_between(1.021, 9), VERDICT_SLOWER);
    assert_int_equal(verdict_between(1.019, 9), VERDICT_UNSURE);
    assert_int_equal(verdict_between(0.1, 0.98), VERDICT_FASTER);
    assert_int_equal(verdict_between(0.1, 0.981), VERDICT_UNSURE);
    assert_int_equal(verdict_between(0.981, 1.019), VERDICT_SAME);
    assert_int_equal(verdict_between(1.01, 1.015), VERDICT_SAME);
    assert_int_equal(verdict_between(0.97, 1.01), VERDICT_UNSURE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interval_needs_eight_samples),
        cmocka_unit_test(the_looks_are_as_documented),
        cmocka_unit_test(all_looks_together_miss_less_than_once_in_a_hundred),
        cmocka_unit_test(a_verdict_needs_the_whole_interval),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
