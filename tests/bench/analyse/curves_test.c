/* Series and growth, on planted curves. */
#include "bench/analyse/growth.h"
#include "tests/bench/support/arena_test.h"
#include "tests/bench/support/samples.h"

#include <math.h>

enum { MOST_SIZES = 32 };

static struct entry entries[MOST_SIZES][2];
static struct race races[MOST_SIZES];
static const struct race *sorted[MOST_SIZES];

/* Entry "a" takes times[i] at sizes[i], give or take 3%, or has no time if that is 0. Entry "b" takes 100. */
static struct series series_of(const double *sizes, const double *times, size_t count)
{
    struct random random = random_seeded(3, 0);
    for (size_t at = 0; at < count; at++) {
        entries[at][0] = times[at] > 0 ? jittered(steady_entry("a", times[at], 8), 0.03, &random)
                                       : failed_entry("a", STATUS_SKIPPED);
        entries[at][1] = steady_entry("b", 100, 8);
        races[at] = race_of((size_t)sizes[at], entries[at], 2);
        sorted[at] = &races[at];
    }
    return (struct series){.race_count = count, .races = sorted};
}

/* Over sizes from 10 to a million, with a fixed cost that bends the small ones. */
static struct growth growth_of_power(double exponent, double sizes_a_decade)
{
    double sizes[MOST_SIZES];
    double times[MOST_SIZES];
    const size_t count = (size_t)(5 * sizes_a_decade) + 1;
    for (size_t at = 0; at < count; at++) {
        sizes[at] = round(pow(10, 1 + (double)at / sizes_a_decade));
        times[at] = 1 + pow(sizes[at] / 10, exponent);
    }
    const struct series series = series_of(sizes, times, count);
    return series_growth(&series, "a", NULL);
}

static struct growth growth_of(const double *sizes, const double *times, size_t count)
{
    const struct series series = series_of(sizes, times, count);
    return series_growth(&series, "a", NULL);
}

TEST(planted_exponents_are_found)
{
    static const struct {
        double exponent;
        enum growth_class class;
    } cases[] = {{0, GROWTH_FLAT},           {0.5, GROWTH_BELOW_LINEAR}, {1, GROWTH_LINEAR},
                 {1.5, GROWTH_ABOVE_LINEAR}, {2, GROWTH_QUADRATIC},      {3, GROWTH_ABOVE_QUADRATIC}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        for (unsigned density = 1; density <= 4; density++) {
            const struct growth growth = growth_of_power(cases[at].exponent, density);
            assert_near(growth.exponent.middle, cases[at].exponent, 0.02);
            assert_int_equal(growth.class, cases[at].class);
        }
    }
}

TEST(leaving_the_cache_is_not_called_quadratic)
{
    static const double sizes[] = {1e4, 1e5, 1e6};
    static const double per_item[][3] = {{1, 1, 12}, {1, 4, 15}, {4, 30, 130}, {1, 1, 100}, {1, 90, 100}};
    for (size_t at = 0; at < COUNT_OF(per_item); at++) {
        const double times[] = {sizes[0] * per_item[at][0], sizes[1] * per_item[at][1],
                                sizes[2] * per_item[at][2]};
        assert_int_equal(growth_of(sizes, times, 3).class, GROWTH_ABOVE_LINEAR);
    }
    /* Steep at every step, but over too short a span to rule a cache out. */
    assert_int_equal(growth_of((double[]){1e5, 3e5, 9e5}, (double[]){1, 9, 81}, 3).class,
                     GROWTH_ABOVE_LINEAR);
}

TEST(growth_needs_three_timed_sizes_well_apart)
{
    assert_int_equal(growth_of((double[]){10, 100, 1000}, (double[]){1, 10, 0}, 3).class, GROWTH_UNKNOWN);
    assert_int_equal(growth_of((double[]){0, 100, 123, 123, 1000}, (double[]){1, 2, 3, 3, 9}, 5).class,
                     GROWTH_UNKNOWN);
    assert_int_equal(growth_of((double[]){10, 100, 1000, 1e4}, (double[]){1, 100, 1e4, 0}, 4).class,
                     GROWTH_QUADRATIC);
}

ARENA_TEST(series_keep_the_order_of_the_run_and_sort_by_size)
{
    struct race mixed[] = {race_of(100, NULL, 0), race_of(5, NULL, 0),  race_of(10, NULL, 0),
                           race_of(10, NULL, 0),  race_of(10, NULL, 0), race_of(10, NULL, 0),
                           race_of(10, NULL, 0)};
    mixed[1].workload = "ascending";
    mixed[3].control = true;
    mixed[4].from_file = true;
    mixed[5].variant = "stable";
    const struct run run = run_of(mixed, COUNT_OF(mixed));
    const struct series_list list = series_of_run(arena, &run);
    assert_int_equal(list.count, 5);
    assert_int_equal(list.series[0].race_count, 3);
    assert_ptr_equal(list.series[0].races[0], &mixed[2]);
    assert_ptr_equal(list.series[0].races[1], &mixed[6]);
    assert_ptr_equal(list.series[0].races[2], &mixed[0]);
    assert_string_equal(list.series[1].races[0]->workload, "ascending");
    assert_true(list.series[2].races[0]->control);
    assert_true(list.series[3].races[0]->from_file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_exponents_are_found),
        cmocka_unit_test(leaving_the_cache_is_not_called_quadratic),
        cmocka_unit_test(growth_needs_three_timed_sizes_well_apart),
        cmocka_unit_test(series_keep_the_order_of_the_run_and_sort_by_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
