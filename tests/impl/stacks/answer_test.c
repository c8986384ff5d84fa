/* Answers in files, and in the output of people's programs. */
#include "tests/impl/stacks/support.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

/* Takes two answers for three stacks, and expects them joined by a space; "-" stands for a refusal. */
static void assert_answers(const char *string, bool from_program, const char *wanted)
{
    char right[2][4] = {"CMZ", "MCD"};
    struct buffer instance = generated_from("tall", &(struct recipe){1, {3, 0, 1}}, 0);
    struct text text = text_from(string);
    char found[64];
    char *end = found;
    for (unsigned variant = 0; variant < 2; variant++) {
        const struct task task = {instance.data, variant, NULL};
        const struct buffer expected = {.data = right[variant], .size = 3};
        struct buffer answer = {0};
        struct error error;
        const bool read = from_program ? stacks_find_answer(&text, &task, &expected, &answer, &error)
                                       : stacks_read_answer(&text, &task, &answer, &error);
        end =
            stpcpy(read ? mempcpy(end, answer.data, answer.size) : stpcpy(end, "-"), variant == 0 ? " " : "");
        buffer_free(&answer);
    }
    buffer_free(&instance);
    assert_string_equal(found, wanted);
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

TEST(a_programs_answers_are_found_in_order_as_whole_words)
{
    assert_answers("--- DAY 5 ---\nPart one: \"CMZ\" (12us)\nPart two=MCD.\n", true, "CMZ MCD");
    assert_answers("MCD CMZ", true, "CMZ -");
    assert_answers("XCMZ MCD1", true, "XCMZ -");
    assert_answers("Day 5\nPart one: CMX\nPart two: MCD\n", true, "CMX MCD");
    assert_answers("12345", true, "- -");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_read_as_tolerantly_as_inputs),
        cmocka_unit_test(a_programs_answers_are_found_in_order_as_whole_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
