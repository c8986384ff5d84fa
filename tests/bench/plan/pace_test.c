#include "bench/plan/pace.h"

#include "bench/plan/trend.h"
#include "tests/bench/support/samples.h"
#include "tests/support/test.h"

#include <math.h>

static const struct problem puzzle_problem;
static const struct problem container_problem = {.allowed_item_ns = 4000};
static const struct listed_problem problems[] = {{&puzzle_problem}, {&container_problem}};
static const struct lineup puzzle = {.problem = &problems[0]};
static const struct lineup container = {.problem = &problems[1]};

/* A hundred races, the last `containers` of which are a container's large ones. */
static struct pace default_pace(size_t containers)
{
    static struct planned_race races[100];
    static struct plan plan;
    plan = (struct plan){find_profile("default", NULL), COUNT_OF(races), races};
    for (size_t index = 0; index < plan.count; index++)
        races[index] = (struct planned_race){{.size = 1000000, .entry_count = 10},
                                             index + containers < plan.count ? &puzzle : &container};
    return (struct pace){&plan};
}

TEST(races_that_spend_their_shares_end_with_the_profiles_time)
{
    struct pace pace = default_pace(5);
    while (pace.done < pace.plan->count)
        pace_count(&pace, pace_budget(&pace, false).seconds);
    assert_near(pace.seconds / pace.plan->profile->run_seconds, 0.98, 0.02);
}

TEST(a_shard_ends_with_its_own_part_of_the_profiles_time)
{
    struct plan quarter = *default_pace(5).plan;
    quarter.count /= 4;
    quarter.left_to_others = 0.75;
    struct pace pace = {&quarter};
    while (pace.done < quarter.count)
        pace_count(&pace, pace_budget(&pace, false).seconds);
    assert_near(pace.seconds / quarter.profile->run_seconds, 0.24, 0.01);
}

TEST(a_share_follows_the_expected_cost_and_what_is_not_spent_passes_on)
{
    struct pace pace = default_pace(50);
    const double puzzles = pace_budget(&pace, false).seconds;
    while (pace.done < 50)
        pace_count(&pace, puzzles);
    const double containers = pace_budget(&pace, false).seconds;
    assert_true(containers > 3 * puzzles);
    pace.seconds = 0;
    assert_true(pace_budget(&pace, false).seconds > 1.1 * containers);
}

TEST(a_run_that_is_far_behind_leaves_out_slow_entries_sooner_but_a_gate_does_not)
{
    struct pace pace = default_pace(0);
    pace.done = pace.plan->count - 1;
    assert_near(pace_budget(&pace, false).solve_seconds, pace.plan->profile->solve_seconds, 0);
    pace.seconds = pace.plan->profile->run_seconds - 0.1;
    assert_true(pace_budget(&pace, false).solve_seconds < pace.plan->profile->solve_seconds / 2);
    assert_near(pace_budget(&pace, true).solve_seconds, pace.plan->profile->solve_seconds, 0);
}

TEST(a_trend_follows_its_last_two_sizes)
{
    struct trend trend = {0};
    assert_true(trend_predict(&trend, 100) == 0);
    trend_add(&trend, 10, 1);
    assert_near(trend_predict(&trend, 100), 10, 1e-9);
    trend_add(&trend, 100, 100);
    assert_near(trend_predict(&trend, 1000), 10000, 1e-6);
    trend.gave_up = true;
    assert_true(isinf(trend_predict(&trend, 1000)));
}

TEST(a_steep_start_alone_does_not_rule_an_entry_out)
{
    struct trend trend = {0};
    trend_add(&trend, 10, 1e-6);
    trend_add(&trend, 100, 1e-3);
    assert_int_equal(trend_prospect(&trend, 200, 0.1), PROSPECT_FITS);
    assert_int_equal(trend_prospect(&trend, 1000, 0.1), PROSPECT_DOUBTFUL);
    assert_int_equal(trend_prospect(&trend, 100000, 0.1), PROSPECT_HOPELESS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(races_that_spend_their_shares_end_with_the_profiles_time),
        cmocka_unit_test(a_shard_ends_with_its_own_part_of_the_profiles_time),
        cmocka_unit_test(a_share_follows_the_expected_cost_and_what_is_not_spent_passes_on),
        cmocka_unit_test(a_run_that_is_far_behind_leaves_out_slow_entries_sooner_but_a_gate_does_not),
        cmocka_unit_test(a_trend_follows_its_last_two_sizes),
        cmocka_unit_test(a_steep_start_alone_does_not_rule_an_entry_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
