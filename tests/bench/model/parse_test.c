#include "bench/base/text.h"
#include "bench/model/encode.h"
#include "bench/model/parse.h"
#include "bench/model/schema.h"
#include "bench/model/store.h"
#include "bench/model/texts.h"
#include "tests/bench/support/arena_test.h"
#include "tests/bench/support/samples.h"
#include "tests/support/texts.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VERSION_1 TESTS_FOLDER "/bench/model/version-1.jsonl"
#define VERSION_2 TESTS_FOLDER "/bench/model/version-2.jsonl"
#define VERSION_3 TESTS_FOLDER "/bench/model/version-3.jsonl"

struct file {
    char text[16384];
};

static struct file file_at(const char *path)
{
    struct file file = {0};
    FILE *const stream = fopen(path, "rb");
    assert_non_null(stream);
    assert_in_range(fread(file.text, 1, sizeof file.text, stream), 1, sizeof file.text - 1);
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
    assert_int_equal(entry_rounds(merge), 8);
    assert_near(TIMES(*merge)[0], 200.5, 0);
    assert_near(entry_figure(merge, METRIC_PAGE_FAULTS), 0, 0);
    assert_near(entry_figure(merge, METRIC_HELD), 96, 0);
    assert_near(entry_figure(merge, METRIC_RESIDENT), NOT_MEASURED, 0);
    assert_string_equal(merge->reason, "");
    assert_near(run.races[1].score_bound, NOT_MEASURED, 0);
    assert_string_equal(run.races[3].kind, KIND_PROCESSES);
    assert_int_equal(run.races[4].entries[1].status, STATUS_OUT_OF_MEMORY);
}

static const char *written(struct arena *arena, const struct run *run)
{
    struct buffer text = {0};
    assert_true(encode_header(&run->header, &text));
    for (size_t at = 0; at < run->race_count; at++)
        assert_true(encode_race(&run->races[at], &text));
    const char *const copy = format(arena, "%.*s", (int)text.size, (const char *)text.data);
    buffer_free(&text);
    return copy;
}

static struct run loaded(struct arena *arena, const char *path)
{
    struct run run;
    assert_true(store_load(arena, path, &run, &(struct error){0}));
    return run;
}

ARENA_TEST(a_version_2_file_loads)
{
    const struct run run = loaded(arena, VERSION_2);
    assert_int_equal(run.header.version, 2);
    assert_near(entry_figure(&run.races[0].entries[0], METRIC_PEAK), 1234567890123, 0);
    assert_near(entry_calls(&run.races[0].entries[0]), 8 * 256, 0);
    assert_near(entry_time(&run.races[0].entries[0]).middle, 200.375, 1e-9);
    assert_contains(run.races[0].entries[1].note, "5.25× slower than old/merge on one input: slow/1.txt");
    assert_near(run.header.gate.limits[0].percent, 5, 0);
    assert_string_equal(run.races[0].entries[0].failure.input, "");
    assert_int_equal(run.races[1].entries[0].status, STATUS_DISPUTED);
    assert_string_equal(run.races[3].kind, KIND_BENCHMARKS);
    assert_near(run.races[3].entries[0].counters[0].value, -1.5, 0);
}

ARENA_TEST(a_version_3_file_is_written_back_byte_for_byte)
{
    const struct run run = loaded(arena, VERSION_3);
    assert_string_equal(run.races[0].entries[0].labels.items[0].value, "75");
    assert_string_equal(written(arena, &run), file_at(VERSION_3).text);
}

// NOLINTBEGIN(misc-no-recursion): the depth is the schema's
static void assert_keys_in(struct arena *arena, const struct field *field, const char *quote,
                           const char *text)
{
    for (enum metric metric = 0; field->type == FIELD_METRICS && metric < METRICS; metric++)
        assert_contains(text, format(arena, "%s%s%s", quote, metric_rows[metric].key, quote));
    if (field->type == FIELD_LIST)
        assert_keys_in(arena, field->item, quote, text);
    for (const struct field *inner = field->fields; inner && inner->key; inner++) {
        if (inner->type != FIELD_METRICS)
            assert_contains(text, format(arena, "%s%s%s", quote, inner->key, quote));
        assert_keys_in(arena, inner, quote, text);
    }
}

