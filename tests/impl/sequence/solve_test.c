#include "impl/sequence/sequence.h"
#include "tests/impl/core/contestants.h"

static const char name[] = "sequence";

TEST(known_answers)
{
    assert_answer(name, "1\n2\n3\n", "10\n"); /* what is left is read last: 1 + 3 + 6 */
    assert_answer(name, "1\n2\ninsert 1 5\ntake-first\nappend 4\ntake 1\n", "24\n"); /* 1 + 3 + 8 + 12 */
    assert_answer(name, "mode wide\n1\nscan\n", "48\n");
    assert_answer(name, "mode scattered\n1\n2\ntake 1\n", "5\n");
}

TEST(every_workload_is_solved)
{
    assert_workloads_solved(name);
}

/* Plays an append as if it were always of 0. */
static bool play_forgetfully(struct replay *replay, size_t first, size_t end)
{
    const struct sequence_implementation *const typed = replay->player->typed;
    const uint64_t zeros[WIDE_WORDS] = {0};
    for (size_t step = first; step < end; step++)
        assert_true(script_verb(script_codes(replay->script)[step]) == SEQUENCE_APPEND
                        ? typed->operations.append(replay->container, zeros, NARROW_WORDS)
                        : sequence_play(typed, replay, step, step + 1));
    return true;
}

static enum outcome solve_forgetfully(const struct task *task, struct buffer *answer)
{
    struct replay *const replay = (struct replay *)task->prepared;
    (void)answer;
    return play_forgetfully(replay, 0, replay->script->step_count) ? SOLVED : OUT_OF_MEMORY;
}

TEST(a_lost_append_is_found_and_shrunk)
{
    struct implementation mistaken = *registry_implementation(name, "array");
    mistaken.solve = solve_forgetfully;
    assert_int_equal(lines_when_shrunk(&mistaken, "append"), 1);
    assert_int_equal(lines_when_shrunk(&mistaken, "queue"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(every_workload_is_solved),
        cmocka_unit_test(a_lost_append_is_found_and_shrunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
