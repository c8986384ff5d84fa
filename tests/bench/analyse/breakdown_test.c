#include "bench/analyse/breakdown.h"
#include "tests/bench/support/arena_test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FUNCTIONS = 10, ROUNDS = 32, TICK_NS = 20, CALLS = 2 };

static const char *const names[FUNCTIONS] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};

static double total_of(const double *ns)
{
    double total = 0;
    for (size_t index = 0; index < FUNCTIONS; index++)
        total += ns[index];
    return total;
}

/* Samples functions of the given times at random moments, on a machine whose speed drifts from round to
 * round. The race's time for the first side is off by the factor `race_error`. */
static struct why profiled(struct arena *arena, const double *first, const double *second, double race_error)
{
    const double *const sides[] = {first, second};
    double *const calls = NEW(arena, double, ROUNDS);
    struct profile_samples samples = {ROUNDS, calls};
    struct why why = {second ? 2 : 1, NEW(arena, struct why_side, 2)};
    for (size_t round = 0; round < ROUNDS; round++) {
        const double drift = 1 + drand48() / 3;
        calls[round] = CALLS;
        for (size_t side = 0; side < why.side_count; side++) {
            const double total = total_of(sides[side]);
            const size_t ticks = (size_t)(total * CALLS * drift * (1 + drand48() / 20) / TICK_NS + drand48());
            for (size_t tick = 0; tick < ticks; tick++) {
                size_t at = 0;
                for (double moment = drand48() * total; moment >= sides[side][at]; at++)
                    moment -= sides[side][at];
                *PUSH(arena, samples.items, samples.count) =
                    (struct spent){side, round, names[at], "file.c", at + 1, TICK_NS};
            }
        }
    }
    break_down(arena, &samples, (double[]){total_of(first) * race_error, second ? total_of(second) : 0},
               &why);
    return why;
}

static const double even[FUNCTIONS] = {100, 100, 100, 100, 100, 100, 100, 100, 100, 100};

ARENA_TEST(the_function_that_grew_comes_first_and_the_rows_add_up)
{
    const double grown[FUNCTIONS] = {100, 100, 100, 170, 100, 100, 100, 100, 100, 100};
    for (int trial = 0; trial < 50; trial++) {
        const struct why why = profiled(arena, grown, even, 1);
        double sums[2] = {0};
        for (size_t index = 0; index < why.row_count; index++) {
            sums[0] += why.rows[index].ns;
            sums[1] += why.rows[index].other_ns;
        }
        assert_string_equal(why.rows[0].function, "d");
        assert_true(why.rows[0].low_ns < 70 && why.rows[0].high_ns > 70);
        assert_string_equal(why.rows[why.row_count - 1].function, "");
        assert_true(fabs(sums[0] - 1070) < 1e-6 && fabs(sums[1] - 1000) < 1e-6);
        assert_int_equal(why.sides[0].lines[0].line, 4);
    }
}

ARENA_TEST(the_same_code_is_named_at_most_once_in_a_hundred)
{
    size_t named = 0;
    for (int trial = 0; trial < 400; trial++) {
        const void *const mark = arena_mark(arena);
        named += profiled(arena, even, even, 1).row_count > 1;
        arena_rewind(arena, mark);
    }
    assert_in_range(named, 0, 4);
}

ARENA_TEST(noise_in_the_races_time_is_not_blamed_on_the_largest_function)
{
    const double lopsided[FUNCTIONS] = {950, 50};
    assert_int_equal(profiled(arena, lopsided, lopsided, 1.2).row_count, 1);
}

ARENA_TEST(a_function_whose_share_fell_but_whose_time_did_not_is_not_named)
{
    const struct why why =
        profiled(arena, (double[FUNCTIONS]){800, 700, 500}, (double[FUNCTIONS]){800, 200}, 1);
    assert_int_equal(why.row_count, 3);
    assert_true(strcmp(why.rows[0].function, "a") != 0 && strcmp(why.rows[1].function, "a") != 0);
    assert_true(fabs(why.rows[2].ns - 800) < 50 && fabs(why.rows[2].other_ns - 800) < 50);
}

ARENA_TEST(one_side_is_split_by_time)
{
    const struct why why = profiled(arena, (double[FUNCTIONS]){1000, 4000, 3000}, NULL, 1);
    assert_int_equal(why.row_count, 4);
    assert_string_equal(why.rows[0].function, "b");
    assert_true(why.rows[0].low_ns < 4000 && why.rows[0].high_ns > 4000 && fabs(why.rows[0].ns - 4000) < 160);
    assert_string_equal(why.rows[2].function, "a");
    assert_true(why.rows[3].ns == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_function_that_grew_comes_first_and_the_rows_add_up),
        cmocka_unit_test(the_same_code_is_named_at_most_once_in_a_hundred),
        cmocka_unit_test(noise_in_the_races_time_is_not_blamed_on_the_largest_function),
        cmocka_unit_test(a_function_whose_share_fell_but_whose_time_did_not_is_not_named),
        cmocka_unit_test(one_side_is_split_by_time),
    };
    srand48(1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
