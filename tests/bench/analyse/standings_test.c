#include "bench/analyse/standings.h"
#include "tests/bench/support/samples.h"
#include "tests/support/test.h"

#include <math.h>

TEST(entries_are_paired_over_their_common_rounds)
{
    struct entry entries[] = {steady_entry("early", 110, 8), steady_entry("late", 100, 32)};
    for (size_t round = 8; round < 32; round++)
        TIMES(entries[1])[round] = 200;
    const struct race race = race_of(10, entries, 2);
    const struct comparison comparison = compare(METRIC_TIME, &entries[0], &entries[1]);
    assert_near(comparison.ratio.middle, 1.1, 1e-12);
    assert_int_equal(comparison.verdict, VERDICT_SLOWER);
    assert_near(entry_time(&entries[1]).middle, 175, 1e-9);
    assert_ptr_equal(race_fastest(&race), &entries[1]);
}

TEST(swapping_a_pair_inverts_its_ratio)
{
    struct random random = random_seeded(2, 0);
    const struct entry first = jittered(steady_entry("a", 100, 16), 0.3, &random);
    const struct entry second = jittered(steady_entry("b", 150, 16), 0.3, &random);
    const struct estimate forth = compare(METRIC_TIME, &first, &second).ratio;
    const struct estimate back = compare(METRIC_TIME, &second, &first).ratio;
    assert_near(forth.middle * back.middle, 1, 1e-12);
    assert_near(forth.low * back.high, 1, 1e-12);
    assert_int_equal(compare(METRIC_TIME, &first, &first).verdict, VERDICT_BASELINE);
}

TEST(a_short_solve_must_differ_by_more_than_a_mispredicted_branch)
{
    static const struct {
        double first_ns;
        double second_ns;
        enum verdict verdict;
    } pairs[] = {{1040, 1000, VERDICT_SLOWER}, {104, 100, VERDICT_UNSURE}, {100, 104, VERDICT_UNSURE},
                 {106, 100, VERDICT_SLOWER},   {101, 100, VERDICT_SAME},   {2.16, 2, VERDICT_UNSURE},
                 {2, 2.3, VERDICT_FASTER}};
    for (size_t at = 0; at < sizeof pairs / sizeof *pairs; at++) {
        const struct entry first = steady_entry("a", pairs[at].first_ns, 8);
        const struct entry second = steady_entry("b", pairs[at].second_ns, 8);
        assert_int_equal(compare(METRIC_TIME, &first, &second).verdict, pairs[at].verdict);
    }
}

TEST(the_fastest_stands_in_for_a_baseline_without_a_time)
{
    struct entry entries[] = {failed_entry("lost", STATUS_TIMEOUT), steady_entry("slow", 200, 8),
                              steady_entry("fast", 100, 8)};
    struct race race = race_of(10, entries, 3);
    race.baseline = "slow";
    assert_ptr_equal(race_baseline(&race), &entries[1]);
    race.baseline = "lost";
    assert_ptr_equal(race_baseline(&race), &entries[2]);
    race.entry_count = 1;
    assert_null(race_baseline(&race));
}

TEST(a_count_that_rises_from_none_has_a_ratio)
{
    struct entry old = steady_entry("old", 100, 8);
    struct entry new = steady_entry("new", 100, 8);
    set_figure(&old, METRIC_ALLOCATIONS, 0);
    set_figure(&new, METRIC_ALLOCATIONS, 0);
    assert_int_equal(compare(METRIC_ALLOCATIONS, &new, &old).verdict, VERDICT_SAME);
    set_figure(&new, METRIC_ALLOCATIONS, 1);
    assert_int_equal(compare(METRIC_ALLOCATIONS, &new, &old).verdict, VERDICT_SLOWER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_paired_over_their_common_rounds),
        cmocka_unit_test(swapping_a_pair_inverts_its_ratio),
        cmocka_unit_test(a_short_solve_must_differ_by_more_than_a_mispredicted_branch),
        cmocka_unit_test(the_fastest_stands_in_for_a_baseline_without_a_time),
        cmocka_unit_test(a_count_that_rises_from_none_has_a_ratio),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
