/* The forms of input that are read, and the messages for those that are not. */
#include "tests/impl/stacks/support.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

#define ROWS "    [D]    \n[N] [C]    \n[Z] [M] [P]\n"
#define LABELS " 1   2   3 \n"
#define MOVE "move 1 from 2 to 1\n"

static void assert_reads_as(const char *form, const char *clean)
{
    struct buffer instance = {0};
    struct error error;
    if (!stacks_read(text_from(form), &instance, &error))
        fail_msg("%s\n%s", error.message, form);
    struct buffer text = written(&instance);
    assert_true(buffer_append(&text, "", 1));
    assert_string_equal(text.data, clean);
    buffer_free(&text);
    buffer_free(&instance);
}

static void assert_refused(const char *form, enum error_kind kind, uint64_t line, const char *cause)
{
    struct buffer instance = {0};
    struct error error;
    const bool read = stacks_read(text_from(form), &instance, &error);
    buffer_free(&instance);
    if (read)
        fail_msg("accepted:\n%s", form);
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
    assert_int_equal(error.kind, kind);
}

TEST(forms_of_one_input_read_alike)
{
    static const char *const forms[] = {
        "    [D]\r[N] [C]\r[Z] [M] [P]\r 1   2   3\r\rmove 1 from 2 to 1\r",
        "    [D]    \n\n[N] [C]    \n\n[Z] [M] [P]\n\n 1   2   3 \n\n\n\n" MOVE "\n",
        "\t    [D]\n\t[N] [C]\n\t[Z] [M] [P]\n\t 1   2   3\n\n\t" MOVE,
        "      [D]\n  [N] [C]\n  [Z] [M] [P]\n   1   2   3\n\n  " MOVE,
        "\t[D]\t\n[N]\t[C]\t\n[Z]\t[M]\t[P]\n1\t2\t3\n" MOVE,
        "           \n" ROWS LABELS MOVE,
        "# Day 5\nMoves [sample]\n" ROWS LABELS "MOVE 01 FROM 2 TO 1",
        ROWS "1 2 3\n" MOVE,
        ROWS "1   2   3\n" MOVE,
        ROWS " 7   7   7 \n" MOVE,
    };
    for (size_t form = 0; form < sizeof forms / sizeof *forms; form++)
        assert_reads_as(forms[form], ROWS LABELS "\n" MOVE);
}

TEST(a_trimmed_first_row_is_restored_only_where_that_is_certain)
{
    assert_reads_as("[A]    \n    [B]    \n[C] [D] [E]\n" LABELS,
                    "    [A]    \n    [B]    \n[C] [D] [E]\n" LABELS "\n");
    assert_refused("[D]    \n[N] [C]    \n[Z] [M] [P]\n" LABELS, ERROR_INVALID, 1, "first row is shorter");
    assert_refused("[A]\n    [B]\n[C] [D]\n 1   2\n", ERROR_INVALID, 1, "lost the spaces at its start");
}

TEST(damaged_blanks_are_never_guessed_at)
{
    assert_refused("[D]\n[N] [C]\n[Z] [M] [P]\n1   2   3\n" MOVE, ERROR_INVALID, 4, "lost their spaces");
    assert_refused("[A] [D]\n[Z] [M] [P]\n 1 2 3\n" MOVE, ERROR_INVALID, 3, "lost their spaces");
    assert_refused("\t[D]\n[Z] [M] [P]\n" LABELS, ERROR_INVALID, 1, "tabs");
    assert_refused("   [D]\n[Z] [M] [P]\n" LABELS, ERROR_INVALID, 1, "column 4");
    assert_refused("[Z] [M] [P]\n 1   2\n", ERROR_INVALID, 1, "labels end at stack 2");
}

TEST(a_damaged_row_is_no_title)
{
    assert_refused("D]\n[Z] [M] [P]\n" LABELS, ERROR_INVALID, 1, "expected a crate");
    assert_refused("    D\n[Z] [M] [P]\n" LABELS, ERROR_INVALID, 1, "expected a crate");
    assert_refused("x   [D]\n[Z] [M] [P]\n" LABELS, ERROR_INVALID, 1, "expected a crate");
}

TEST(moves_are_checked)
{
    assert_refused(ROWS LABELS "move 2 from 3 to 3\n", ERROR_INVALID, 5,
                   "2 crates from stack 3, which holds 1");
    assert_refused(ROWS LABELS "move 18446744073709551617 from 1 to 2\n", ERROR_INVALID, 5, "at least");
    assert_refused(ROWS LABELS "move 1 from 65537 to 2\n", ERROR_INVALID, 5, "from 1 to 3");
    assert_refused(ROWS LABELS "move -1 from 1 to 2\n", ERROR_INVALID, 5, "expected a move");
    assert_refused(ROWS LABELS "move 1 from 1 to 2 " MOVE, ERROR_INVALID, 5, "expected a move");
}

TEST(the_start_of_a_valid_input_is_never_invalid)
{
    static const char input[] = "Day 5\n\n" ROWS LABELS "\n" MOVE MOVE;
    for (size_t size = 0; size < sizeof input; size++) {
        struct buffer instance = {0};
        struct error error;
        if ((size == 0 || input[size - 1] == '\n') && !stacks_read(text_of(input, size), &instance, &error))
            assert_int_equal(error.kind, ERROR_CUT_SHORT);
        buffer_free(&instance);
    }
    assert_refused("y\ny\ny\n", ERROR_INVALID, 1, "expected a crate");
}

TEST(the_limit_on_stacks_holds)
{
    struct buffer instance =
        generated_from("tall", &(struct recipe){5, {MOST_STACKS, 2 * MOST_STACKS, 9}}, 0);
    assert_true(round_trips(&instance));
    buffer_free(&instance);

    struct buffer text = {0};
    assert_true(buffer_append(&text, "[A]\n", 4));
    for (size_t stack = 0; stack <= MOST_STACKS; stack++)
        assert_true(buffer_append(&text, " 0  ", 4));
    assert_true(buffer_append(&text, "", 1));
    assert_refused(text.data, ERROR_INVALID, 2, "65,535");
    buffer_free(&text);
}

TEST(a_tall_stack_beside_many_empty_ones_is_written_without_padding)
{
    static uint32_t heights[3000] = {3000, 0, 10, 2};
    struct buffer instance = {0};
    char *const crates = stacks_begin(&instance, 3000, heights);
    assert_non_null(crates);
    memset(crates, 'A', 3012);
    struct buffer text = written(&instance);
    assert_in_range(text.size, 24000, 25000);
    assert_true(round_trips(&instance));
    buffer_free(&text);
    buffer_free(&instance);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forms_of_one_input_read_alike),
        cmocka_unit_test(a_trimmed_first_row_is_restored_only_where_that_is_certain),
        cmocka_unit_test(damaged_blanks_are_never_guessed_at),
        cmocka_unit_test(a_damaged_row_is_no_title),
        cmocka_unit_test(moves_are_checked),
        cmocka_unit_test(the_start_of_a_valid_input_is_never_invalid),
        cmocka_unit_test(the_limit_on_stacks_holds),
        cmocka_unit_test(a_tall_stack_beside_many_empty_ones_is_written_without_padding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
