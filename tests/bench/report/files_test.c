/* Which files a report writes, and what it leaves alone. */
#include "bench/base/files.h"
#include "gen/random.h"
#include "tests/bench/support/made_up.h"
#include "tests/bench/support/written.h"
#include "tests/support/texts.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static struct error error;

static void add_two_workloads(void)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100, 1000));
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "sorted", SIZES(100, 1000));
}

static bool write_with(struct report_options options)
{
    options.folder = ".";
    return report_write(scratch_run(), 1, &options, &error);
}

TEST(a_default_run_is_short_in_the_terminal_and_in_markdown)
{
    made_up_default_run(scratch_run());
    write_report();
    const char *const markdown = text_of_file("report.md");
    assert_in_range(strlen(text_of_file("report.html")), 1, 4000000);
    assert_in_range(occurrences(printed_summary(), "\n"), 9, 29);
    assert_in_range(occurrences(markdown, " ") + occurrences(markdown, "\n"), 1000, 4000);
    assert_int_equal(occurrences(markdown, "<details>"), 0);
    assert_int_equal(occurrences(text_of_file("report.html"), "class=\"card\""), 2);
    assert_int_equal(occurrences(markdown, "](charts/"), files_matching("charts/*"));
}

TEST(the_tables_for_programs_hold_the_samples)
{
    struct race *const race = made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    for (size_t round = 0; round < 8; round++) {
        race->entries[0].observed[METRIC_TIME].values[round] = 1000;
        race->entries[1].observed[METRIC_TIME].values[round] = round < 7 ? 2000 + 100 * (double)round : 3100;
    }
    write_report();
    assert_contains(text_of_file("summary.csv"), "\nsort,,random,100,linked,jemalloc,ok,8,2400,");
    assert_contains(text_of_file("summary.csv"), ",plain,2.4,");
    json_t *const root = json_load_file("benchmark.json", 0, NULL);
    json_t *const rows = json_object_get(root, "benchmarks");
    assert_int_equal(json_array_size(rows), 2 * (8 + 2));
    assert_string_equal(json_string_value(json_object_get(json_array_get(rows, 11), "name")),
                        "sort/random/linked/100");
    assert_true(json_number_value(json_object_get(json_array_get(rows, 11), "real_time")) == 2100);
    assert_true(json_number_value(json_object_get(json_array_get(rows, 18), "real_time")) == 2400);
    assert_string_equal(json_string_value(json_object_get(json_array_get(rows, 19), "aggregate_name")),
                        "median");
    assert_true(json_number_value(json_object_get(json_array_get(rows, 19), "real_time")) == 2350);
    json_decref(root);
    const char *const medians = text_of_file("medians.json");
    assert_int_equal(occurrences(medians, "\"real_time\""), 2);
    assert_contains(medians, "{\"name\":\"sort/random/plain/100\",");
    assert_contains(medians, "\"real_time\":1000.0,");
}

TEST(one_size_gets_bars)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    write_report();
    const char *const chart = text_of_file("charts/sort-random-time.svg");
    assert_contains(chart, "Time at 100 items");
    assert_int_equal(occurrences(chart, "<polygon"), 2);
}

TEST(a_slide_has_the_chosen_curves_and_is_1920_by_1080)
{
    add_two_workloads();
    assert_true(write_with((struct report_options){NULL, NAMES("linked"), NAMES("sorted"), true}));
    assert_int_equal(files_matching("slides/*time*"), 1);
    assert_memory_equal(text_of_file("slides/sort-sorted-time.png") + 12, "IHDR\0\0\x07\x80\0\0\x04\x38", 12);
    const char *const chart = text_of_file("charts/sort-sorted-time.svg");
    assert_int_equal(occurrences(chart, "plain"), 0);
    assert_contains(chart, ">linked<");
}

TEST(a_filter_that_matches_nothing_names_the_choices_and_writes_nothing)
{
    add_two_workloads();
    assert_false(write_with((struct report_options){NULL, NAMES("plain", "lnked")}));
    assert_string_equal(error.message, "no implementation 'lnked' was raced; choose from plain, linked");
    assert_false(write_with((struct report_options){NULL, NULL, NAMES("tall")}));
    assert_string_equal(error.message, "no workload 'tall' was raced; choose from random, sorted");
    assert_int_equal(files_matching("*"), 0);
}

TEST(redrawing_removes_its_own_stale_charts_and_nothing_else)
{
    add_two_workloads();
    write_report();
    save_file("charts/mine.svg", "<svg/>");
    save_file("charts/kept.svg", text_of_file("charts/sort-sorted-time.svg"));
    assert_int_equal(rename("charts/sort-sorted-memory.svg", "moved.svg"), 0);
    assert_int_equal(symlink("../moved.svg", "charts/sort-sorted-memory.svg"), 0);
    assert_true(write_with((struct report_options){NULL, NULL, NAMES("random")}));
    assert_int_equal(files_matching("charts/sort-sorted-time.svg"), 0);
    assert_int_equal(files_matching("charts/*sorted*") + files_matching("charts/mine.svg") +
                         files_matching("charts/kept.svg"),
                     3);
    assert_int_equal(files_matching("moved.svg"), 1);
    assert_int_equal(files_matching(".*part") + files_matching("charts/.*part"), 0);
}

