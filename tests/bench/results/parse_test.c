#include "bench/results/encode.h"
#include "bench/results/parse.h"
#include "bench/results/store.h"
#include "tests/bench/support/arena_test.h"
#include "tests/bench/support/samples.h"
#include "tests/support/texts.h"

#include <stdio.h>
#include <string.h>

#define VERSION_1 TESTS_FOLDER "/bench/results/version-1.jsonl"

struct file {
    char text[8192];
};

static struct file version_1(void)
{
    struct file file = {0};
    FILE *const stream = fopen(VERSION_1, "rb");
    assert_non_null(stream);
    assert_in_range(fread(file.text, 1, sizeof file.text, stream), 1, sizeof file.text / 2);
    fclose(stream);
    return file;
}

static struct file edited(struct file file, const char *from, const char *to)
{
    const char *const at = strstr(file.text, from);
    assert_non_null(at);
    struct file made = {0};
    snprintf(made.text, sizeof made.text, "%.*s%s%s", (int)(at - file.text), file.text, to,
             at + strlen(from));
    return made;
}

static void assert_refused(struct arena *arena, const char *text, uint64_t line, const char *message)
{
    struct run run;
    struct error error;
    assert_false(run_parse(arena, text_from(text), &run, &error));
    assert_contains(error.message, message);
    assert_int_equal(error.line, line);
}

ARENA_TEST(a_version_1_file_loads)
{
    struct run run;
    struct error error;
    assert_true(store_load(arena, VERSION_1, &run, &error));
    assert_true(run.header.seed == UINT64_MAX);
    assert_string_equal(run.header.arguments[1], "");
    assert_string_equal(run.header.arguments[2], "caf\xE9.txt");
    assert_string_equal(run.header.problems[0].headlines[0].against, "insertion");
    assert_int_equal(run.race_count, 6);
    assert_false(run.torn);

    const struct entry *const merge = &run.races[0].entries[0];
    assert_int_equal(merge->samples, 8);
    assert_near(merge->time_ns[0], 200.5, 0);
    assert_near(merge->metrics[METRIC_PAGE_FAULTS], 0, 0);
    assert_near(merge->metrics[METRIC_HELD], 96, 0);
    assert_near(merge->metrics[METRIC_RESIDENT], NOT_MEASURED, 0);
    assert_string_equal(merge->reason, "");
    assert_near(run.races[1].score_bound, NOT_MEASURED, 0);
    assert_int_equal(run.races[3].kind, RACE_PROCESSES);
    assert_int_equal(run.races[4].entries[1].status, STATUS_OUT_OF_MEMORY);
}

ARENA_TEST(what_an_editor_does_changes_nothing)
{
    struct file file = edited(edited(version_1(), "{", "\xEF\xBB\xBF{"), "}\n", "}\r\n\r\n");
    file = edited(file, "#torn\n", "#torn\r\n");
    *strrchr(file.text, '\n') = '\0';
    struct run run;
    struct error error;
    assert_true(run_parse(arena, text_from(file.text), &run, &error));
    assert_int_equal(run.race_count, 6);
    assert_false(run.torn);
}

ARENA_TEST(damage_is_named_with_its_line)
{
    static const struct {
        const char *from;
        const char *to;
        uint64_t line;
        const char *message;
    } cases[] = {
        {"\"version\":1", "\"version\":0", 1, "'version' should hold a number from 1"},
        {"\"started\":", "\"started\"", 1, "header is not valid JSON"},
        {"551615", "551616", 1, "'seed' should hold a 64-bit number"},
        {"\"cores\":2", "\"cores\":-2", 1, "'cores' should hold a whole number"},
        {"636166e9", "63616e9", 1, "'arguments' should hold text"},
        {"636166e9", "630066e9", 1, "without NUL"},
        {"\"problems\":[", "\"problems\":[{\"name\":\"sort\"},", 1, "described twice"},
        {"\"problems\":[", "\"problems\":[7,", 1, "'problems' should hold an object"},
        {"\"tuned\":true", "\"tuned\":1", 1, "true or false"},
        {"200.5", "0", 2, "'time_ns' should hold times"},
        {"200.5", "1e300", 2, "'time_ns' should hold times"},
        {"200.5", "null", 2, "'time_ns' should hold times"},
        {"\"cpu_ns\":199.5", "\"cpu_ns\":-3", 2, "'cpu_ns' should hold a number"},
        {"\"peak_bytes\":80", "\"peak_bytes\":true", 2, "'peak_bytes' should hold a number"},
        {"\"size\":10,", "", 2, "'size' is missing"},
        {"\"size\":10,", "\"size\":10,\"size\":11,", 2, "not valid JSON"},
        {"\"status\":\"ok\"", "\"status\":\"fine\"", 2, "should hold a status"},
        {"\"status\":\"ok\"", "\"status\":\"wrong\"", 2, "status 'wrong' has times"},
        {"\"kind\":\"in-process\"", "\"kind\":\"relay\"", 2, "a kind of race"},
        {"\"problem\":\"sort\"", "\"problem\":\"sift\"", 2, "does not describe"},
        {"\"implementation\":\"insertion\"", "\"implementation\":\"merge\"", 2, "entry appears twice"},
        {"\"index\":1", "\"index\":0", 3, "race appears twice"},
        {"\"index\":1", "\"index\":6", 3, "not among the 6 planned"},
        {"\"index\":1", "\"format\":\"cranebench-results\"", 3, "a second run"},
        {"#torn", "", 4, "not valid JSON"},
        {"\"status\":\"timeout\"", "\"status\":\"ok\"", 5, "status 'ok' has no times"},
        {"[201.0,200.0]}]}", "[201.0,", 8, "not valid JSON"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const struct file file = edited(version_1(), cases[at].from, cases[at].to);
        assert_refused(arena, file.text, cases[at].line, "damaged");
        assert_refused(arena, file.text, cases[at].line, cases[at].message);
    }
}

ARENA_TEST(more_rounds_than_fit_are_refused)
{
    struct file file = version_1();
    for (size_t rounds = 8; rounds <= MOST_ROUNDS; rounds++)
        file = edited(file, "200.5", "200.5,1");
    assert_refused(arena, file.text, 2, "at most 128 times");
}

ARENA_TEST(other_files_are_told_from_damaged_ones)
{
    assert_refused(arena, "{\"format\":\"cranebench-results\",\"version\":3,\"all\":\"new\"}\n", 1,
                   "version 3, newer");
    assert_refused(arena, "{\"format\":\"cranebench-results\",\"vers", 1, "header is cut short");
    assert_refused(arena, "problem,variant\n", 1, "not a cranebench run");
    assert_refused(arena, "{\"context\":{}}\n", 1, "not a cranebench run");
    assert_refused(arena, " \n", 0, "empty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_loads),
        cmocka_unit_test(what_an_editor_does_changes_nothing),
        cmocka_unit_test(damage_is_named_with_its_line),
        cmocka_unit_test(more_rounds_than_fit_are_refused),
        cmocka_unit_test(other_files_are_told_from_damaged_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