/* Whether everything in `part` is in `whole` too. */
static bool holds(json_t *whole, json_t *part)
{
    if (json_is_number(part) && json_array_size(whole) == 1)
        whole = json_array_get(whole, 0);
    bool held = json_is_number(part)
                    ? json_is_number(whole) && json_number_value(whole) == json_number_value(part)
                : json_is_object(part) ? json_is_object(whole)
                : json_is_array(part)  ? json_array_size(whole) == json_array_size(part)
                                       : json_equal(whole, part);
    for (size_t at = 0; at < json_array_size(part); at++)
        held &= holds(json_array_get(whole, at), json_array_get(part, at));
    for (void *at = json_object_iter(part); at; at = json_object_iter_next(part, at))
        held &= holds(json_object_get(whole, json_object_iter_key(at)), json_object_iter_value(at));
    return held;
}
// NOLINTEND(misc-no-recursion)

ARENA_TEST(the_manual_has_every_key)
{
    const struct field *const schemas[] = {&header_schema, &race_schema};
    for (size_t at = 0; at < 2; at++) {
        assert_keys_in(arena, schemas[at], "`", file_at(TESTS_FOLDER "/../docs/format.md").text);
    }
}

/* Those that version 3 says in other ways. */
static void remove_converted_keys(json_t *line)
{
    const char *const kind = or_empty(json_string_value(json_object_get(line, "kind")));
    if (same_text(kind, "noise") || same_text(kind, "allocators"))
        json_object_del(line, "kind");
    json_object_del(line, "version");
    json_object_del(line, "max_slowdown");
    for (size_t at = 0; at < json_array_size(json_object_get(line, "entries")); at++) {
        json_t *const entry = json_array_get(json_object_get(line, "entries"), at);
        json_object_del(entry, "instances");
        json_object_del(entry, "mean_ns");
        json_object_del(entry, "slow_input");
    }
}

ARENA_TEST(nothing_in_a_stored_run_is_lost_in_reading)
{
    static const char *const paths[] = {VERSION_1, VERSION_2, VERSION_3,
                                        TESTS_FOLDER "/../results/reference/" STORE_FILE};
    for (size_t at = 0; at < COUNT_OF(paths); at++) {
        const struct run run = loaded(arena, paths[at]);
        assert_int_equal(run.race_count, run.header.planned_races);
        const char *again = written(arena, &run);
        FILE *const stream = fopen(paths[at], "rb");
        assert_non_null(stream);
        char *line = NULL;
        for (size_t room = 0; getline(&line, &room, stream) > 0;) {
            if (strstr(line, TORN_MARK))
                continue;
            json_t *const stored = json_loads(line, 0, NULL);
            json_t *const kept = json_loads(again, JSON_DISABLE_EOF_CHECK, NULL);
            remove_converted_keys(stored);
            assert_true(holds(kept, stored));
            json_decref(stored);
            json_decref(kept);
            again = strchr(again, '\n') + 1;
        }
        assert_string_equal(again, "");
        free(line);
        fclose(stream);
    }
}

ARENA_TEST(older_races_of_noise_and_of_allocators_become_ordinary_ones)
{
    for (int version = 1; version <= 2; version++) {
        const struct file file =
            edited(file_at(VERSION_1), "\"version\":1", format(arena, "\"version\":%d", version));
        struct run run;
        assert_true(run_parse(arena, text_from(file.text), &run, &(struct error){0}));
        const struct race *const allocators = &run.races[4];
        const struct race *const noise = &run.races[5];
        assert_string_equal(allocators->kind, KIND_IN_PROCESS);
        assert_string_equal(noise->kind, KIND_IN_PROCESS);
        assert_true(noise->control && !allocators->control);
        assert_null(race_allocator(allocators));
        assert_near(entry_calls(&noise->entries[0]), 2 * 256, 0);
    }
}