TEST(links_are_neither_followed_nor_replaced)
{
    add_two_workloads();
    save_file("precious", "mine");
    assert_int_equal(
        symlink("precious", "summary.csv") || mkdir("elsewhere", 0777) || symlink("elsewhere", "charts"), 0);
    assert_false(write_with((struct report_options){0}));
    assert_contains(error.message, "charts is a link");
    assert_int_equal(remove("charts"), 0);
    assert_false(write_with((struct report_options){0}));
    assert_contains(error.message, "summary.csv was not written by cranebench");
    assert_string_equal(text_of_file("precious"), "mine");
    assert_int_equal(files_matching("elsewhere/*"), 0);
}

TEST(one_file_of_the_users_keeps_the_whole_report_out)
{
    static const char *const names[] = {"report.md",
                                        "report.html",
                                        "summary.csv",
                                        "benchmark.json",
                                        "medians.json",
                                        "charts/sort-random-time.svg",
                                        "slides/sort-random-time.png"};
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    assert_int_equal(mkdir("charts", 0777) || mkdir("slides", 0777), 0);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        save_file(names[i],
                  "<!DOCTYPE html> My own notes on cranebench, which are longer than any signature that it "
                  "looks for, of whatever kind of file, so that their length alone does not give them away.");
        assert_false(write_with((struct report_options){.png = true}));
        assert_contains(error.message, names[i]);
        assert_int_equal(files_matching("*.*") + files_matching("*/*"), 1);
        assert_int_equal(remove(names[i]), 0);
    }
}

TEST(another_runs_report_stays_even_if_it_started_in_the_same_second)
{
    struct race *const race = made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    write_report();
    write_report();
    const char *const before = text_of_file("summary.csv");
    race->entries->observed[METRIC_TIME].values[0] += 5;
    assert_false(write_with((struct report_options){0}));
    assert_contains(error.message, "report.md belongs to another run's report");
    assert_int_equal(remove("report.md") || remove("report.html") || remove("benchmark.json") ||
                         remove("medians.json"),
                     0);
    assert_false(write_with((struct report_options){0}));
    assert_contains(error.message, "belongs to another run");
    assert_string_equal(text_of_file("summary.csv"), before);
}

/* With a stand-in for gnuplot, or with none. */
static void expect_failure(const char *script, const char *message)
{
    char path[4096];
    snprintf(path, sizeof path, "%s", getenv("PATH"));
    if (script) {
        save_file("gnuplot", script);
        chmod("gnuplot", 0755);
    }
    setenv("PATH", ".", true);
    const bool written = write_with((struct report_options){0});
    setenv("PATH", path, true);
    assert_false(written);
    assert_contains(error.message, message);
    assert_contains(error.message, "cranebench report 'my run'");
    assert_int_equal(remove("summary.csv") || remove("benchmark.json") || remove("medians.json"), 0);
    assert_int_equal(files_matching("report.*"), 0);
}

TEST(without_a_working_gnuplot_the_measurements_are_still_written)
{
    add_two_workloads();
    expect_failure(NULL, "gnuplot is not installed");
    expect_failure("#!/bin/sh\necho '  no such terminal' >&2; exit 3", "status 3: no such terminal;");
    expect_failure("#!/bin/sh\n", "drew only 0 of 4 charts");
    expect_failure("#!/bin/sh\nkill -9 $$", "ended by a signal");
}

TEST(names_stay_text)
{
    static const char name[] = "=\"q'`touch ran`$(touch ran)a_b,|<script>&#x41;@0@한글";
    struct race *const races =
        made_up_add(scratch_run(), (struct made_up_sweep){RACE_IN_PROCESS, "sort", "",
                                                          "../../out\nside`touch ran`", SIZES(100, 1000),
                                                          LAWS({name, 0, 10, 1, 2}, {"plain", 0, 40, 1, 2})});
    races[0].from_file = races[1].from_file = true;
    assert_true(write_with((struct report_options){.png = true}));
    assert_int_equal(files_matching("ran"), 0);

    static const char xml[] = "=&quot;q'`touch ran`$(touch ran)a_b,|&lt;script&gt;&amp;#x41;@0@한글<";
    assert_contains(text_of_file("charts/sort-out-x0aside-touch-ran-time.svg"), xml);
    assert_contains(text_of_file("report.html"), xml);
    assert_int_equal(occurrences(text_of_file("report.html"), "<script>"), 1);
    assert_contains(text_of_file("report.md"),
                    "|=\"q'\\`touch ran\\`\\$(touch ran)a\\_b,\\|&lt;script&gt;&amp;\\#x41;@0@한글|");
    assert_contains(text_of_file("summary.csv"),
                    ",\"'=\"\"q'`touch ran`$(touch ran)a_b,|<script>&#x41;@0@한글\",");
    assert_int_equal(occurrences(text_of_file("summary.csv"), "\n"), 5);
}

