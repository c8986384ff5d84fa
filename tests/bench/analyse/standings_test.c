#include "bench/analyse/standings.h"
#include "tests/bench/support/samples.h"
#include "tests/support/test.h"

#include <math.h>

/* Alternates between 20% below and above the time, so that it is never told apart from it. */
static struct entry wavering_entry(const char *implementation, double time_ns, size_t rounds)
{
    struct entry entry = steady_entry(implementation, time_ns, rounds);
    for (size_t round = 0; round < rounds; round++)
        entry.time_ns[round] *= round % 2 ? 1.2 : 1 / 1.2;
    return entry;
}

/* `expected` has a '+' for each entry that is wanted and a '-' for each that is not. */
static void assert_wanted(const struct race *race, const struct problem_note *problem, double max_slowdown,
                          const char *expected)
{
    bool wanted[8] = {true, true, true, true, true, true, true, true};
    char marks[8] = {0};
    bool any = false;
    const bool goes_on = race_wants_rounds(race, problem, max_slowdown, INFINITY, wanted);
    for (size_t at = 0; at < race->entry_count; at++) {
        marks[at] = wanted[at] ? '+' : '-';
        any |= wanted[at];
    }
    assert_string_equal(marks, expected);
    assert_int_equal(goes_on, any);
}

TEST(entries_are_paired_over_their_common_rounds)
{
    struct entry entries[] = {steady_entry("early", 110, 8), steady_entry("late", 100, 32)};
    for (size_t round = 8; round < 32; round++)
        entries[1].time_ns[round] = 200;
    const struct race race = race_of(10, entries, 2);
    const struct comparison comparison = compare(METRIC_TIME, &entries[0], &entries[1]);
    assert_near(comparison.ratio.middle, 1.1, 1e-12);
    assert_int_equal(comparison.verdict, VERDICT_SLOWER);
    assert_near(entry_time(&entries[1]).middle, 200, 1e-9);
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

TEST(different_instances_allow_no_close_verdict)
{
    struct entry entries[] = {steady_entry("a", 100, 8), steady_entry("b", 100, 8), steady_entry("c", 120, 8),
                              steady_entry("d", 130, 8)};
    entries[0].instances = 3;
    assert_int_equal(compare(METRIC_TIME, &entries[1], &entries[0]).verdict, VERDICT_UNSURE);
    assert_int_equal(compare(METRIC_TIME, &entries[2], &entries[0]).verdict, VERDICT_UNSURE);
    assert_int_equal(compare(METRIC_TIME, &entries[3], &entries[0]).verdict, VERDICT_SLOWER);
}

TEST(the_first_look_closes_only_wide_differences)
{
    for (size_t rounds = 8; rounds <= 16; rounds += 8) {
        struct entry entries[] = {steady_entry("a", 1000, rounds), steady_entry("same", 1000, rounds),
                                  steady_entry("close", 1050, rounds), steady_entry("far", 1200, rounds)};
        const struct race race = race_of(10, entries, COUNT_OF(entries));
        assert_wanted(&race, NULL, NOT_MEASURED, rounds == 8 ? "+++-" : "----");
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
    assert_wanted(&race, NULL, NOT_MEASURED, "-");
}

TEST(only_open_comparisons_get_more_rounds)
{
    struct entry entries[] = {steady_entry("fast", 10, 8), steady_entry("plain", 100, 8),
                              wavering_entry("rival", 100, 8), wavering_entry("far", 1000, 8),
                              failed_entry("lost", STATUS_CRASHED)};
    struct race race = race_of(10, entries, COUNT_OF(entries));
    assert_wanted(&race, NULL, NOT_MEASURED, "-----");

    struct headline_note headlines[] = {{"rival", "plain"}, {"far", "absent"}, {"lost", "far"}};
    const struct problem_note problem = {.headline_count = 3, .headlines = headlines};
    assert_wanted(&race, &problem, NOT_MEASURED, "-++--");

    entries[3].gated_against = "plain";
    assert_wanted(&race, NULL, 900, "-+-+-");
    assert_wanted(&race, NULL, 5, "-----");

    race.baseline = "plain";
    assert_wanted(&race, NULL, NOT_MEASURED, "-++--");
    entries[0] = wavering_entry("fast", 1000, 8);
    race.baseline = "far";
    assert_wanted(&race, NULL, NOT_MEASURED, "++++-");
}

TEST(rounds_end_for_those_that_sat_out_and_after_the_last_look)
{
    struct entry entries[] = {steady_entry("a", 100, 16), wavering_entry("b", 101, 16),
                              wavering_entry("c", 101, 8)};
    const struct race race = race_of(10, entries, 3);
    assert_wanted(&race, NULL, NOT_MEASURED, "++-");
    entries[0] = steady_entry("a", 100, 64);
    entries[1] = wavering_entry("b", 101, 64);
    assert_wanted(&race, NULL, NOT_MEASURED, "---");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_paired_over_their_common_rounds),
        cmocka_unit_test(swapping_a_pair_inverts_its_ratio),
        cmocka_unit_test(a_short_solve_must_differ_by_more_than_a_mispredicted_branch),
        cmocka_unit_test(different_instances_allow_no_close_verdict),
        cmocka_unit_test(the_first_look_closes_only_wide_differences),
        cmocka_unit_test(the_fastest_stands_in_for_a_baseline_without_a_time),
        cmocka_unit_test(only_open_comparisons_get_more_rounds),
        cmocka_unit_test(rounds_end_for_those_that_sat_out_and_after_the_last_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
