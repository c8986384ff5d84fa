#include "impl/core/script.h"
#include "tests/impl/core/contestants.h"

static const char queue[] = "priority-queue";

static void assert_same_script(const char *clean, const char *saved)
{
    struct buffer first = instance_from(registry_problem(queue), clean);
    struct buffer second = instance_from(registry_problem(queue), saved);
    assert_true(buffer_equal(&first, &second));
    buffer_free(&first);
    buffer_free(&second);
}

TEST(a_file_as_people_save_it_is_the_same_script)
{
    static const char *const saved[] = {
        "7\r\npush -3\r\npop\r\n",
        "7\rpush -3\rpop",
        "\uFEFF7\npush -3\npop\n",
        "\n\n  7 \n\nPUSH\t-3\xC2\xA0\n\tPop\n\n",
        "Events of 3 May\nkey\n7\npush -3\n# the last\npop\n",
    };
    for (size_t index = 0; index < sizeof saved / sizeof *saved; index++)
        assert_same_script("7\npush -3\npop\n", saved[index]);
    assert_same_script("push 2\npush 1\npop\npop\n", "priority\n2\n1\n");
}

TEST(a_bad_line_is_named)
{
    assert_refused(queue, "push 1\npsuh 2\n", 2, "one of: push NUMBER, pop, push-after NUMBER");
    assert_refused(queue, "push,2\npush 1\n", 1, "'push,2'");
    assert_refused(queue, "psuh 2\npush 1\n", 1, "'psuh 2'");
    assert_refused(queue, "push 1\npush\n", 2, "expected a plain 64-bit integer");
    assert_refused(queue, "push 1\npop 1\n", 2, "expected the end of the line");
    assert_refused(queue, "push 1\n2\n", 2, "one of: push");
    assert_refused(queue, "push 1\npop\npop\n", 3, "none is held");
    assert_refused(queue, "1\n2.5\n", 2, "'2.5'");
    assert_refused(queue, "1\n007\n", 2, "'007'");
    assert_refused(queue, "1\n1 000\n", 2, "expected the end of the line");
    assert_refused(queue, "1\napple\n", 2, "a plain 64-bit integer");
    assert_refused(queue, "18446744073709551616\n", 1, "a plain 64-bit integer");
    assert_refused(queue, "-1\n9223372036854775808\n", 2, "no 64-bit type");
    assert_refused("sequence", "mode tall\n1\n", 1, "wide or scattered");
    assert_refused("sequence", "1\n2\ninsert 3 9\n", 3, "from 0 to 2");
    assert_refused("sequence", "1\n2\ntake 2\n", 3, "from 0 to 1");
    assert_refused("sequence", "1\n2\ntake -1\n", 3, "from 0 to 1");
    assert_refused("sequence", "1\n2\ntake 536870912\n", 3, "from 0 to 1");
}

TEST(a_script_with_nothing_to_time_is_cut_short)
{
    static const char *const texts[] = {"", "key\n", "push 1\nstart\n", "1\nstart\n"};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++)
        assert_int_equal(refusal_of(registry_problem(queue), texts[index]).kind, ERROR_CUT_SHORT);
}

TEST(only_steps_after_start_are_operations_and_a_scan_is_one_an_item)
{
    struct buffer instance =
        instance_from(registry_problem("sequence"), "1\n2\nappend 3\nstart\nscan\ntake 0\nscan\n");
    assert_int_equal(script_operations(instance.data), 3 + 1 + 2);
    assert_int_equal(script_size(instance.data), 3);
    buffer_free(&instance);
}

TEST(a_checksum_is_found_among_what_a_program_prints)
{
    struct text output = text_from("read 3 steps\nchecksum: 18446744073709551615\ntook 12 ms\n");
    struct buffer answer = {0};
    struct error error;
    assert_true(script_find_answer(&output, NULL, NULL, &answer, &error));
    assert_int_equal(*(const uint64_t *)answer.data, UINT64_MAX);
    output = text_from("checksum: -1\n");
    assert_false(script_find_answer(&output, NULL, NULL, &answer, &error));
    buffer_free(&answer);
}

TEST(a_replay_is_weighed_when_it_is_fullest)
{
#ifndef CRANEBENCH_SANITIZED
    assert_float_equal(inspected(queue, "binary-heap", "fill-drain", 4096).item_bytes, 8, 2);
    assert_float_equal(inspected("sorted-search", "eytzinger", "chained", 4096).item_bytes, 8, 2);
    assert_float_equal(inspected("sequence", "array", "scan-wide", 4096).item_bytes, 128, 2);
#endif
    assert_true(inspected("sequence", "array", "append", 1000).longest_ns >= 0);
    assert_true(inspected("sequence", "array", "scan", 1000).longest_ns < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_save_it_is_the_same_script),
        cmocka_unit_test(a_bad_line_is_named),
        cmocka_unit_test(a_script_with_nothing_to_time_is_cut_short),
        cmocka_unit_test(only_steps_after_start_are_operations_and_a_scan_is_one_an_item),
        cmocka_unit_test(a_checksum_is_found_among_what_a_program_prints),
        cmocka_unit_test(a_replay_is_weighed_when_it_is_fullest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
