#include "bench/plan/pace.h"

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

/* A run whose races each cost `fixed` seconds and `solves` times the allowed solve, and take all the extra
 * time that they are offered. Returns its length. */
static double simulate(double fixed, double solves, double *least_solve)
{
    struct pace pace = default_pace(0);
    for (*least_solve = INFINITY; pace.done < pace.plan->count;) {
        const struct allowance allowance = pace_allowance(&pace, true);
        *least_solve = fmin(*least_solve, allowance.solve_seconds);
        pace_count(&pace, fixed + solves * allowance.solve_seconds + allowance.extra_seconds,
                   allowance.extra_seconds);
    }
    return pace.seconds;
}

TEST(spare_time_goes_to_extra_rounds_and_no_further)
{
    double least_solve = 0;
    assert_near(simulate(0.4, 3, &least_solve), 168, 2);
    assert_near(least_solve, 0.15, 0.02);
}

TEST(with_many_slow_entries_they_drop_out_sooner)
{
    double least_solve = 0;
    assert_true(simulate(0.8, 15, &least_solve) < 180);
    assert_true(least_solve < 0.1);
}

/* Quick races that take all the extra time they are offered, and then long ones that could be foreseen. */
TEST(time_is_kept_back_for_the_large_races_of_containers)
{
    struct pace pace = default_pace(5);
    while (pace.done < pace.plan->count) {
        const struct allowance allowance = pace_allowance(&pace, true);
        const double seconds = pace.plan->races[pace.done].lineup == &puzzle ? 0.3 : 21;
        assert_false(allowance.is_behind);
        pace_count(&pace, seconds + allowance.extra_seconds, allowance.extra_seconds);
    }
    assert_near(pace.seconds, 165, 5);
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
        cmocka_unit_test(spare_time_goes_to_extra_rounds_and_no_further),
        cmocka_unit_test(with_many_slow_entries_they_drop_out_sooner),
        cmocka_unit_test(time_is_kept_back_for_the_large_races_of_containers),
        cmocka_unit_test(a_trend_follows_its_last_two_sizes),
        cmocka_unit_test(a_steep_start_alone_does_not_rule_an_entry_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
