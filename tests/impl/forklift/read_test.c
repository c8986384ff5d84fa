#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

#include <stdlib.h>
#include <string.h>

static const struct problem *forklift;

static void assert_reads_as(const char *text, const char *plain)
{
    struct buffer instance = instance_from(forklift, text);
    struct buffer again = written(forklift, &instance);
    assert_string_equal(again.data, plain);
    buffer_free(&again);
    buffer_free(&instance);
}

/* If the first lines of a good input were called invalid, it would be refused when it came through a pipe. */
static void assert_no_start_is_invalid(const char *text)
{
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n')) {
        struct buffer instance = {0};
        struct error error;
        if (!forklift->read(text_of(text, (size_t)(end + 1 - text)), &instance, &error))
            assert_int_equal(error.kind, ERROR_CUT_SHORT);
        buffer_free(&instance);
    }
}

TEST(every_form_gives_the_same_yard)
{
    static const char *const forms[] = {
        "2 3 2\rABC\rDEF\rA\rEE\r",
        "  2\t3 2\n\n  ABC\n  DEF\n\nA, eE\n",
        "2 3 2 ABC DEF A EE",
        "2,3,2\nA,B,C\nD,E,F\nA,,\nEE,,\n,,\n",
        "입출력 예 #1\n# it's mine\n2 3 2\nA B C\nD E F\nA\nEE\n",
        "입력값 〉\t[\"ABC\", \"DEF\"], [\"A\", \"EE\"]\n기댓값 〉\t4\n",
        "| storage | requests | result |\n|---|---|---|\n| [\"ABC\", \"DEF\"] | [\"A\", \"EE\"] | 4 |\n",
        "1. [“ABC”, “DEF”], [‘A’, ‘EE’]",
        "Here's case #1: ['abc','def'] and ['a','ee']",
        "{\n\"test_1\"\n: {\"requests\": [\"A\", \"EE\"],\n\"storage\": [\"ABC\", \"DEF\"]}}",
        "solution(requests=['A', 'EE'], storage=['ABC', 'DEF'])",
        "def solution(storage, requests):\n    seen = []\nprint(solution(['ABC', 'DEF'], ['A', 'EE']))\n",
        "storage = [\n  'ABC',  # top\n  'DEF',\n]\n# requests = ['Z']\nrequests = ('A', \\\n 'EE')\n",
        "solution([]string{\"ABC\", \"DEF\"}, []string{\"A\", \"EE\"})",
        "let storage: [String] = [\"ABC\", \"DEF\"]\nlet requests: [String] = [\"A\", \"EE\"]\n",
        "int main() {\n/* {\"X\"},\n{\"X\"} */ solution({\"ABC\"s, \"DEF\"s}, {\"A\", \"EE\"});\n}",
        "printf(\"%d\\n\", solution({\"ABC\", \"DEF\"}, {\"A\", \"EE\"}));",
        "console.log('got ' + solution([`ABC`, `DEF`], [`A`, `EE`])); // ['Z']",
        "solution(vec![\"ABC\".to_string(), \"DEF\".into()], vec![\"A\", \"EE\"])",
        "\"[[\\\"ABC\\\", \\\"DEF\\\"], [\\\"A\\\", \\\"EE\\\"]]\"",
    };
    for (size_t index = 0; index < sizeof forms / sizeof *forms; index++) {
        assert_reads_as(forms[index], "2 3 2\nABC\nDEF\nA\nEE\n");
        assert_no_start_is_invalid(forms[index]);
    }
}

TEST(the_list_of_requests_may_be_empty)
{
    static const char *const forms[] = {
        "['AB'], []",
        "String[] storage = {\"AB\"};\nString[] requests = new String[]{};",
        "solution(arrayOf(\"AB\"), arrayOf())",
        "solution([]string{\"AB\"}, []string{})",
        "{\"requests\": [], \"storage\": [\"AB\"]}",
    };
    for (size_t index = 0; index < sizeof forms / sizeof *forms; index++)
        assert_reads_as(forms[index], "1 2 0\nAB\n");
}

