#include "impl/core/maps/rules.h"
#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

static void assert_answer(const char *name, const char *text, const char *taken_for, uint64_t held,
                          uint64_t sum)
{
    const struct problem *const problem = registry_problem(name);
    struct buffer instance = instance_from(problem, text);
    struct buffer answer = {0};
    assert_string_equal(problem->describe(instance.data), taken_for);
    assert_int_equal(problem->reference(&(struct task){.instance = instance.data}, &answer), SOLVED);
    assert_int_equal(((const struct totals *)answer.data)->held, held);
    assert_int_equal(((const struct totals *)answer.data)->sum, sum);
    assert_implementations_agree(problem, &instance);
    assert_round_trip(problem, &instance);
    buffer_free(&answer);
    buffer_free(&instance);
}

static void assert_refusal(const char *name, const char *text, uint64_t line, const char *part)
{
    const struct error error = refusal_of(registry_problem(name), text);
    assert_contains(error.message, part);
    assert_int_equal(error.line, line);
}

static const char integer_trace[] = "a trace with integer keys";
static const char string_trace[] = "a trace with string keys";

TEST(each_verb_adds_what_it_should)
{
    assert_answer("hash-map", "put 1 10\nput 2 200\nput 1 3000\nget 1\nget 9\nerase 2\nerase 2\nget 2",
                  integer_trace, 1, 3200);
    assert_answer("hash-map", "put a 1\nput b 20\nsum\nnew\nput a 300\nsum\nget b", string_trace, 3, 321);
    assert_answer("ordered-map", "put 10 1\nput 9 20\nnext 0\nnext 10\nnext 11", integer_trace, 2, 21);
    assert_answer("ordered-map", "put 1 1\nput 2 20\nput 4 300\nscan 2 1\nscan 0 2\nscan 3 99", integer_trace,
                  3, 341);
    assert_answer("hash-map", "put 0 18446744073709551615\nput 18446744073709551615 -2\nget 0\nsum",
                  integer_trace, 2, UINT64_MAX - 3);
}

TEST(keys_are_ordered_as_their_kind_is)
{
    assert_answer("ordered-map", "put -5 1\nput 3 20\nnext -7\nnext -4", integer_trace, 2, 21);
    assert_answer("ordered-map", "put k10 1\nput k9 20\nput 007 300\nnext k1", string_trace, 3, 1);
    assert_answer("ordered-map", "put voil\xC3\xA0 1\nput voilz 20\nnext voil{\nnext voil", string_trace, 2,
                  21);
    assert_answer("ordered-map",
                  "put \xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFFz 1\nnext \xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFFy",
                  string_trace, 1, 1);
}

TEST(a_list_counts_its_keys)
{
    assert_answer("hash-map", "id\n7\n8\n7\n7\n", "a list of integer keys", 2, 1 + 1 + 2 + 3);
    assert_answer("ordered-map", "get\nput\nnew\nget well\n#get\nget", "a list of string keys", 5, 7);
}

TEST(a_trace_is_read_as_people_save_it)
{
    assert_answer("hash-map", "\xEF\xBB\xBF# from the log\r\n\r\n  PUT\t1\xC2\xA0 5 \r\nGet 1\r\n\x1A",
                  integer_trace, 1, 5);
}

TEST(only_what_follows_the_mark_is_timed)
{
    const struct problem *const problem = registry_problem("hash-map");
    struct buffer instance =
        instance_from(problem, "put 1 1\nput 2 1\nput 2 1\nget 1\n# start the clock\nget 1\nsum");
    assert_int_equal(problem->operations(instance.data), 1 + 2);
    buffer_free(&instance);
}

TEST(a_bad_line_is_named)
{
    assert_refusal("hash-map", "putt 1 2\nget 1\n", 1, "'putt 1 2'");
    assert_refusal("hash-map", "put 1 2\n\nput 3\n", 3, "the end of the line");
    assert_refusal("hash-map", "put 1 2\nget\nget 1", 2, "a key");
    assert_refusal("hash-map", "put 1 2\nget 1 2\n", 2, "'2'");
    assert_refusal("hash-map", "set 1 1\nset 2 2\nset 3 3\nset 4 4\nget 1\nget 2\nget 3", 1, "'set 1 1'");
    assert_refusal("hash-map", "put 1 two\n", 1, "'two'");
    assert_refusal("hash-map", "put 1 18446744073709551616\n", 1, "64 bits");
    assert_refusal("hash-map", "put 1 2\nget 1.5\n", 2, "'1.5'");
    assert_refusal("hash-map", "put,1,2\nget,1,\n", 1, "'put,1,2'");
    assert_refusal("hash-map", "put 1 2\nnext 1\n", 2, "only for ordered-map");
    assert_refusal("ordered-map", "put 1 2\nsum\n", 2, "only for hash-map");
    assert_refusal("ordered-map", "scan 1 0\n", 1, "at least 1");
    char many[MOST_EPISODES * sizeof "get 1\nnew\n"] = "";
    for (char *end = many; end < many + MOST_EPISODES * strlen("get 1\nnew\n");)
        end = stpcpy(end, "get 1\nnew\n");
    assert_refusal("hash-map", many, 2 * MOST_EPISODES, "more maps");
}

TEST(an_answer_is_two_numbers)
{
    struct buffer answer = {0};
    struct error error;
    struct text text = text_from(" 3\r\n18446744073709551615\n");
    assert_true(map_read_answer(&text, NULL, &answer, &error));
    assert_memory_equal(answer.data, &((struct totals){3, UINT64_MAX}), sizeof(struct totals));
    text = text_from("3 18446744073709551616");
    assert_false(map_read_answer(&text, NULL, &answer, &error));
    text = text_from("3\n");
    assert_false(map_read_answer(&text, NULL, &answer, &error));
    assert_int_equal(error.kind, ERROR_CUT_SHORT);
    buffer_free(&answer);
}

TEST(a_program_may_label_its_answer)
{
    struct buffer answer = {0};
    struct error error;
    struct text text = text_from("read 500 lines\nkeys: 3\nsum: 20\ntook 12 ms\n0.012\n");
    assert_true(map_find_answer(&text, NULL, NULL, &answer, &error));
    assert_memory_equal(answer.data, &((struct totals){3, 20}), sizeof(struct totals));
    text = text_from("500 3 -20\n");
    assert_false(map_find_answer(&text, NULL, NULL, &answer, &error));
    buffer_free(&answer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_verb_adds_what_it_should),
        cmocka_unit_test(keys_are_ordered_as_their_kind_is),
        cmocka_unit_test(a_list_counts_its_keys),
        cmocka_unit_test(a_trace_is_read_as_people_save_it),
        cmocka_unit_test(only_what_follows_the_mark_is_timed),
        cmocka_unit_test(a_bad_line_is_named),
        cmocka_unit_test(an_answer_is_two_numbers),
        cmocka_unit_test(a_program_may_label_its_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
