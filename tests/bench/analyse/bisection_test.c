#include "bench/analyse/bisection.h"
#include "tests/bench/support/arena_test.h"

#include <math.h>
#include <string.h>

/* A character for each commit: '.' changes nothing, '+' adds 5%, '-' takes that away, '1' adds 1%, 'x' does
 * not build, 'X' does not build and adds 5%, and '?' makes every comparison across it unsure. */
struct made_up {
    const char *commits;
    const char *noise; /* or NULL; what the next comparisons show: '?' unsure, '!' a change, '.' the truth */
    size_t builds;
};

static bool build(void *context, size_t commit, bool *built)
{
    struct made_up *const history = context;
    history->builds++;
    *built = !strchr("xX", history->commits[commit]);
    return true;
}

static bool compare(void *context, struct commit_span *span, const struct commit_span *whole)
{
    struct made_up *const history = context;
    double percent = 0;
    bool unsure = false;
    assert_true(!whole || (whole->from <= span->from && span->to <= whole->to));
    assert_null(strchr("xX", history->commits[span->from]));
    assert_null(strchr("xX", history->commits[span->to]));
    for (const char *at = history->commits + span->from + 1; at <= history->commits + span->to; at++) {
        percent += strchr("+X", *at) ? 5 : *at == '-' ? -5 : *at == '1';
        unsure |= *at == '?';
    }
    const int noise = history->noise && *history->noise ? *history->noise++ : '.';
    span->change = fabs(percent) > 3 || noise == '!' ? CHANGE_REAL
                   : unsure || noise == '?'          ? CHANGE_UNSURE
                                                     : CHANGE_NONE;
    return true;
}

static const char *suspects(struct arena *arena, struct made_up *history)
{
    static const char *const causes[] = {"commit", "spread", "unbuilt", "unsure"};
    struct bisection found;
    struct string text = string_new(arena);
    assert_true(bisect(arena, strlen(history->commits), &(struct examiner){history, build, compare}, &found));
    for (const struct suspect *each = found.suspects; found.count > 0 && each < found.suspects + found.count;
         each++)
        put_item(&text, ", ",
                 format(arena, "%s %zu..%zu", causes[each->cause], each->span.from, each->span.to));
    return text.text;
}

ARENA_TEST(a_step_is_found_wherever_it_is_in_few_builds)
{
    for (size_t count = 2; count <= 65; count++)
        for (size_t step = 1; step < count; step++) {
            char commits[66] = {0};
            memset(commits, '.', count);
            commits[step] = '+';
            struct made_up history = {commits};
            assert_string_equal(suspects(arena, &history), format(arena, "commit %zu..%zu", step - 1, step));
            assert_true(history.builds <= 6);
        }
}

ARENA_TEST(each_kind_of_history_gets_its_answer)
{
    static const char *const cases[][2] = {
        {".........", ""},
        {"..+....+.", "commit 1..2, commit 6..7"},
        {"..+....-.", ""},
        {".++.....-", "commit 0..1, commit 1..2, commit 7..8"},
        {"...xxx.+.", "commit 6..7"},
        {"...xXx...", "unbuilt 2..6"},
        {"...xxx+..", "unbuilt 2..6"},
        {"...1111..........", "spread 0..8"},
        {"....?....", "unsure 0..8"},
        {".+.....?.", "commit 0..1, unsure 6..7"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        assert_string_equal(suspects(arena, &(struct made_up){cases[index][0]}), cases[index][1]);
}

ARENA_TEST(nothing_is_built_between_ends_that_are_the_same)
{
    struct made_up history = {"................"};
    assert_string_equal(suspects(arena, &history), "");
    assert_int_equal(history.builds, 0);
}

ARENA_TEST(a_false_alarm_blames_no_commit)
{
    assert_string_equal(suspects(arena, &(struct made_up){"...", .noise = "!!"}), "spread 0..2");
    assert_string_equal(suspects(arena, &(struct made_up){"..", .noise = "!"}), "unsure 0..1");
    /* The first half is in doubt, and then shows a change once. */
    assert_string_equal(suspects(arena, &(struct made_up){"..+", .noise = ".?!"}), "commit 1..2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_is_found_wherever_it_is_in_few_builds),
        cmocka_unit_test(each_kind_of_history_gets_its_answer),
        cmocka_unit_test(nothing_is_built_between_ends_that_are_the_same),
        cmocka_unit_test(a_false_alarm_blames_no_commit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