TEST(a_refusal_names_the_line_and_the_cause)
{
    static const struct {
        const char *text;
        enum error_kind kind;
        uint64_t line;
        const char *cause;
    } cases[] = {
        {"", ERROR_CUT_SHORT, 1, "ROWS COLS REQUESTS"},
        {"1 2\nAB\n", ERROR_INVALID, 1, "the number of requests"},
        {"0 2 0\n", ERROR_INVALID, 1, "no cells"},
        {"16385 16384 0\n", ERROR_INVALID, 1, "268435456 cells"},
        {"4294967296 4294967296 0\n", ERROR_INVALID, 1, "268435456 cells"},
        {"1 1 10000001\nA\n", ERROR_INVALID, 1, "limit of 10000000"},
        {"2 2 0\nAB\n", ERROR_CUT_SHORT, 3, "row 2 of 2"},
        {"2 2 0\nA\nCD\n", ERROR_INVALID, 2, "letter 2 of 2 in row 1"},
        {"2 2 0\nABC\nD\n", ERROR_INVALID, 2, "row 1 to end"},
        {"1 2 0\nA[\n", ERROR_INVALID, 2, "found '['"},
        {"1 2 1\nAB\nAAA\n", ERROR_INVALID, 3, "found 'AAA'"},
        {"1 2 1\nAB\nA\nB\n", ERROR_INVALID, 4, "the end of the input"},
        {"['AB',\n'C'], ['A']", ERROR_INVALID, 2, "length 1 as row 2"},
        {"['AB', 'C', 'DEF'], ['A']", ERROR_INVALID, 1, "length 1 as row 2"},
        {"['A1'], ['A']", ERROR_INVALID, 1, "a letter or the closing quote"},
        {"['AB'], ['']", ERROR_INVALID, 1, "expected a letter"},
        {"['AB'],\n['AB']", ERROR_INVALID, 2, "the same letter twice"},
        {"['AB'], ['A', ...]", ERROR_INVALID, 1, "a quoted string"},
        {"['AB'], ['A',\n", ERROR_CUT_SHORT, 2, "']' to close"},
        {"String[] storage = {\"AB\"}; String[] requests = ", ERROR_CUT_SHORT, 1, "one list"},
        {"['AB'], [A, B]", ERROR_CUT_SHORT, 1, "one list"},
        {"['AA'], []\n['AA'], []", ERROR_INVALID, 2, "third list"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        const struct error error = refusal_of(forklift, cases[index].text);
        assert_contains(error.message, cases[index].cause);
        assert_int_equal(error.kind, cases[index].kind);
        assert_int_equal(error.line, cases[index].line);
    }
}

TEST(an_endless_stream_is_refused_from_its_first_lines)
{
    char lines[2048] = "";
    for (size_t at = 0; at + 2 < sizeof lines; at += 2) {
        lines[at] = 'y';
        lines[at + 1] = '\n';
    }
    assert_int_equal(refusal_of(forklift, lines).kind, ERROR_INVALID);
}

TEST(a_header_alone_allocates_nothing)
{
    struct buffer instance = {0};
    struct error error;
    assert_false(forklift->read(text_from("16384 16384 10000000\nABC"), &instance, &error));
    assert_int_equal(instance.capacity, 0);
}

enum { NO_ANSWER = -1 };

static int64_t answer_in(const char *string, bool printed)
{
    struct text text = text_from(string);
    struct buffer answer = {0};
    struct error error;
    int64_t number = NO_ANSWER;
    if (printed ? forklift->find_answer(&text, NULL, NULL, &answer, &error)
                : forklift->read_answer(&text, NULL, &answer, &error))
        memcpy(&number, answer.data, sizeof number);
    buffer_free(&answer);
    return number;
}

TEST(an_answer_may_have_a_title_or_a_label)
{
    assert_int_equal(answer_in("\uFEFF 11\r\n", false), 11);
    assert_int_equal(answer_in("My answer, day 5\n\n11", false), 11);
    assert_int_equal(answer_in("result = 11\n", false), 11);
    assert_int_equal(answer_in("eleven\n", false), NO_ANSWER);
    assert_int_equal(answer_in("-11\n", false), NO_ANSWER);
}

TEST(a_programs_answer_is_the_last_number_that_it_prints)
{
    assert_int_equal(answer_in("solver 2.5, 4 x 5\n11 remain.\n", true), 11);
    assert_int_equal(answer_in("Answer: 11.", true), 11);
    assert_int_equal(answer_in("11.0", true), 11);
    assert_int_equal(answer_in("11\n-11", true), NO_ANSWER);
    assert_int_equal(answer_in("0.11", true), NO_ANSWER);
    assert_int_equal(answer_in("done", true), NO_ANSWER);
    assert_int_equal(answer_in("1,100\n", true), 1100);
}

TEST(labels_timings_and_debugging_lines_change_nothing)
{
    static const char *const outputs[] = {
        "11\nElapsed: 12 ms\n",
        "11\ntook 0.3s",
        "Part 1: 11 (12.3µs)",
        "11\ntime=5",
        "11 time=5",
        "11\n0.0031\n",
        "11\n1.2e-05\n",
        "11\n0:00:00.001234\n",
        "11\n--- 3 seconds ---\n",
        "11\nreal\t0m0.003s\n",
        "11\nTime:\n12\n",
        "11\nelapsedTime: 3\nElapsed (ms): 4\ntime_ms=5\nTime for part 1: 6\n",
        "11\nMemory: 1024 KB, 99% CPU\n",
        "정답: 11개\n실행 시간 : 3\n12초\n",
        "Case #1: 11",
        "Answer:\n11\n",
        "{\"answer\": 11, \"ms\": 3}",
        "[11]",
        "11 of 20 remain after 3 requests",
        "Remaining: 11, removed: 9",
        "Result: 11 (9 removed)",
        "=== 11 ===",
        "Answer: there are 11 left",
        "0 1 1\n1 0 1\nAZ.QY\nleft 14\nresult: 12\n11\n",
        "11\nDone (3 requests)\n",
        "11\n[debug] visited 500\n",
        "2024-01-02 10:11:12,345 INFO 11\n2024-01-02 10:11:12,346 INFO done\n",
        "Part 1: 11\nPart 1: 40 us\n",
        "Result: 11\nResult: OK\n",
        "11 1500ns",
        "answer=11 ms=3",
        "Answer -> 11",
        "Took 3 ms: 11",
        "real answer: 11",
        "11\nt=5\nFinished in 3\nElapsed time for solution: 12\n",
        "The answer is 11, with 9 removed",
    };
    for (size_t index = 0; index < sizeof outputs / sizeof *outputs; index++)
        if (answer_in(outputs[index], true) != 11)
            fail_msg("misread: %s", outputs[index]);
}

TEST(an_earlier_line_never_stands_in_for_a_wrong_answer)
{
    assert_int_equal(answer_in("debug: 11\nAnswer: 12\nElapsed: 11 ms\n", true), 12);
    assert_int_equal(answer_in("result: 11\n12\n", true), 12);
    assert_int_equal(answer_in("result: 11\nI count 12 (expected 11)\n", true), 12);
    assert_int_equal(answer_in("11\nAnswer: None\n", true), NO_ANSWER);
    assert_int_equal(answer_in("11\nAnswer: 11.5\n", true), NO_ANSWER);
    assert_int_equal(answer_in("11\nAnswer:\n", true), NO_ANSWER);
    assert_int_equal(answer_in("11\nNaN\n", true), NO_ANSWER);
    assert_int_equal(answer_in("11\n12L\n", true), NO_ANSWER);
    assert_int_equal(answer_in("debug: 11\ntook 11 ms\n", true), NO_ANSWER);
}

int main(void)
{
    forklift = registry_problem("forklift");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_yard),
        cmocka_unit_test(the_list_of_requests_may_be_empty),
        cmocka_unit_test(a_refusal_names_the_line_and_the_cause),
        cmocka_unit_test(an_endless_stream_is_refused_from_its_first_lines),
        cmocka_unit_test(a_header_alone_allocates_nothing),
        cmocka_unit_test(an_answer_may_have_a_title_or_a_label),
        cmocka_unit_test(a_programs_answer_is_the_last_number_that_it_prints),
        cmocka_unit_test(labels_timings_and_debugging_lines_change_nothing),
        cmocka_unit_test(an_earlier_line_never_stands_in_for_a_wrong_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
