#include "bench/race/stopping.h"
#include "tests/bench/support/arena_test.h"
#include "tests/bench/support/samples.h"

/* Alternates between 20% below and above the time, so that it is never told apart from it. */
static struct entry wavering_entry(const char *implementation, double time_ns, size_t rounds)
{
    const struct entry entry = steady_entry(implementation, time_ns, rounds);
    for (size_t round = 0; round < rounds; round++)
        TIMES(entry)[round] *= round % 2 ? 1.2 : 0.8;
    return entry;
}

/* `expected` has a mark for each entry: '-' needs nothing, 'p' precision and 'v' a verdict. */
static void assert_marks(const enum need *needs, const char *expected)
{
    char marks[8] = {0};
    for (size_t at = 0; expected[at]; at++)
        marks[at] = "-pv"[needs[at]];
    assert_string_equal(marks, expected);
}

static void assert_needs(const struct race *race, size_t rounds, const struct problem_note *problem,
                         const char *expected)
{
    enum need needs[8] = {0};
    find_needs(race, rounds, problem, needs);
    assert_marks(needs, expected);
}

TEST(only_open_or_wide_comparisons_get_more_rounds)
{
    struct entry entries[] = {steady_entry("fast", 10, 8), steady_entry("plain", 100, 8),
                              wavering_entry("rival", 100, 8), steady_entry("far", 1000, 8),
                              failed_entry("lost", STATUS_CRASHED)};
    struct race race = race_of(10, entries, COUNT_OF(entries));
    assert_needs(&race, 8, NULL, "p-p--");
    struct headline_note headlines[] = {{"rival", "plain"}, {"far", "absent"}, {"lost", "far"}};
    assert_needs(&race, 8, &(struct problem_note){.headline_count = 3, .headlines = headlines}, "pvv--");
    race.baseline = "plain";
    assert_needs(&race, 8, NULL, "-vv--");
}

TEST(an_entry_that_has_sat_out_a_round_never_comes_back)
{
    struct entry entries[] = {steady_entry("a", 100, 16), wavering_entry("b", 101, 16),
                              wavering_entry("c", 101, 8)};
    const struct race race = race_of(10, entries, 3);
    assert_needs(&race, 16, NULL, "vv-");
}

TEST(a_ratio_that_lies_on_the_margin_is_not_chased)
{
    struct random random = random_seeded(1, 0);
    struct entry entries[] = {steady_entry("a", 1000, 32),
                              jittered(steady_entry("b", 1020, 32), 0.005, &random)};
    const struct race race = race_of(10, entries, 2);
    assert_int_equal(compare(METRIC_TIME, &entries[1], &entries[0]).verdict, VERDICT_UNSURE);
    assert_needs(&race, 32, NULL, "--");
}

static void assert_gate_needs(struct entry entry, size_t earlier_rounds, const char *expected)
{
    struct entry entries[] = {steady_entry("old", 100, 12), entry, wavering_entry("bystander", 100, 12)};
    enum need needs[3] = {0};
    entries[1].gated_against = "old";
    const struct race race = race_of(10, entries, 3);
    find_gate_needs(&race, 12, earlier_rounds, (struct gate){1, &(struct limit){"time_ns", 10}}, needs);
    assert_marks(needs, expected);
}

TEST(a_gate_believes_a_failure_at_its_second_look_and_a_pass_wants_more_calls)
{
    assert_gate_needs(steady_entry("new", 150, 12), 0, "vv-");
    assert_gate_needs(steady_entry("new", 150, 12), 8, "---");
    assert_gate_needs(steady_entry("new", 100, 12), 8, "pp-");
    assert_gate_needs(wavering_entry("new", 110, 12), 8, "vv-");
}

ARENA_TEST(the_round_that_strays_furthest_is_replayed_and_a_usual_one_is_not)
{
    struct random random = random_seeded(1, 0);
    struct entry entries[] = {steady_entry("a", 100, 8), jittered(steady_entry("b", 200, 8), 0.01, &random)};
    const struct race race = race_of(10, entries, 2);
    const enum need needs[] = {NEEDS_VERDICT, NEEDS_VERDICT};
    bool may_replay[8] = {true, true, true, true, true, true, true, true};
    assert_int_equal(most_suspect_round(arena, &race, 8, needs, may_replay), SIZE_MAX);
    TIMES(entries[0])[2] *= 3;
    TIMES(entries[1])[5] *= 1.5;
    assert_int_equal(most_suspect_round(arena, &race, 8, needs, may_replay), 2);
    may_replay[2] = false;
    assert_int_equal(most_suspect_round(arena, &race, 8, needs, may_replay), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_open_or_wide_comparisons_get_more_rounds),
        cmocka_unit_test(an_entry_that_has_sat_out_a_round_never_comes_back),
        cmocka_unit_test(a_ratio_that_lies_on_the_margin_is_not_chased),
        cmocka_unit_test(a_gate_believes_a_failure_at_its_second_look_and_a_pass_wants_more_calls),
        cmocka_unit_test(the_round_that_strays_furthest_is_replayed_and_a_usual_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
