#include "impl/hanoi/parts/shortcuts.h"
#include "tests/impl/hanoi/towers.h"

#include <math.h>
#include <string.h>

static const uint64_t worst_optimum[] = {0, 1, 3, 6, 9, 12, 15, 19, 22};
static const double mean_optimum[] = {0, 1, 2.5, 4.333, 6.375, 8.608, 11.025, 13.599, 16.307};

/* Inserts each radius at the height that a digit of `code` names. False when the codes are used up. */
static bool permute(struct hanoi *hanoi, size_t code)
{
    for (uint32_t radius = 1; radius <= hanoi->disks; code /= radius++) {
        const size_t height = code % radius;
        memmove(hanoi->radii + height + 1, hanoi->radii + height, (radius - 1 - height) * sizeof radius);
        hanoi->radii[height] = radius;
    }
    return code == 0;
}

static void assert_optimal(const char *name, size_t most_disks)
{
    for (size_t disks = 1; disks <= most_disks; disks++) {
        struct buffer instance = {0};
        struct hanoi *const hanoi = hanoi_create(&instance, disks);
        uint64_t worst = 0;
        uint64_t total = 0;
        size_t orders = 0;
        for (; permute(hanoi, orders); orders++) {
            const uint64_t moves = moves_of(name, &instance);
            worst = moves > worst ? moves : worst;
            total += moves;
        }
        assert_int_equal(worst, worst_optimum[disks]);
        assert_true(fabs((double)total / (double)orders - mean_optimum[disks]) < 0.0006);
        assert_true(hanoi_problem()->score_bound(disks) <= (double)worst);
        buffer_free(&instance);
    }
}

TEST(exact_finds_the_known_optima)
{
    assert_optimal("exact", 7);
}

TEST(the_tables_hold_the_known_optima)
{
    assert_optimal("split", 8);
}

TEST(the_counting_bound_at_the_judges_size)
{
    assert_int_equal((int)hanoi_problem()->score_bound(123), 341);
}

/* Plans are strings of moves: "\x12" goes from peg 1 to peg 2. */
static void assert_shortens(const char *plan, const char *expected)
{
    char moves[16] = "";
    memcpy(moves, plan, strlen(plan) + 1);
    moves[take_shortcuts((uint8_t *)moves, strlen(plan))] = '\0';
    assert_string_equal(moves, expected);
}

TEST(shortcuts_join_the_moves_of_one_disk)
{
    assert_shortens("\x12\x23", "\x13");
    assert_shortens("\x12\x21", "");
    assert_shortens("\x12\x13\x32\x21\x23", "\x13");
    /* The first disk must make way for the second, and may not go under it. */
    assert_shortens("\x12\x13\x23", "\x12\x13\x23");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_finds_the_known_optima),
        cmocka_unit_test(the_tables_hold_the_known_optima),
        cmocka_unit_test(the_counting_bound_at_the_judges_size),
        cmocka_unit_test(shortcuts_join_the_moves_of_one_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
