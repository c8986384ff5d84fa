#include "tests/impl/hanoi/towers.h"

#include <stdlib.h>
#include <string.h>

#define EXAMPLE_MOVES "1 2\n1 3\n1 3\n2 3\n"

enum source { FILE_OF_MOVES, PROGRAM };

/* What becomes of an answer to the judge's example: "N moves", or the error's message. */
static struct error verdict(enum source source, const char *plan)
{
    const struct problem *const hanoi = hanoi_problem();
    struct buffer instance = instance_from(hanoi, "3\n2 3 1\n");
    const struct task task = {.instance = instance.data};
    struct text text = text_from(plan);
    struct buffer answer = {0};
    struct error error = {0};
    uint64_t score = 0;
    const bool read = source == PROGRAM ? hanoi->find_answer(&text, &task, NULL, &answer, &error)
                                        : hanoi->read_answer(&text, &task, &answer, &error);
    if (read && hanoi->check(&task, &answer, &score, &error))
        snprintf(error.message, sizeof error.message, "%ju moves", (uintmax_t)score);
    buffer_free(&answer);
    buffer_free(&instance);
    return error;
}

static void assert_verdict(enum source source, const char *plan, const char *part)
{
    const struct error error = verdict(source, plan);
    assert_contains(error.message, part);
}

TEST(a_plan_is_read_in_any_form)
{
    for (enum source source = FILE_OF_MOVES; source <= PROGRAM; source++) {
        assert_verdict(source, "4\n" EXAMPLE_MOVES, "4 moves");
        assert_verdict(source, "4 1 2 1 3 1 3 2 3", "4 moves");
        assert_verdict(source, "\xEF\xBB\xBFMy plan\r\n\r\n4 \r\n1 2\r\n1 3\r\n1\t3\r\n2,3\r\n\r\n",
                       "4 moves");
        assert_verdict(source, "4\n[(1, 2), (1, 3), (1, 3), (2, 3)]\n", "4 moves");
        assert_verdict(source, "5\n1 1\n" EXAMPLE_MOVES, "5 moves");
    }
}

TEST(the_first_fault_is_named)
{
    for (enum source source = FILE_OF_MOVES; source <= PROGRAM; source++) {
        assert_verdict(source, "3\n1 2\n3 1\n0 1\n", "move 2 (3 1) takes a disk from peg 3, which is empty");
        assert_verdict(source, "1\n2 2\n", "move 1 (2 2) takes a disk from peg 2");
        assert_verdict(source, "2\n1 2\n1 4\n", "move 2 (1 4) names peg 4");
        assert_verdict(source, "2\n0 1\n1 2\n", "move 1 (0 1) names peg 0");
        assert_verdict(source, "2\n1 2\n1 19\n", "found '19', expected a peg (1, 2 or 3) in move 2 of 2");
        assert_verdict(source, "3\n1 3\n1 3\n1 3\n", "disk 2 from the bottom of peg 3 has radius 3");
        assert_verdict(source, "3\n1 2\n1 3\n1 3\n", "radius 1 ends on peg 2");
        assert_verdict(source, "0\n", "radius 1 ends on peg 1");
        assert_verdict(source, "5\n" EXAMPLE_MOVES, "in move 5 of 5");
        assert_verdict(source, "", "the number of moves");
    }
}

TEST(a_file_holds_one_plan_within_the_limit)
{
    assert_verdict(FILE_OF_MOVES, "1000000001\n1 2\n", "limit of 1000000000");
    assert_verdict(FILE_OF_MOVES, "3\n" EXAMPLE_MOVES, "expected the end of the plan");
    assert_int_equal(verdict(FILE_OF_MOVES, "3\n" EXAMPLE_MOVES).line, 5);
    assert_int_equal(verdict(FILE_OF_MOVES, "1000000000\n" EXAMPLE_MOVES).kind, ERROR_CUT_SHORT);
}

