#include "tests/impl/hanoi/towers.h"

TEST(every_form_reads_as_the_clean_one)
{
    static const char *const forms[] = {
        "5\n4 1 5 2 3\n",
        "5 4 1 5 2 3",
        "\xEF\xBB\xBF"
        "5\r\n4 1 5 2 3\r\n\r\n",
        "5\r4\r1\r5\r2\r3",
        "  5 \n\n 4   1\t5\xC2\xA0"
        "2 003          \n",
        "5,4,1,5,2,3,",
        "5, [4, 1, 5, 2, 3]",
        "5\n(4,1,5,2,3,)\n",
        "# day 5\nNotes 2\n\n5,,,,\n{4, 1,\n5, 2, 3}",
    };
    for (size_t form = 0; form < sizeof forms / sizeof *forms; form++) {
        struct buffer instance = instance_from(hanoi_problem(), forms[form]);
        struct buffer text = written(hanoi_problem(), &instance);
        assert_string_equal(text.data, forms[0]);
        buffer_free(&text);
        buffer_free(&instance);
    }
}

static void assert_refused(const char *text, enum error_kind kind, uint64_t line, const char *cause)
{
    const struct error error = refusal_of(hanoi_problem(), text);
    assert_contains(error.message, cause);
    assert_int_equal(error.kind, kind);
    assert_int_equal(error.line, line);
}

TEST(a_bad_count_is_refused)
{
    assert_refused("0\n", ERROR_INVALID, 1, "at least 1");
    assert_refused("10000001\n1\n", ERROR_INVALID, 1, "limit of 10000000");
    assert_refused("\n18446744073709551617\n1\n", ERROR_INVALID, 2, "limit of 10000000");
    assert_refused("3x\n2 3 1\n", ERROR_INVALID, 1, "found '3x', expected the number of disks");
    assert_refused("Title\n3 1 2 3\n", ERROR_INVALID, 2, "alone on its line");
    assert_refused("n: 3\n2\n1\n2\n", ERROR_INVALID, 1, "found 'n: 3'");
    assert_refused("y\ny\ny\ny\ny\ny\ny\ny\ny\ny\ny\n", ERROR_INVALID, 11, "found 'y'");
}

TEST(a_bad_radius_is_refused)
{
    assert_refused("3\n0 1 2            \n", ERROR_INVALID, 2, "radius 1 of 3, a number from 1 to 3");
    assert_refused("3\n1 4 2            \n", ERROR_INVALID, 2, "radius 2 of 3");
    assert_refused("3\n1 4294967297 2   \n", ERROR_INVALID, 2, "radius 2 of 3");
    assert_refused("3\n1\n2.0\n3\n", ERROR_INVALID, 3, "found '2.0'");
    assert_refused("3\n[1, 2]\n", ERROR_INVALID, 2, "radius 3 of 3");
    assert_refused("2\n[1, 2)\n", ERROR_INVALID, 2, "expected ']'");
    assert_refused("1\n1\n1\n", ERROR_INVALID, 3, "expected the end of the input");
}

TEST(text_that_more_could_mend_is_cut_short)
{
    assert_refused("", ERROR_CUT_SHORT, 1, "the number of disks");
    assert_refused("Title\n", ERROR_CUT_SHORT, 2, "the number of disks");
    assert_refused("3\n2 3\n\n", ERROR_CUT_SHORT, 2, "radius 3 of 3");
    assert_refused("2\n[2, 1,", ERROR_CUT_SHORT, 2, "']'");
}

TEST(a_count_alone_allocates_nothing_to_speak_of)
{
    struct buffer instance = {0};
    struct error error;
    assert_false(hanoi_problem()->read(text_from("10000000\n1 2 3 4 5 6 7 8 9"), &instance, &error));
    assert_in_range(instance.capacity, 0, 100);
    buffer_free(&instance);
}

static bool in_domain(const char *text)
{
    struct buffer instance = instance_from(hanoi_problem(), text);
    const bool inside = hanoi_problem()->in_judge_domain(instance.data);
    buffer_free(&instance);
    return inside;
}

TEST(the_judge_sets_only_permutations)
{
    assert_true(in_domain("3 2 3 1"));
    assert_false(in_domain("3 2 3 2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_reads_as_the_clean_one),
        cmocka_unit_test(a_bad_count_is_refused),
        cmocka_unit_test(a_bad_radius_is_refused),
        cmocka_unit_test(text_that_more_could_mend_is_cut_short),
        cmocka_unit_test(a_count_alone_allocates_nothing_to_speak_of),
        cmocka_unit_test(the_judge_sets_only_permutations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
