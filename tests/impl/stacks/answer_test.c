/* Answers in files, and in the output of people's programs. */
#include "tests/impl/stacks/support.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

/* Takes two answers for three stacks of six crates in all, and expects them joined by a space; "-" stands for
 * a refusal. */
static void assert_answers(const char *string, bool from_program, const char *wanted)
{
    struct buffer instance = generated_from("tall", &(struct recipe){1, {3, 6, 1}}, 0);
    struct text text = text_from(string);
    char found[64];
    char *end = found;
    for (unsigned variant = 0; variant < 2; variant++) {
        const struct task task = {instance.data, variant, NULL, 1 - variant};
        struct buffer answer = {0};
        struct error error;
        const bool read = from_program ? stacks_find_answer(&text, &task, NULL, &answer, &error)
                                       : stacks_read_answer(&text, &task, &answer, &error);
        end =
            stpcpy(read ? mempcpy(end, answer.data, answer.size) : stpcpy(end, "-"), variant == 0 ? " " : "");
        buffer_free(&answer);
    }
    buffer_free(&instance);
    if (strcmp(found, wanted) != 0)
        fail_msg("read %s, not %s, in: %s", found, wanted, string);
}

TEST(answers_are_read_as_tolerantly_as_inputs)
{
    assert_answers("CMZ\nMCD\n", false, "CMZ MCD");
    assert_answers("\xEF\xBB\xBF\r\n CMZ \r\n\r\nMCD", false, "CMZ MCD");
    assert_answers("My answers, day 5\nCMZ MCD\n", false, "CMZ MCD");
    assert_answers("Answers\nCMZ\nMCD\n", false, "CMZ MCD");
    assert_answers("Cd_ _dC\n", false, "Cd_ _dC");
    assert_answers("CM\nMCDX\n", false, "CM MCDX");
    assert_answers("CMZ\n", false, "CMZ -");
    assert_answers("CMZ\nMC4\n", false, "CMZ -");
}

TEST(labels_timings_and_debugging_lines_change_nothing)
{
    static const char *const outputs[] = {
        "CMZ MCD",
        "--- DAY 5 ---\nPart one: \"CMZ\" (12us)\nPart two=MCD.\n",
        "CMZ\nMCD\nElapsed: 12 ms\nDONE\n",
        "PART ONE: CMZ\nPART TWO: MCD\nTOTAL TIME 3 MS\n=== END ===\n",
        "Part I: CMZ, Part II: MCD",
        "[INFO] Part 1: CMZ (CPU 12.3µs)\n[INFO] Part 2: MCD (CPU 1ms)\n[INFO] OK\n",
        "('CMZ', 'MCD')",
        "Part 1:\nCMZ\n\nPart 2:\nMCD\n",
        "Part 1:\nAnswer: CMZ\nPart 2:\nAnswer: MCD\n",
        "{\"p1\":\"CMZ\",\"p2\":\"MCD\"}",
        "Part 1: the top crates are CMZ\nPart 2: the top crates are MCD\n",
        "CrateMover 9000: CMZ\nCrateMover 9001: MCD\n",
        "Part 1: CMZ\nPart 2: MCD\nPart 1: 12µs\nPart 2 time: 14\n",
        "debug: ABC\nCMZ\ndebug: DEF\nMCD\n",
        "Part 1 example: ABC\nPart 1: CMZ\nPart 2 example: DEF\nPart 2: MCD\n",
        "│CMZ│MCD│\n",
        "[Z] [M] [P]\n 1   2   3\nCMZ\n[Z] [M] [P]\n 1   2   3\nMCD\n",
        "CMZ\n[['M'], ['C'], ['P', 'Z', 'N', 'D']]\nMCD\n",
        "C\nM\nPDNZ\nCMZ\nM\nZC\nPND\nMCD\n",
        "CMZ\n1: M\n2: ZC\n3: PND\nMCD\n",
        "CMZ\nstack 1: PND\nmoving ZN\nMCD\n",
        "PND\nPart 1: CMZ\nPND\nresult: ZN\nPart 2: MCD\n",
        "part1=CMZ part2=MCD time=5",
        "Part 1: ABC\nPart 1: CMZ\nPart 2: DEF\nPart 2: MCD\n",
        "CMZ\nMCD\nPart 1: 0.003\nPart 2: 0.004\nDone at 12:00:01 UTC\nStatus: yes\n",
    };
    for (size_t index = 0; index < sizeof outputs / sizeof *outputs; index++)
        assert_answers(outputs[index], true, "CMZ MCD");
    assert_answers("END\nCMZ\n", true, "END CMZ");
    assert_answers("CMZ\nCPU\n", true, "CMZ CPU");
}

