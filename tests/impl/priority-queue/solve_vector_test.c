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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(every_workload_is_solved),
        cmocka_unit_test(falling_keys_and_ties_with_the_least),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
