#include "tests/impl/hanoi/towers.h"

TEST(a_seed_gives_the_same_text_everywhere)
{
    assert_int_equal(generated_text_hash(hanoi_problem(), "random", 5000, 1), 0x3C449A7543BF3CCA);
    assert_int_equal(generated_text_hash(hanoi_problem(), "zigzag", 5000, 1), 0x7B7AE8DCFAB18498);
    assert_int_equal(generated_text_hash(hanoi_problem(), "nearly-sorted", 5000, 1), 0xD7A60A68E135F3E2);
    assert_int_equal(generated_text_hash(hanoi_problem(), "repeats", 5000, 1), 0xEE59076691AB7CCD);
    assert_int_equal(generated_text_hash(hanoi_problem(), "edges", 5000, 1), 0x47048735D7FFDBD9);
}

TEST(a_tower_is_as_tall_as_asked_and_reads_back)
{
    static const char *const raced[] = {"random", "zigzag", "nearly-sorted", "repeats"};
    for (size_t index = 0; index < sizeof raced / sizeof *raced; index++)
        for (size_t disks = 1; disks < 20000; disks += disks < 130 ? 1 : disks) {
            struct buffer instance = generated(hanoi_problem(), raced[index], disks, disks);
            assert_int_equal(hanoi_problem()->size_of(instance.data), disks);
            assert_round_trip(hanoi_problem(), &instance);
            const bool permutation = registry_workload("hanoi", raced[index])->judge_like || disks == 1;
            assert_int_equal(hanoi_problem()->in_judge_domain(instance.data), permutation && disks <= 123);
            buffer_free(&instance);
        }
}

TEST(random_draws_every_order_alike)
{
    unsigned counts[4][4] = {{0}};
    for (unsigned seed = 0; seed < 6000; seed++) {
        struct buffer instance = generated(hanoi_problem(), "random", 3, seed);
        const struct hanoi *const hanoi = instance.data;
        counts[hanoi->radii[0]][hanoi->radii[1]]++;
        buffer_free(&instance);
    }
    for (size_t first = 1; first <= 3; first++)
        for (size_t second = 1; second <= 3; second++)
            if (first != second)
                assert_in_range(counts[first][second], 900, 1100);
}

TEST(zigzag_lets_a_sweep_retire_one_disk)
{
    assert_int_equal(mean_moves("sweep", "zigzag", 123, 1), 7626);
    assert_int_equal(mean_moves("sweep", "zigzag", 1000, 1), 1000 * 1001 / 2);
}

TEST(nearly_sorted_punishes_a_plan_that_ignores_order)
{
    assert_int_equal(mean_moves("radix", "nearly-sorted", 1000, 1), mean_moves("radix", "random", 1000, 1));
    assert_true(4 * mean_moves("greedy", "nearly-sorted", 1000, 20) < mean_moves("radix", "random", 1000, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_text_everywhere),
        cmocka_unit_test(a_tower_is_as_tall_as_asked_and_reads_back),
        cmocka_unit_test(random_draws_every_order_alike),
        cmocka_unit_test(zigzag_lets_a_sweep_retire_one_disk),
        cmocka_unit_test(nearly_sorted_punishes_a_plan_that_ignores_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