TEST(an_earlier_line_never_stands_in_for_a_wrong_answer)
{
    assert_answers("MCD CMZ", true, "MCD CMZ");
    assert_answers("Part 2: MCD\nPart 1: CMZ\n", true, "MCD CMZ");
    assert_answers("CMZ\nMCD\nPart 1: CMX\nPart 2: MCX\n", true, "CMX MCX");
    assert_answers("CMZ\nMCD\nCM\nMCDX\n", true, "CM MCDX");
    assert_answers("tops CMZ\nPart 1: CM\ntops MCD\nPart 2: WRONG (3 ms)\n", true, "CM WRONG");
    assert_answers("tops CMZ\nPart 1: None\ntops MCD\nPart 2: 42\n", true, "None -");
    assert_answers("CMZ\nPart 1:\nPart 2:\n", true, "- -");
    assert_answers("CMZ\nMCD\nThe tops are XCMZ\nThe tops are XMCD\n", true, "XCMZ XMCD");
    assert_answers("CMZ\nMCD\ncmz\nmcd\n", true, "cmz mcd");
    assert_answers("debug: CMZ\nMCD\n", true, "- -");
    assert_answers("CMZ\nMCD\nPart 1 is 5\nPart 2 is 7\n", true, "- -");
    assert_answers("12345", true, "- -");
}

TEST(every_short_answer_is_read_as_itself)
{
    static const char tops[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    static const char *const forms[] = {"%s\n%s\n", "Part 1: %s\nPart 2: %s\nElapsed: 3 ms\n"};
    struct buffer answer = {0};
    for (size_t count = 1, words = 27; count <= 3; count++, words *= 27) {
        struct buffer instance = {0};
        memset(stacks_begin(&instance, count, (const uint32_t[]){1, 1, 1}), 'A', count);
        for (size_t number = 0; number < 2 * words; number++) {
            char word[4] = {tops[number / 2 % 27], tops[number / 54 % 27], tops[number / 1458 % 27]};
            word[count] = '\0';
            char output[64];
            snprintf(output, sizeof output, forms[number % 2], word, word);
            struct text text = text_from(output);
            for (unsigned variant = 0; variant < 2; variant++) {
                struct error error;
                answer.size = 0;
                if (!stacks_find_answer(&text, &(struct task){instance.data, variant, NULL, 1 - variant},
                                        NULL, &answer, &error) ||
                    answer.size != count || memcmp(answer.data, word, count) != 0)
                    fail_msg("misread: %s", output);
            }
        }
        buffer_free(&instance);
    }
    buffer_free(&answer);
}

TEST(one_variant_is_read_from_a_program_that_labels_both)
{
    struct buffer instance = generated_from("tall", &(struct recipe){1, {3, 6, 1}}, 0);
    for (unsigned variant = 0; variant < 2; variant++) {
        struct text text = text_from("Part 1: CMZ\nPart 2: MCD\n");
        struct buffer answer = {0};
        struct error error;
        assert_true(stacks_find_answer(&text, &(struct task){instance.data, variant}, NULL, &answer, &error));
        assert_memory_equal(answer.data, variant == CRANE_9000 ? "CMZ" : "MCD", 3);
        buffer_free(&answer);
    }
    buffer_free(&instance);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_read_as_tolerantly_as_inputs),
        cmocka_unit_test(labels_timings_and_debugging_lines_change_nothing),
        cmocka_unit_test(an_earlier_line_never_stands_in_for_a_wrong_answer),
        cmocka_unit_test(every_short_answer_is_read_as_itself),
        cmocka_unit_test(one_variant_is_read_from_a_program_that_labels_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