TEST(names_that_differ_only_in_their_letters_get_charts_of_their_own)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "하나", SIZES(100));
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "둘", SIZES(100));
    write_report();
    assert_contains(text_of_file("charts/sort-time.svg"), "하나");
    assert_contains(text_of_file("charts/sort-time_2.svg"), "둘");
}

static void upset(struct race *race, struct random *random)
{
    race->size = random_below(random, 8) ? race->size : 0;
    race->operations = random_below(random, 4) ? NOT_MEASURED : 7;
    race->totals = random_below(random, 16) == 0;
    race->entry_count -= random_below(random, 4) == 0;
    for (struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++) {
        for (enum metric metric = METRIC_TIME + 1; metric < METRICS; metric++)
            if (random_below(random, 3) == 0)
                set_figure(entry, metric, (double)random_below(random, 4) - 1);
        if (random_below(random, 8) == 0)
            *entry = entry_after(entry, 1);
        if (random_below(random, 8) == 0)
            made_up_fail(entry, STATUS_DISPUTED + random_below(random, 7), "a reason");
    }
}

TEST(any_mixture_of_races_failures_and_figures_gets_a_report)
{
    static const enum made_up_kind kinds[] = {RACE_IN_PROCESS, RACE_ALLOCATORS, RACE_PROCESSES,
                                              RACE_BENCHMARKS};
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct random random = random_seeded(seed, 0);
        struct run *const runs[] = {made_up_run("one"), made_up_run("other")};
        for (size_t i = 0; i < 4; i++) {
            struct run *const run = runs[i / 2];
            struct race *race = made_up_add(
                run, (struct made_up_sweep){
                         kinds[random_below(&random, 4)], "sort", "", i % 2 ? "random" : "",
                         random_below(&random, 2) ? SIZES(500) : SIZES(10, 500, 1000000),
                         LAWS({"a", 0, 9, 2, 1, 1}, {"b", 0, 5, 1, 0, 2}, {"c", 0, 5, 1, 4, 2, true})});
            for (; race < run->races + run->race_count; race++)
                upset(race, &random);
            made_up_problem(run)->advises_libraries = random_below(&random, 2);
            made_up_problem(run)->implementations[i % 3].library = "Flat";
            made_up_problem(run)->implementations[2].built_in = random_below(&random, 2);
            made_up_problem(run)->workloads[0].keys = "strings";
            made_up_problem(run)->implementations[1].standard = random_below(&random, 2);
        }
        FILE *const summary = fopen("summary.txt", "w");
        if (!report_write((struct run[]){*runs[0], *runs[1]}, 1 + seed % 2, &(struct report_options){"out"},
                          &error) ||
            !report_print(runs[0], summary, &error))
            fail_msg("seed %d: %s", (int)seed, error.message);
        fclose(summary);
        const char *const text = text_of_file("out/report.md");
        assert_int_equal(occurrences(text, "nan") + occurrences(text, "inf") + occurrences(text, "(null)") +
                             occurrences(text, "−"),
                         0);
        remove_tree("out");
        made_up_free(runs[0]);
        made_up_free(runs[1]);
    }
}

TEST(a_summary_that_cannot_be_written_is_an_error)
{
    add_two_workloads();
    FILE *const full = fopen("/dev/full", "w");
    assert_false(report_print(scratch_run(), full, &error));
    fclose(full);
    assert_contains(error.message, "No space left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_default_run_is_short_in_the_terminal_and_in_markdown),
        SCRATCH_TEST(the_tables_for_programs_hold_the_samples),
        SCRATCH_TEST(one_size_gets_bars),
        SCRATCH_TEST(a_slide_has_the_chosen_curves_and_is_1920_by_1080),
        SCRATCH_TEST(a_filter_that_matches_nothing_names_the_choices_and_writes_nothing),
        SCRATCH_TEST(redrawing_removes_its_own_stale_charts_and_nothing_else),
        SCRATCH_TEST(links_are_neither_followed_nor_replaced),
        SCRATCH_TEST(one_file_of_the_users_keeps_the_whole_report_out),
        SCRATCH_TEST(another_runs_report_stays_even_if_it_started_in_the_same_second),

        SCRATCH_TEST(without_a_working_gnuplot_the_measurements_are_still_written),
        SCRATCH_TEST(names_stay_text),
        SCRATCH_TEST(names_that_differ_only_in_their_letters_get_charts_of_their_own),
        SCRATCH_TEST(any_mixture_of_races_failures_and_figures_gets_a_report),
        SCRATCH_TEST(a_summary_that_cannot_be_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