TEST(banners_and_labels_are_looked_past)
{
    assert_verdict(PROGRAM, "=== Solver 2 ===\n4\n" EXAMPLE_MOVES "3 ms\n", "4 moves");
    assert_verdict(PROGRAM, "Enter N: Moves: 4\n" EXAMPLE_MOVES, "4 moves");
    assert_verdict(PROGRAM, "Found 4 moves for 3 disks:\n" EXAMPLE_MOVES, "4 moves");
    assert_verdict(PROGRAM, "3\n2 3 1\n4\n" EXAMPLE_MOVES, "4 moves");
    assert_verdict(PROGRAM, "Day 9\n4\n1 2\n1 3\n3 3\n2 1\n", "ends on peg 1");
    assert_verdict(PROGRAM, EXAMPLE_MOVES, "found '1 2', expected the number of moves");
    assert_verdict(PROGRAM, "4\nMoves for 3 disks:\n" EXAMPLE_MOVES "Total: 4 moves\n", "4 moves");
    assert_verdict(PROGRAM, "3 disks need 4 moves\n" EXAMPLE_MOVES, "4 moves");
    assert_verdict(PROGRAM, "Answer:\n4 (12.3µs)\n" EXAMPLE_MOVES "time=5\n0.003\n1.2e-05\n", "4 moves");
    assert_verdict(PROGRAM, "[2, 3, 1] [] []\n1 2\n7\ndebug 1 3\n4\n" EXAMPLE_MOVES "took 0.3s\n", "4 moves");
    assert_verdict(PROGRAM, "4\n1\n2\n1\n3\n1\n3\n2\n3\nElapsed: 12 ms\n", "4 moves");
}

TEST(the_last_plan_is_the_answer_and_nothing_may_extend_it)
{
    assert_verdict(PROGRAM, "3\n1 3\n1 3\n1 3\n4\n" EXAMPLE_MOVES, "4 moves");
    assert_verdict(PROGRAM, "4\n" EXAMPLE_MOVES "3\n1 3\n1 3\n1 3\n", "ends on a smaller one");
    assert_verdict(PROGRAM, "4\n" EXAMPLE_MOVES "Moves: 1\n1 3\n", "ends on peg 1");
    assert_verdict(PROGRAM, "4\n" EXAMPLE_MOVES "0\n", "ends on peg 1");
    assert_verdict(PROGRAM, "4\n" EXAMPLE_MOVES "-1\n", "found '-1', expected the number of moves");
    assert_verdict(PROGRAM, "4\n" EXAMPLE_MOVES "3 1\n", "found '3 1', expected the end of the plan");
    assert_verdict(PROGRAM, "4\n" EXAMPLE_MOVES "Done in 2 ms\n3 1\n", "expected the end of the plan");
    assert_verdict(PROGRAM, "4 1 2 1 3 1 3 2 3 3 1", "expected the end of the plan");
}

/* The example's plan after idle moves, written and read back. */
static void assert_padded_verdict(size_t length, const char *part)
{
    struct buffer answer = {0};
    memset(buffer_extend(&answer, length - 4), move_of(1, 1), length - 4);
    assert_true(buffer_append(&answer, "\x12\x13\x13\x23", 4));
    char *text = NULL;
    size_t size = 0;
    FILE *const stream = open_memstream(&text, &size);
    hanoi_problem()->write_answer(&answer, stream);
    assert_int_equal(fclose(stream), 0);
    assert_string_equal(text + size - strlen(EXAMPLE_MOVES), EXAMPLE_MOVES);
    assert_verdict(FILE_OF_MOVES, text, part);
    free(text);
    buffer_free(&answer);
}

TEST(the_judge_limits_the_moves_of_small_towers_only)
{
    assert_padded_verdict(12345, "12345 moves");
    assert_padded_verdict(12346, "the judge allows 12345");
    assert_int_equal(hanoi_problem()->score_limit(123), 12345);
    assert_int_equal(hanoi_problem()->score_limit(124), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_is_read_in_any_form),
        cmocka_unit_test(the_first_fault_is_named),
        cmocka_unit_test(a_file_holds_one_plan_within_the_limit),
        cmocka_unit_test(banners_and_labels_are_looked_past),
        cmocka_unit_test(the_last_plan_is_the_answer_and_nothing_may_extend_it),
        cmocka_unit_test(the_judge_limits_the_moves_of_small_towers_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
