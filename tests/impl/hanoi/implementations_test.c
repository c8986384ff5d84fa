#include "tests/impl/hanoi/towers.h"

#include <math.h>
#include <stdlib.h>

static const char *const workloads[] = {"random", "zigzag", "nearly-sorted", "repeats", "edges"};
enum { WORKLOADS = sizeof workloads / sizeof *workloads };

TEST(every_tower_of_up_to_five_disks_is_sorted_and_no_plan_beats_exact)
{
    for (uint32_t disks = 1, towers = 1; disks <= 5; disks++, towers = (uint32_t)lround(pow(disks, disks)))
        for (uint32_t code = 0; code < towers; code++) {
            struct buffer instance = {0};
            struct hanoi *const hanoi = hanoi_create(&instance, disks);
            for (uint32_t disk = 0, rest = code; disk < disks; disk++, rest /= disks)
                hanoi->radii[disk] = rest % disks + 1;
            const uint64_t fewest = moves_of("exact", &instance);
            const struct implementation *each = NULL;
            for (size_t index = 0; (each = registry_implementation_at("hanoi", index)); index++)
                assert_true(moves_of(each->name, &instance) >= fewest);
            buffer_free(&instance);
        }
}

TEST(every_workload_is_sorted_at_every_size)
{
    for (size_t workload = 0; workload < WORKLOADS; workload++)
        for (size_t disks = 1; disks < 700; disks += 1 + disks / 10) {
            struct buffer instance = generated(hanoi_problem(), workloads[workload], disks, disks);
            assert_implementations_agree(hanoi_problem(), &instance);
            assert_int_equal(moves_of("sweep-list", &instance), moves_of("sweep", &instance));
            assert_true(moves_of("planner", &instance) <= moves_of("split", &instance));
            buffer_free(&instance);
        }
}

TEST(odd_shapes_are_sorted)
{
    for (unsigned seed = 0; seed < 300; seed++) {
        struct buffer instance = generated(hanoi_problem(), "edges", 70, seed);
        assert_implementations_agree(hanoi_problem(), &instance);
        assert_true(moves_of("planner", &instance) <= moves_of("split", &instance));
        buffer_free(&instance);
    }
}

TEST(mean_plans_at_the_judges_size)
{
    assert_in_range(mean_moves("sweep", "random", 123, 100), 5000, 5250);
    assert_in_range(mean_moves("greedy", "random", 123, 100), 2550, 2730);
    assert_int_equal(mean_moves("radix", "random", 123, 1), (2 * 7 + 1) * 123);
    assert_in_range(mean_moves("split", "random", 123, 100), 700, 760);
    assert_in_range(mean_moves("planner", "random", 123, 50), 341, 690);
}

TEST(split_takes_at_most_n_log_n_moves)
{
    const size_t disks = 100000;
    for (size_t workload = 0; workload < WORKLOADS; workload++)
        assert_true((double)mean_moves("split", workloads[workload], disks, 1) <=
                    (double)disks * log2((double)disks));
}

/* Radii from `first`, changing by `step` from each disk to the one above. */
static uint64_t split_moves_on_ordered(uint32_t disks, uint32_t first, int step)
{
    struct buffer instance = {0};
    struct hanoi *const hanoi = hanoi_create(&instance, disks);
    for (uint32_t disk = 0; disk < disks; disk++)
        hanoi->radii[disk] = first + disk * (uint32_t)step;
    const uint64_t moves = moves_of("split", &instance);
    buffer_free(&instance);
    return moves;
}

TEST(split_only_carries_a_tower_that_is_in_order)
{
    assert_int_equal(split_moves_on_ordered(5000, 1, 1), 5000);
    assert_int_equal(split_moves_on_ordered(5000, 5000, -1), 10000);
    assert_int_equal(split_moves_on_ordered(5000, 77, 0), 5000);
    assert_int_equal(split_moves_on_ordered(8, 3, 0), 8);
}

static enum outcome ask_too_much(const struct hanoi *hanoi, struct plan *plan)
{
    (void)hanoi;
    assert_true(plan_move(plan, START_PEG, GOAL_PEG));
    assert_null(plan_extend(plan, HANOI_MOST_MOVES));
    return SOLVED;
}

TEST(a_plan_past_the_limit_is_too_large_whatever_the_solver_says)
{
    struct buffer instance = instance_from(hanoi_problem(), "1 1");
    struct buffer answer = {0};
    assert_int_equal(hanoi_solve(ask_too_much, &(struct task){.instance = instance.data}, &answer),
                     ANSWER_TOO_LARGE);
    buffer_free(&answer);
    buffer_free(&instance);
}

static void *never_grow(void *data, size_t capacity)
{
    if (capacity == 0)
        free(data);
    return NULL;
}

TEST(a_plan_that_cannot_grow_is_out_of_memory)
{
    struct buffer instance = generated(hanoi_problem(), "random", 300, 1);
    const struct implementation *each = NULL;
    for (size_t index = 0; (each = registry_implementation_at("hanoi", index)); index++)
        for (size_t room = 400; each->max_size == 0 && room < 2000; room += 500) {
            struct buffer answer = {0};
            assert_true(buffer_reserve(&answer, room));
            answer.reallocate = never_grow;
            assert_int_equal(implementation_solve(each, instance.data, 0, &answer), OUT_OF_MEMORY);
            buffer_free(&answer);
        }
    buffer_free(&instance);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tower_of_up_to_five_disks_is_sorted_and_no_plan_beats_exact),
        cmocka_unit_test(every_workload_is_sorted_at_every_size),
        cmocka_unit_test(odd_shapes_are_sorted),
        cmocka_unit_test(mean_plans_at_the_judges_size),
        cmocka_unit_test(split_takes_at_most_n_log_n_moves),
        cmocka_unit_test(split_only_carries_a_tower_that_is_in_order),
        cmocka_unit_test(a_plan_past_the_limit_is_too_large_whatever_the_solver_says),
        cmocka_unit_test(a_plan_that_cannot_grow_is_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
