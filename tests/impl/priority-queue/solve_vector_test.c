#include "impl/priority-queue/priority-queue.h"
#include "tests/impl/core/contestants.h"

static const char name[] = "priority-queue";

TEST(known_answers)
{
    assert_answer(name, "5\n1\n3\n", "14\n");                                     /* 1 + 4 + 9 */
    assert_answer(name, "10\n20\npop\npush-after 5\npush 2\npop\npop\n", "49\n"); /* 10 + 12 + 27 */
    assert_answer(name, "9\n-2\n", "5\n");
    assert_answer(name, "18446744073709551615\n0\n", "18446744073709551615\n");
}

TEST(every_workload_is_solved)
{
    assert_workloads_solved(name);
}

/* Long enough to make any queue rearrange itself many times. */
TEST(falling_keys_and_ties_with_the_least)
{
    for (unsigned pattern = 0; pattern < 4; pattern++) {
        struct script_draft draft = {0};
        for (uint64_t turn = 0; turn < 30000; turn++) {
            const uint64_t keys[] = {~turn, 7, ~(turn / 100), turn % 2 ? turn : ~turn};
            script_step(&draft, QUEUE_PUSH, 0, keys[pattern]);
            script_step(&draft, QUEUE_PUSH, 0, keys[pattern] - turn % 2);
            script_step(&draft, QUEUE_POP, 0, 0);
        }
        for (unsigned turn = 0; turn < 30000; turn++)
            script_step(&draft, QUEUE_POP, 0, 0);
        struct buffer instance = {0};
        assert_true(script_finish(&queue_grammar, &draft, &instance));
        assert_implementations_agree(registry_problem(name), &instance);
        buffer_free(&instance);
    }
}

static bool radix_heap_declines(struct buffer instance)
{
    const struct task task = {.instance = instance.data};
    assert_null(registry_implementation(name, "binary-heap")->declines(&task));
    const bool declines = registry_implementation(name, "radix-heap")->declines(&task) != NULL;
    assert_implementations_agree(registry_problem(name), &instance);
    buffer_free(&instance);
    return declines;
}

TEST(the_radix_heap_declines_only_keys_that_fall)
{
    const struct problem *const problem = registry_problem(name);
    assert_false(
        radix_heap_declines(instance_from(problem, "9\n5\npush 1\npop\npush 1\npush 2\npop\npop\n")));
    assert_false(radix_heap_declines(instance_from(problem, "-3\n5\npop\npush -3\npush-after 4\npop\n")));
    assert_true(radix_heap_declines(instance_from(problem, "5\npop\npush 4\n")));
    assert_true(radix_heap_declines(instance_from(problem, "5\npop\npush-after -1\n")));
    assert_true(radix_heap_declines(instance_from(problem, "18446744073709551615\npop\npush-after 1\n")));
    assert_true(
        radix_heap_declines(instance_from(problem, "9223372036854775807\n-1\npop\npop\npush-after 1\n")));
    for (size_t size = 1; size < 20000; size *= 100) {
        assert_true(radix_heap_declines(generated(problem, "rise-and-fall", size, size)));
        assert_false(radix_heap_declines(generated(problem, "steady", size, size)));
        assert_false(radix_heap_declines(generated(problem, "bursts", size, size)));
        assert_false(radix_heap_declines(generated(problem, "fill-drain", size, size)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(every_workload_is_solved),
        cmocka_unit_test(falling_keys_and_ties_with_the_least),
        cmocka_unit_test(the_radix_heap_declines_only_keys_that_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
