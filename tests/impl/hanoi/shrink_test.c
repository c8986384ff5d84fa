#include "tests/impl/hanoi/towers.h"
#include "tests/mistakes/hanoi/distinct-radii.c" // NOLINT(bugprone-suspicious-include): it registers itself

enum { SMALL_ENOUGH = 5, MOST_ADOPTIONS = 20 };

TEST(assuming_distinct_radii_fails_and_shrinks)
{
    const struct problem *const hanoi = hanoi_problem();
    const struct implementation *const mistaken = registry_implementation("hanoi", "distinct-radii");
    for (unsigned seed = 0; seed < 200; seed++) {
        struct buffer instance = generated(hanoi, seed % 4 == 0 ? "repeats" : "edges", 123, seed);
        const bool is_permutation = hanoi->in_judge_domain(instance.data);
        assert_int_equal(answers_rightly(hanoi, mistaken, &instance), is_permutation);
        if (!is_permutation) {
            assert_in_range(shrink_greedily(hanoi, mistaken, &instance), 0, MOST_ADOPTIONS);
            assert_in_range(hanoi->size_of(instance.data), 2, SMALL_ENOUGH);
            assert_false(answers_rightly(hanoi, mistaken, &instance));
        }
        buffer_free(&instance);
    }
}

static uint64_t sum_of_radii(const struct hanoi *hanoi)
{
    uint64_t sum = 0;
    for (size_t disk = 0; disk < hanoi->disks; disk++)
        sum += hanoi->radii[disk];
    return sum;
}

TEST(candidates_are_valid_and_simpler_and_a_permutation_stays_one)
{
    const struct problem *const hanoi = hanoi_problem();
    for (size_t disks = 1; disks <= 60; disks++) {
        struct buffer instance = generated(hanoi, disks % 2 ? "random" : "edges", disks, disks);
        struct buffer candidate = {0};
        size_t candidates = 0;
        enum shrink_step result;
        for (size_t step = 0; (result = hanoi->shrink(instance.data, step, &candidate)) != SHRINK_END;
             step++) {
            if (result == SHRINK_CANDIDATE) {
                candidates++;
                assert_round_trip(hanoi, &candidate);
                assert_true(sum_of_radii(candidate.data) < sum_of_radii(instance.data));
                assert_true(hanoi->in_judge_domain(candidate.data) || !hanoi->in_judge_domain(instance.data));
            }
            candidate.size = 0;
        }
        assert_true(candidates >= hanoi->size_of(instance.data) - 1);
        buffer_free(&candidate);
        buffer_free(&instance);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(assuming_distinct_radii_fails_and_shrinks),
        cmocka_unit_test(candidates_are_valid_and_simpler_and_a_permutation_stays_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