ARENA_TEST(a_version_1_skip_is_told_by_its_reason)
{
    static const struct {
        const char *reason;
        bool too_slow;
        double estimate_ns;
    } cases[] = {
        {"it accepts sizes up to 100", false, NOT_MEASURED},
        {"its answer would pass the problem's limit", false, NOT_MEASURED},
        {"it gave up at a smaller size", true, NOT_MEASURED},
        {"predicted to take more than 0.25 s a solve", true, NOT_MEASURED},
        {"one solve takes more than the profile's 0.25 s", true, NOT_MEASURED},
        {"one solve took 1.5 s, far more than this profile allows", true, 1.5e9},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const struct file file = edited(file_at(VERSION_1), "\"skipped\"",
                                        format(arena, "\"skipped\",\"reason\":\"%s\"", cases[at].reason));
        struct run run;
        assert_true(run_parse(arena, text_from(file.text), &run, &(struct error){0}));
        assert_int_equal(run.races[4].entries[2].too_slow, cases[at].too_slow);
        assert_near(run.races[4].entries[2].estimate_ns, cases[at].estimate_ns, 0);
    }
}

static const char *masked(struct arena *arena __attribute__((unused)), const char *text, bool has_lines)
{
    return *text ? has_lines ? "LINES" : "LINE" : "";
}

ARENA_TEST(mapping_texts_changes_all_of_them_in_a_copy)
{
    const struct run run = loaded(arena, VERSION_2);
    const char *const before = written(arena, &run);
    const struct run copy = run_map_texts(arena, &run, masked);
    assert_string_equal(written(arena, &run), before);
    assert_string_equal(copy.header.arguments[2], "LINE");
    assert_string_equal(copy.header.build.user_builds, "LINES");
    assert_string_equal(copy.header.problems[0].absent[0].package, "LINE");
    assert_string_equal(copy.races[1].entries[0].failure.actual, "LINES");
    assert_string_equal(copy.races[3].entries[0].counters[0].name, "LINE");
    assert_null(strstr(written(arena, &copy), "merge"));
}

ARENA_TEST(a_null_text_is_written_as_an_empty_one)
{
    struct race race = race_of(10, NULL, 0);
    struct run run = run_of(&race, 1);
    const char *const expected = written(arena, &run);
    race.note = race.variant = run.header.command = NULL;
    assert_string_equal(written(arena, &run), expected);
}

ARENA_TEST(what_an_editor_does_changes_nothing)
{
    struct file file = edited(edited(file_at(VERSION_1), "{", "\xEF\xBB\xBF{"), "}\n", "}\r\n\r\n");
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
        {"200.5", "0", 2, "each round should have a time"},
        {"200.5", "1e300", 2, "'time_ns' should hold numbers"},
        {"200.5", "null", 2, "'time_ns' should hold numbers"},
        {"\"cpu_ns\":199.5", "\"cpu_ns\":-3", 2, "'cpu_ns' should hold numbers"},
        {"\"peak_bytes\":80", "\"peak_bytes\":true", 2, "'peak_bytes' should hold numbers"},
        {"\"entries\":", "\"entrees\":", 2, "no 'entries'"},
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
        const struct file file = edited(file_at(VERSION_1), cases[at].from, cases[at].to);
        assert_refused(arena, file.text, cases[at].line, "damaged");
        assert_refused(arena, file.text, cases[at].line, cases[at].message);
    }
}

ARENA_TEST(other_files_are_told_from_damaged_ones)
{
    assert_refused(arena, "{\"format\":\"cranebench-results\",\"version\":4,\"all\":\"new\"}\n", 1,
                   "version 4, newer");
    assert_refused(arena, "{\"format\":\"cranebench-results\",\"vers", 1, "header is cut short");
    assert_refused(arena, "problem,variant\n", 1, "not a cranebench run");
    assert_refused(arena, "{\"context\":{}}\n", 1, "not a cranebench run");
    assert_refused(arena, " \n", 0, "empty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_loads),
        cmocka_unit_test(a_version_2_file_loads),
        cmocka_unit_test(a_version_3_file_is_written_back_byte_for_byte),
        cmocka_unit_test(the_manual_has_every_key),
        cmocka_unit_test(nothing_in_a_stored_run_is_lost_in_reading),
        cmocka_unit_test(older_races_of_noise_and_of_allocators_become_ordinary_ones),
        cmocka_unit_test(a_version_1_skip_is_told_by_its_reason),
        cmocka_unit_test(mapping_texts_changes_all_of_them_in_a_copy),
        cmocka_unit_test(a_null_text_is_written_as_an_empty_one),
        cmocka_unit_test(what_an_editor_does_changes_nothing),
        cmocka_unit_test(damage_is_named_with_its_line),
        cmocka_unit_test(other_files_are_told_from_damaged_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
