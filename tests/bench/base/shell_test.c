#include "bench/base/shell.h"

#include "gen/random.h"
#include "tests/bench/support/arena_test.h"

#include <stdio.h>
#include <stdlib.h>

/* With a bar after each. */
static const char *arguments_of(struct arena *arena, const char *command)
{
    struct string text = string_new(arena);
    for (const char *const *each = split_command(arena, command).arguments; *each; each++)
        put_format(&text, "%s|", *each);
    return text.text;
}

ARENA_TEST(a_simple_command_needs_no_shell)
{
    assert_string_equal(arguments_of(arena, "  ./main --part=1  'a $b' \"c d\"e '' 탑"),
                        "./main|--part=1|a $b|c de||탑|");
    assert_string_equal(arguments_of(arena, "sh solve.sh"),
                        format(arena, "%s|solve.sh|", find_program(arena, "sh")));
}

ARENA_TEST(leading_assignments_need_no_shell)
{
    static const char command[] = "TRIED=first TRIED='a b' TRIED_NEW= ./main TRIED=argument";
    setenv("TRIED", "old", 1);
    setenv("TRIED_KEPT", "kept", 1);
    assert_string_equal(arguments_of(arena, command), "./main|TRIED=argument|");
    struct string tried = string_new(arena);
    for (const char *const *each = split_command(arena, command).variables; *each; each++)
        put_item(&tried, "|", starts_with(*each, "TRIED") ? *each : "");
    assert_string_equal(tried.text, "TRIED=a b|TRIED_KEPT=kept|TRIED_NEW=");
}

ARENA_TEST(whatever_a_shell_would_change_goes_to_one)
{
    static const char *const commands[] = {
        "./a | ./b",   "./a <in",   "./a; ./b",  "./a &",     "./a *.txt", "./a ~/in",        "./a $IN",
        "./a \"$IN\"", "./a `b`",   "./a b\\ c", "./a # why", "./a\n./b",  "./a 'open",       "PATH=bin ./a",
        "A=1",         "'A'=1 ./a", "1A=1 ./a",  "A=~ ./a",   "./a [bc]",  "no-such-program", ""};
    for (size_t index = 0; index < sizeof commands / sizeof *commands; index++)
        assert_string_equal(arguments_of(arena, commands[index]),
                            format(arena, "/bin/sh|-c|%s|", commands[index]));
}

ARENA_TEST(a_quoted_word_comes_back_from_the_shell_as_it_was)
{
    static const char letters[] = "a '\"\\$`!#*?;&|<>(){}[]~=\n\t-";
    struct random random = random_seeded(1, 0);
    struct string command = string_new(arena);
    struct string words = string_new(arena);
    put(&command, "printf %s/");
    for (size_t count = 0; count < 300; count++) {
        char word[8] = {0};
        for (size_t length = random_below(&random, sizeof word); length-- > 0;)
            word[length] = letters[random_below(&random, sizeof letters - 1)];
        put_word(&command, word);
        put_format(&words, "%s/", word);
    }
    char *const printed = NEW(arena, char, words.length + 2);
    FILE *const shell = popen(command.text, "r"); // NOLINT(cert-env33-c): the shell is what is tested against
    assert_non_null(shell);
    assert_int_equal(fread(printed, 1, words.length + 1, shell), words.length);
    assert_int_equal(pclose(shell), 0);
    assert_string_equal(printed, words.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_simple_command_needs_no_shell),
        cmocka_unit_test(leading_assignments_need_no_shell),
        cmocka_unit_test(whatever_a_shell_would_change_goes_to_one),
        cmocka_unit_test(a_quoted_word_comes_back_from_the_shell_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
