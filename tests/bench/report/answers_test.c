/* What a report says about runs whose truth is known. */
#include "bench/report/content/race_charts.h"
#include "tests/bench/support/arena_test.h"
#include "tests/bench/support/made_up.h"
#include "tests/bench/support/written.h"
#include "tests/support/texts.h"

#include <string.h>

static const char *markdown(void)
{
    write_report();
    return text_of_file("report.md");
}

static const char *exported(void)
{
    FILE *const stream = fopen("export.md", "w");
    assert_true(report_export(scratch_run(), 1, &(struct report_options){0}, stream, &(struct error){0}));
    fclose(stream);
    return text_of_file("export.md");
}

/* The terminal's summary, with its lines joined. */
static const char *said(void)
{
    char *const text = (char *)printed_summary();
    for (char *at = text; (at = strchr(at, '\n'));)
        *at = ' ';
    return text;
}

/* Times are exact, so that a test can name every figure. */
static struct race *steadied(struct race *first)
{
    const struct run *const run = scratch_run();
    for (struct race *race = first; race < run->races + run->race_count; race++)
        for (struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
            for (size_t round = 0; round < entry_rounds(entry); round++)
                TIMES(*entry)[round] = entry_figure(entry, METRIC_CPU);
    return first;
}

static struct race *add_workload(const char *workload, const size_t *sizes, const struct made_up_law *laws)
{
    return steadied(made_up_add(scratch_run(),
                                (struct made_up_sweep){RACE_IN_PROCESS, "sort", "", workload, sizes, laws}));
}

static struct race *add_sweep(const size_t *sizes, const struct made_up_law *laws)
{
    return add_workload("random", sizes, laws);
}

static struct race *add_commands(const struct made_up_law *laws)
{
    struct race *const race = steadied(made_up_add(
        scratch_run(), (struct made_up_sweep){RACE_PROCESSES, "programs", "", "no input", SIZES(1), laws}));
    race->size = 0;
    made_up_problem(scratch_run())->workload_count = 0;
    return race;
}

static void make_own(void)
{
    for (size_t i = 0; i < made_up_problem(scratch_run())->implementation_count; i++)
        made_up_problem(scratch_run())->implementations[i].built_in = false;
}

TEST(two_commands_get_the_answer_one_table_and_what_was_checked)
{
    add_commands(LAWS({"sort -S100k big.txt", 45e6}, {"sort -S100M big.txt", 30e6}));
    assert_string_equal(printed_summary(),
                        "sort -S100M big.txt is 1.50× faster than sort -S100k big.txt (1.50–1.50).\n\n"
                        "Command                 Time  Gap             Memory\n"
                        "sort -S100M big.txt  30.0 ms  fastest       2.00 MiB\n"
                        "sort -S100k big.txt  45.0 ms  1.50× slower  2.00 MiB\n\n"
                        "The whole command was timed, 8 runs each. The outputs agree.\n");
}

TEST(long_names_are_wrapped_whole_within_80_columns)
{
    add_commands(
        LAWS({"grep --recursive --line-number --ignore-case --include=*.c needle some/deep/folder/of/sources",
              4e6},
             {"rg needle", 1e6}));
    const char *const text = printed_summary();
    assert_contains(text, "rg needle is 4.0× faster (4.0–4.0).\n");
    assert_contains(text, "some/deep/folder/of/sources");
    for (const char *line = text; *line; line = strchr(line, '\n') + 1)
        assert_in_range(strcspn(line, "\n"), 0, 80 + strlen("×") - 1);
}

TEST(one_command_gets_its_time)
{
    add_commands(LAWS({"make", 2e6}));
    assert_contains(printed_summary(), "make takes 2.00 ms (2.00–2.00 ms).\n");
}

TEST(two_functions_get_a_winner_for_each_workload)
{
    const size_t *const sizes = SIZES(8, 32, 100, 1000, 10000, 100000, 320000, 1048576);
    add_workload("random", sizes, LAWS({"by_bit", 0, 9, 1}, {"by_byte", 0, 1, 1}));
    add_workload("text", sizes, LAWS({"by_bit", 0, 6, 1}, {"by_byte", 0, 1, 1}));
    add_workload("zeros", sizes, LAWS({"by_bit", 0, 0.25, 1}, {"by_byte", 0, 1, 1}));
    made_up_problem(scratch_run())->counts_bytes = true;
    make_own();
    const char *const text = printed_summary();
    assert_contains(
        text, "by_byte is faster on random and text; by_bit is faster on zeros.\n\nby_byte against by_bit\n");
    assert_contains(text, "\n1 MiB       9.0× faster  6.0× faster  4.0× slower\n");
    assert_contains(text, "\nOne call was timed, on jemalloc. All answers agree.\n");
    assert_in_range(occurrences(text, "\n"), 1, 14);
    assert_contains(markdown(), "| 1 GB/s |");
    /* A card of the first workload would name a winner that is not one. */
    assert_int_equal(occurrences(text_of_file("report.html"), "class=\"card\""), 0);
}

TEST(one_gap_is_one_number_in_the_card_the_heat_map_and_the_table)
{
    add_sweep(SIZES(100, 500, 10000), LAWS({"plain", 0, 10, 1}, {"linked", 0, 0.08, 2}));
    made_up_problem(scratch_run())->headlines->leads = true;
    const char *const text = markdown();
    assert_contains(text, "`plain` is 4.0× faster than `linked` on `random` at 500 items (");
    assert_contains(text, "), and 80× faster at 10k items.");
    assert_contains(text, "|500 items|5.00 µs|4.0× slower|");
    assert_contains(text, "| 20.0 µs (20.0–20.0 µs) | 4.0× slower (");
    assert_contains(text_of_file("report.html"), "<b>4.0× faster</b>");
}

TEST(a_change_of_winner_is_told_with_its_sizes)
{
    add_sweep(SIZES(10, 100, 10000, 100000), LAWS({"square", 0, 0.01, 2}, {"line", 0, 10, 1}));
    assert_contains(said(), "square is faster up to 100 items; line is faster from 10k items.");
}

TEST(one_that_gives_up_loses_there)
{
    add_sweep(SIZES(10, 20, 1000000), LAWS({"a", 0, 0.01, 2}, {"b", 0, 0.1, 2}, {"line", 0, 10, 1}));
    assert_contains(said(), "a is fastest up to 20 items; line is fastest at 1M items.");
    assert_contains(markdown(), "|too slow|");
    assert_contains(text_of_file("charts/sort-random-time.svg"), ">a, b: too slow at 1M items.<");
}

TEST(many_changes_of_winner_are_counted_with_the_worst_loss)
{
    const char *const workloads[] = {"one", "two", "three"};
    for (size_t i = 0; i < 3; i++)
        add_workload(workloads[i], SIZES(10, 20, 1000 * (i + 1)),
                     LAWS({"square", 0, 0.1, 2}, {"line", 0, 10, 1}));
    assert_contains(said(), "square wins most often, in 6 of 9 cases. At worst it is 30× slower than line, "
                            "on three at 3k items.");
}

TEST(could_not_tell_is_neither_tied_nor_first)
{
    struct race *const races =
        add_sweep(SIZES(100, 1000), LAWS({"a", 0, 10, 1}, {"b", 0, 10, 1}, {"c", 0, 10, 1}, {"d", 0, 90, 1}));
    TIMES(races[1].entries[2])[0] *= 13.8;
    const char *const text = markdown();
    assert_contains(text, "|`b`|tied|tied|");
    assert_contains(text, "|`c`|tied|maybe 2.6× slower|");
    assert_contains(text, "| maybe fastest |");
    assert_contains(text_of_file("report.html"), "<td class=\"number undecided\"");
    assert_int_equal(occurrences(text_of_file("summary.csv"), ",undecided\n"), 1);
    assert_int_equal(occurrences(text_of_file("summary.csv"), ",tied\n"), 3);
}

TEST(too_few_rounds_claim_nothing)
{
    struct race *const race = add_sweep(SIZES(100), LAWS({"a", 0, 10, 1}, {"b", 0, 40, 1}));
    race->entries[0] = entry_after(&race->entries[0], 2);
    assert_contains(said(), "Could not tell whether a or b is faster: too few runs.");
    assert_contains(said(), "maybe 4.0× slower");
}

TEST(every_workload_counts_alike_however_many_sizes_it_has)
{
    add_workload("curve", SIZES(100, 1000, 10000, 100000), LAWS({"a", 0, 10, 1}, {"b", 0, 20, 1}));
    add_workload("point", SIZES(100), LAWS({"a", 0, 10, 1}, {"b", 0, 80, 1}));
    assert_contains(said(), "a is 4.0× faster than b overall (2.0× to 8.0× faster, depending on the input).");
}

TEST(the_users_own_code_is_held_against_the_winner)
{
    add_sweep(SIZES(100, 1000),
              LAWS({"plain", 0, 10, 1}, {"slow", 0, 90, 1}, {"best", 0, 1, 1}, {"mine", 0, 30, 1}));
    made_up_problem(scratch_run())->headlines->leads = true;
    made_up_problem(scratch_run())->implementations[3].built_in = false;
    assert_contains(said(), "best is the fastest. It is 10× faster than plain overall");
    assert_contains(said(), "Your mine is 30× slower than best overall.");
    write_report();
    assert_int_equal(occurrences(text_of_file("report.html"), "class=\"card\""), 1);
    assert_int_equal(files_matching("charts/sort-random-mine-against-best.svg"), 1);
}

TEST(one_that_was_ever_wrong_never_wins_and_has_its_evidence)
{
    struct race *const races =
        add_sweep(SIZES(10, 100), LAWS({"a", 0, 1, 1}, {"b", 0, 50, 1}, {"c", 0, 100, 1}));
    made_up_fail(&races[1].entries[0], STATUS_WRONG, "it said 7, not 6");
    races[1].entries[0].failure =
        (struct failure){"3\n<1> ``` 2\n", "failures/a.txt", "6\n", "7\n", "cranebench solve x", 3, 100};
    assert_contains(said(), "b is 2.0× faster than c overall");
    assert_contains(printed_summary(), "! a gave a wrong answer on random at 100 items: it said 7, not 6\n");
    const char *const text = markdown();
    assert_true(strstr(text, "Of 6 results, 1 failed and 5 were right.") < strstr(text, "faster"));
    assert_contains(text, "The input was shrunk from 100 to 3 items, and still fails.");
    assert_contains(text, "````\n3\n<1> ``` 2\n````");
    assert_contains(text, "```sh\ncranebench solve x\n```");
    assert_contains(text_of_file("report.html"), "<pre>\n3\n&lt;1&gt; ``` 2</pre>");
    assert_contains(text_of_file("charts/sort-random-time.svg"), ">a [wrong]</text>");
    assert_contains(text_of_file("medians.json"), "\"label\":\"wrong\"");
}

TEST(a_selection_does_not_hide_a_failure_elsewhere)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    made_up_fail(made_up_pair(scratch_run(), RACE_IN_PROCESS, "sorted", SIZES(100))->entries, STATUS_CRASHED,
                 "signal 11");
    const struct report_options options = {".", .workloads = (const char *const[]){"random", NULL}};
    assert_true(report_write(scratch_run(), 1, &options, &(struct error){0}));
    assert_contains(text_of_file("report.md"), "Of 4 results, 1 failed and 3 were right.");
    assert_contains(text_of_file("report.md"), "`plain` **[crashed]**");
    assert_int_equal(occurrences(text_of_file("report.md"), "`plain` is"), 0);
}

TEST(all_is_said_to_be_well_only_when_it_is)
{
    struct race *const race = add_sweep(SIZES(100), LAWS({"a", 0, 10, 1}, {"b", 0, 1, 1}));
    assert_contains(said(), "All 2 results were checked, and none was wrong.");
    race->entries[1].status = STATUS_UNCONFIRMED;
    race->entries[1].reason = "there is no reference";
    assert_contains(said(), "1 was right and 1 could not be confirmed (there is no reference).");
    race->entries[0].status = STATUS_UNCONFIRMED;
    race->entries[0].reason = "there is no reference";
    assert_contains(said(), "Not confirmed: there is no reference.");
    made_up_fail(&race->entries[0], STATUS_TIMEOUT, "over 10 s");
    made_up_fail(&race->entries[1], STATUS_TIMEOUT, "over 10 s");
    assert_contains(said(), "! a and b timed out on random at 100 items: over 10 s");
    assert_contains(said(), "Nothing was checked.");
}

TEST(cautions_go_with_their_results)
{
    struct race *const race = add_sweep(SIZES(100), LAWS({"a", 0, 10, 1}, {"b", 0, 1, 1}));
    race->from_file = true;
    race->note = "The machine was busy.";
    race->entries[0].note = "It starts threads.";
    made_up_problem(scratch_run())->implementations[1].prepares = true;
    assert_contains(printed_summary(), "b: It does work before the clock starts, and others do not.\n"
                                       "a: It starts threads.\nThe machine was busy.\n");
    assert_int_equal(occurrences(said(), "anew"), 0);
    scratch_run()->header.version = 2;
    assert_contains(said(), "Its figures were worked out anew, as means, from the stored samples.");
    assert_contains(markdown(), "Its figures were worked out anew, as means, from the stored samples.");
    scratch_run()->header.version = 1;
    assert_contains(markdown(), "again and again");
}

TEST(scores_have_a_winner_of_their_own_and_best_trade_offs)
{
    add_sweep(SIZES(100, 500),
              LAWS({"quick", 0, 1, 1, 1, 8}, {"thrifty", 0, 9, 1, 1, 2}, {"poor", 0, 20, 1, 1, 10}));
    assert_contains(markdown(), "`thrifty` needs 4.0× fewer steps than `quick`, the next best.");
    assert_contains(text_of_file("charts/sort-random-steps.svg"), "judge's limit");
    /* Two rings, and one in the key. */
    assert_int_equal(
        occurrences(text_of_file("charts/sort-random-steps-against-time.svg"), "Pt5' transform="), 3);
    /* They all take the same memory. */
    assert_int_equal(files_matching("charts/*memory*"), 0);
}

TEST(whole_processes_and_allocators_share_no_ratio_with_the_rest)
{
    steadied(made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100, 1000)));
    steadied(made_up_pair(scratch_run(), RACE_PROCESSES, "random", SIZES(100, 1000)));
    steadied(made_up_pair(scratch_run(), RACE_ALLOCATORS, "random", SIZES(500)));
    const char *const text = markdown();
    assert_contains(text, "## sort, whole processes");
    assert_contains(text, "| `plain` | 5.00 µs (5.00–5.00 µs) | 1.50× slower (");
    assert_int_equal(occurrences(text_of_file("charts/sort-random-time.svg"), "\nlinked\t"), 2);
    assert_int_equal(occurrences(text_of_file("summary.csv"), ",allocators,"), 4);
    assert_int_equal(occurrences(text_of_file("summary.csv"), ",processes,"), 4);
}

TEST(a_control_is_not_listed_and_warns_if_it_finds_a_gap)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    struct made_up_sweep noise = {RACE_NOISE, "sort",     "",
                                  "random",   SIZES(100), LAWS({"plain", 0, 10, 1}, {"plain#2", 0, 10, 1})};
    made_up_add(scratch_run(), noise);
    assert_int_equal(occurrences(markdown(), "Warning"), 0);
    assert_int_equal(occurrences(text_of_file("summary.csv"), "\n"), 3);
    noise.laws = LAWS({"plain", 0, 10, 1}, {"plain#2", 0, 11, 1});
    made_up_add(scratch_run(), noise);
    assert_contains(markdown(),
                    "**Warning:** This run called an implementation faster or slower than itself");
}

TEST(a_run_says_what_it_did_not_run)
{
    scratch_run()->header.planned_races = 5;
    assert_contains(said(), "cut short: 0 of its 5 races finished");
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "sorted", SIZES(100));
    scratch_run()->race_count--;
    assert_contains(markdown(), "Workloads that were not run: `sorted`.");
    assert_contains(markdown(), "gcc 12.2.0");
    scratch_run()->race_count++;
}

TEST(extreme_figures_are_never_zero_or_infinite)
{
    add_sweep(SIZES(1, 1000000000000), LAWS({"tiny", 2e-9, 0, 1}, {"huge", 9e8, 0, 1}));
    const char *const texts[] = {markdown(), text_of_file("summary.csv"), printed_summary()};
    const char *const absurd[] = {"nan", "inf", " 0 ns", " 0.00 ns", " 0×", " 0.00×", "ok,8,0,", "-0.00"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        for (size_t j = 0; j < COUNT_OF(absurd); j++)
            assert_int_equal(occurrences(texts[i], absurd[j]), 0);
}

TEST(several_runs_open_with_what_differs_and_share_axes_and_colours)
{
    struct run *const other = made_up_run("results/clang/");
    other->header.build.compiler = "clang 14";
    add_sweep(SIZES(100, 1000), LAWS({"a", 0, 1, 1}, {"c", 0, 3, 1}));
    made_up_add(other, (struct made_up_sweep){RACE_IN_PROCESS, "sort", "", "random", SIZES(100, 1000, 100000),
                                              LAWS({"a", 0, 1, 1}, {"b", 0, 2, 1}, {"c", 0, 3, 1})});
    assert_true(report_write((struct run[]){*scratch_run(), *other}, 2, &(struct report_options){"."},
                             &(struct error){0}));
    made_up_free(other);
    const char *const page = text_of_file("report.html");
    assert_contains(text_of_file("report.md"),
                    "|  | my run | clang |\n|---|---|---|\n| Compiler | gcc 12.2.0 | clang 14 |\n\n");
    assert_contains(text_of_file("report.md"), "| Implementation | my run | clang |\n");
    assert_contains(page, "<a href=\"#sort.clang\">clang</a>");
    assert_contains(text_of_file("charts/sort-random-time-my-run.svg"), ">100k<");
    assert_int_equal(occurrences(page, "\">c</span>"), occurrences(page, "c1 m1\" data-line=\"1\">c</span>"));
    assert_int_equal(occurrences(text_of_file("summary.csv"), ",clang,"), 9);
}

static struct race *add_containers(const char *workload, const char *keys, const size_t *sizes)
{
    struct race *const races = made_up_containers(scratch_run(), "maps", workload, sizes);
    const struct problem_note *const problem = made_up_problem(scratch_run());
    problem->workloads[problem->workload_count - 1].keys = keys;
    return steadied(races);
}

enum { STANDARD_MAP = 5, FLAT_MAP = 6 };

static void slow_down(struct entry *entry, double factor)
{
    for (size_t round = 0; round < entry_rounds(entry); round++)
        TIMES(*entry)[round] *= factor;
}

TEST(each_type_of_key_gets_its_own_library_and_never_a_design)
{
    add_containers("mixed", "integers", SIZES(100, 1000));
    made_up_fail(&add_containers("words", "strings", SIZES(100))->entries[FLAT_MAP], STATUS_SKIPPED,
                 "only integers");
    slow_down(&add_containers("high-bits", "integers", SIZES(100))->entries[FLAT_MAP], 100);
    made_up_problem(scratch_run())->workloads[2].unranked = true;
    const char *const text = said();
    assert_contains(text, "For integers, use flat-map (Flat 1.2). It is 4.0× faster than std-map overall");
    assert_contains(text, "It does not take strings. Our own design groups (impl/maps/groups.c) is 1.50× "
                          "faster than flat-map.");
    assert_contains(text, "For strings, use swiss-flat-hash-map");
    assert_contains(text, "Integers against std-map: mixed, 100 to 1k items. Memory is at 1k items.");
    assert_contains(markdown(), "| `flat-map` | 4.0× faster (");
    assert_contains(markdown(), "Not installed, so not run: Rare (`librare-dev`).");
}

TEST(advice_gives_the_range_of_its_gain_and_a_bad_loss)
{
    add_containers("mixed", "", SIZES(100, 1000));
    struct race *const race = add_containers("scan", "", SIZES(100));
    for (size_t i = FLAT_MAP; i < race->entry_count; i++)
        slow_down(&race->entries[i], 10);
    assert_contains(said(), "It is 1.26× faster than std-map overall (2.5× slower to 4.0× faster, depending");
    assert_contains(said(), "At worst it is 2.5× slower than std-map, on scan at 100 items.");
    add_containers("hit", "", SIZES(100));
    slow_down(&race->entries[STANDARD_MAP], 0.25);
    assert_contains(said(), "It depends on the workload. The best all-rounder is flat-map");
}

TEST(a_run_between_allocators_names_their_largest_effect)
{
    steadied(made_up_pair(scratch_run(), RACE_ALLOCATORS, "random", SIZES(100)));
    assert_contains(said(), "plain with jemalloc is 1.50× faster than plain with system");
    assert_contains(printed_summary(), " 4.00 µs  1.50× slower\n");
}

TEST(ratios_are_to_the_standard_library_unless_a_baseline_was_chosen)
{
    add_containers("mixed", "", SIZES(100));
    assert_contains(markdown(), " | baseline | 40 B |\n");
    assert_contains(markdown(), "| `flat-map` | 7.55 ns (7.55–7.55 ns) | 4.0× faster");
    scratch_run()->header.arguments = (const char *[]){"--baseline=chaining"};
    scratch_run()->header.argument_count = 1;
    assert_contains(markdown(), "| `flat-map` | 7.55 ns (7.55–7.55 ns) | 5.0× faster");
    scratch_run()->races->baseline = "groups";
    assert_contains(said(), "Use flat-map (Flat 1.2). It is 1.22× faster than swiss-flat-hash-map");
    assert_int_equal(occurrences(said(), "faster than flat-map"), 1);
}

TEST(a_wide_table_wraps_between_words_before_it_cuts_a_name)
{
    static const char name[] = "a-map-with-a-very-long-name-too";
    add_containers("mixed", "", SIZES(100))->entries[FLAT_MAP].implementation = name;
    add_containers("scan", "", SIZES(100))->entries[FLAT_MAP].implementation = name;
    assert_contains(strstr(printed_summary(), "At best"), name);
}

TEST(without_libraries_their_column_goes_and_the_designs_still_show)
{
    const char *const problems[] = {"maps", "sets", "queues"};
    for (size_t i = 0; i < COUNT_OF(problems); i++)
        steadied(made_up_containers(scratch_run(), problems[i], "mixed", SIZES(1000)))->entry_count =
            STANDARD_MAP + 1;
    const char *const text = printed_summary();
    assert_contains(text, "Container  Against  Best design here\nmaps       std-map  groups 6.0×\n");
    assert_int_equal(occurrences(text, "make install-libraries"), 1);
}

TEST(a_table_has_one_figure_for_memory_and_the_rest_is_folded)
{
    struct race *const race = add_sweep(SIZES(100), LAWS({"grids", 0, 1, 1, 0}, {"heap", 0, 2, 1, 8}));
    for (enum metric metric = METRIC_CPU; metric < METRICS; metric++)
        set_figure(race->entries, metric, metric == METRIC_ITEM_BYTES ? NOT_MEASURED : 1024);
    assert_contains(markdown(), "| Implementation | Time | Gap | Memory |\n");
    assert_contains(markdown(), "| fastest | 3.00 KiB |\n");
    for (enum metric metric = 0; metric < METRICS; metric++)
        assert_contains(text_of_file("summary.csv"), metric_rows[metric].key);
    assert_contains(text_of_file("report.html"), metric_rows[METRIC_HELD].title);
    assert_contains(text_of_file("summary.csv"),
                    ",verdict,peak_bytes,allocations,score,first,held_bytes,table_bytes,prepared_"
                    "bytes,resident_bytes,page_faults,kind,baseline_allocator,reason,run,");
}

TEST(a_chart_says_what_it_shows_and_a_cell_leads_to_its_own_size)
{
    add_sweep(SIZES(100, 1000), LAWS({"a", 0, 1, 1}, {"b", 0, 2, 1}));
    struct workload_note *const workload = made_up_problem(scratch_run())->workloads;
    workload->shape = "`hits`% hit `it`, `length` (else 8 to 24) letters, `rows` (else any) rows";
    workload->settings = "hits=50, length=0, rows=3";
    write_report();
    const char *const chart = text_of_file("charts/sort-random-time.svg");
    assert_contains(chart, "Input: 50% hit `it`, 8 to 24 letters, 3 rows.");
    assert_contains(chart, "Log scale. Bands show the 99% range");
    assert_contains(text_of_file("report.html"), "<a href=\"#sort-random-1000\">2.0× slower</a>");
    assert_contains(text_of_file("report.html"), "<div class=\"group\" id=\"sort-random-1000\">");
}

TEST(a_folder_of_tests_is_one_table)
{
    struct race *const race = add_commands(LAWS({"awk", 1000}, {"python", 4000}));
    race->totals = true;
    race->pool_size = 12;
    set_figure(race->entries, METRIC_SLOWEST, 700);
    race->entries->slowest_input = "tests/max.in";
    assert_contains(printed_summary(), "700 ns (tests/max.in)  2.00 MiB\n");
    assert_contains(said(), "Times are totals over 12 tests, 8 runs each. All 2 results were checked");
}

TEST(benchmarks_keep_their_counters_and_are_not_divided_by_their_argument)
{
    struct race *const races = made_up_pair(scratch_run(), RACE_BENCHMARKS, "BM_Copy<int>", SIZES(1, 64));
    races[0].size = 0;
    races[1].entries->counters = (struct counter[]){{"drift", -3.5}, {"real_time", 1}};
    races[1].entries->counter_count = 2;
    write_report();
    assert_contains(text_of_file("report.html"), "drift −3.5, real_time 1");
    assert_contains(text_of_file("summary.csv"), ",drift=-3.5 real_time=1,");
    assert_contains(text_of_file("medians.json"), "\"drift\":-3.5");
    assert_int_equal(occurrences(text_of_file("medians.json"), "\"real_time\":1."), 0);
    assert_contains(text_of_file("charts/sort-bm-copy-int-time.svg"), "Time at argument 64\nplain\t6");
}

TEST(a_gate_comes_before_the_page_and_last_in_an_export)
{
    add_sweep(SIZES(100, 1000), LAWS({"plain", 0, 10, 1}, {"a|b", 0, 20, 1}))->entries[1].gated_against =
        "plain";
    scratch_run()->header.gate = (struct gate){1, &(struct limit){"time_ns", 5}};
    const char *const text = markdown();
    assert_true(strstr(text, "Gate failed") && strstr(text, "Gate failed") < strstr(text, "faster"));
    const char *const answer = exported();
    assert_contains(answer, "`plain` is 2.0× faster than a\\|b overall");
    assert_contains(answer, "|100 items|1.00 µs|2.0× slower|");
    assert_int_equal(occurrences(strstr(answer, "\nGate failed"), "\n"), 2);
    assert_int_equal(occurrences(answer, "!["), 0);
}

TEST(two_versions_are_compared_name_by_name)
{
    struct race *const race =
        add_sweep(SIZES(100), LAWS({"old/a", 100}, {"old/b", 900}, {"new/a", 100}, {"new/b", 1800}));
    race->entries[2].gated_against = "old/a";
    race->entries[3].gated_against = "old/b";
    assert_contains(said(), "The largest change: old/b is 2.0× faster than new/b (");
    assert_contains(printed_summary(),
                    "new/a           old/a    tied\nnew/b           old/b    2.0× slower\n");
}

TEST(an_export_has_the_warnings_of_its_run)
{
    add_sweep(SIZES(100), LAWS({"a", 100}, {"b", 200}));
    scratch_run()->header.warnings = (const char *[]){"The benchmark differs."};
    scratch_run()->header.warning_count = 1;
    assert_contains(exported(), "> **Warning:** The benchmark differs.\n");
}

TEST(a_doubt_names_its_entry_and_an_early_hang_is_a_failure)
{
    struct race *const race = add_sweep(SIZES(100), LAWS({"a", 100}, {"b", 200}));
    made_up_fail(&race->entries[1], STATUS_TIMEOUT, "over 10 s");
    race->entries[1].failed_early = true;
    assert_contains(said(), "Of 2 results, 1 failed and 1 was right.");
    race->entry_count = 1;
    race->entries->status = STATUS_UNCONFIRMED;
    race->entries->reason = "it is the reference";
    assert_contains(said(), "Not confirmed: a is the reference.");
    assert_contains(markdown(), "# How fast is it?\n");
}

TEST(a_large_gap_lies_within_its_range)
{
    add_sweep(SIZES(100), LAWS({"a", 100}, {"b", 12450}));
    assert_contains(said(), "× faster than b (124–125).");
    assert_int_equal(occurrences(said(), "120×"), 0);
}

static void set_revisions(struct revision *revisions, size_t count)
{
    static struct label labels[3];
    struct run *const run = scratch_run();
    run->header.revisions = (struct revisions){count, revisions};
    for (struct race *race = run->races; race < run->races + run->race_count; race++)
        for (size_t i = 0; i < count; i++) {
            labels[i] = (struct label){REVISION_LABEL, revisions[i].name};
            race->entries[i].labels = (struct labels){1, &labels[i]};
            race->entries[i].family = "parse";
        }
}

TEST(two_revisions_get_a_row_for_each_input_and_the_worst_first)
{
    add_workload("short", SIZES(100), LAWS({"old", 200}, {"new", 100}));
    add_workload("long", SIZES(100), LAWS({"old", 100}, {"new", 800}));
    set_revisions((struct revision[]){{"v1", "1", "first"}, {"v2", "2", "second"}}, 2);
    assert_contains(printed_summary(), "Input                   v1      v2       Change\n"
                                       "long at 100 items   100 ns  800 ns  8.0× slower\n"
                                       "short at 100 items  200 ns  100 ns  2.0× faster\n"
                                       "Overall                             2.0× slower\n");
    assert_contains(markdown(), "# What changed?\n");
    assert_int_equal(occurrences(said(), "The output changed"), 0);
    scratch_run()->races->entries[1].status = STATUS_UNCONFIRMED;
    scratch_run()->races->entries[1].reason = "the outputs differ";
    assert_contains(said(),
                    "The output changed, so the revisions may not do the same work. v2 is 8.0× slower");
}

TEST(a_revision_is_not_blamed_for_those_before_it_that_do_not_build)
{
    struct race *const race = add_sweep(SIZES(100), LAWS({"a", 100}, {"b", 100}, {"c", 300}));
    made_up_fail(&race->entries[1], STATUS_FAILED, "it does not build");
    set_revisions((struct revision[]){{"v1", "1", "first"}, {"v2", "2", "break"}, {"v3", "3", "mend"}}, 3);
    assert_contains(said(), "The cause may lie in 1 revision between them");
    assert_int_equal(occurrences(said(), "Its subject"), 0);
}

/* Two levels under two builds, on two shares of hits. */
static void add_labelled_races(struct run *run)
{
    static struct label code[][2] = {{{"level", "9"}, {"opt", "-O2"}},
                                     {{"level", "9"}, {"opt", "-O3"}},
                                     {{"level", "10"}, {"opt", "-O2"}},
                                     {{"level", "10"}, {"opt", "-O3"}}};
    static struct label input[] = {{"hits", "0"}, {"hits", "50"}};
    for (size_t i = 0; i < COUNT_OF(input); i++) {
        struct race *const race =
            made_up_add(run, (struct made_up_sweep){RACE_IN_PROCESS, "sort", "", "random", SIZES(100),
                                                    LAWS({"a", 100}, {"b", 200}, {"c", 400}, {"d", 800})});
        race->labels = (struct labels){1, &input[i]};
        for (size_t j = 0; j < race->entry_count; j++) {
            race->entries[j].labels = (struct labels){2, code[j]};
            race->entries[j].family = "table";
        }
    }
}

TEST(every_label_is_a_column_of_the_csv)
{
    add_labelled_races(scratch_run());
    write_report();
    assert_contains(text_of_file("summary.csv"), ",standing,hits,level,opt\n");
    assert_contains(text_of_file("summary.csv"), ",behind,50,10,'-O3\n");
    assert_contains(text_of_file("medians.json"), "sort/random/hits:50/d/100");
}

ARENA_TEST(any_label_can_be_the_x_axis)
{
    struct run *const run = made_up_run("run");
    add_labelled_races(run);
    made_up_problem(run)->workloads->shape = "`hits`% hit";
    struct selections runs;
    assert_true(select_runs(arena, run, 1, &(struct report_options){0}, &runs, NULL));
    const struct contest *const contest = outline_of(arena, runs).contests.items[0];
    const struct chart *const levels =
        line_chart(arena, contest->series.items[0], contest->rivals, "level", METRIC_TIME);
    assert_string_equal(names_joined(arena, &levels->x.names), "9, 10");
    assert_int_equal(levels->curves.count, 2);
    assert_string_equal(levels->curves.items[1].label, "table opt=-O3");
    assert_near(levels->curves.items[1].points.items[1].y, 800, 8);
    const struct chart *const hits = line_chart(arena, contest->boards, contest->rivals, "hits", METRIC_TIME);
    assert_string_equal(names_joined(arena, &hits->x.names), "0, 50");
    assert_int_equal(hits->curves.count, 4);
    assert_string_equal(hits->title, "sort · random");
    assert_string_equal(hits->notes.items[0], "Input: hits% hit.");
    made_up_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(two_commands_get_the_answer_one_table_and_what_was_checked),
        SCRATCH_TEST(long_names_are_wrapped_whole_within_80_columns),
        SCRATCH_TEST(one_command_gets_its_time),
        SCRATCH_TEST(two_functions_get_a_winner_for_each_workload),
        SCRATCH_TEST(one_gap_is_one_number_in_the_card_the_heat_map_and_the_table),
        SCRATCH_TEST(a_change_of_winner_is_told_with_its_sizes),
        SCRATCH_TEST(one_that_gives_up_loses_there),
        SCRATCH_TEST(many_changes_of_winner_are_counted_with_the_worst_loss),
        SCRATCH_TEST(could_not_tell_is_neither_tied_nor_first),
        SCRATCH_TEST(too_few_rounds_claim_nothing),
        SCRATCH_TEST(every_workload_counts_alike_however_many_sizes_it_has),
        SCRATCH_TEST(the_users_own_code_is_held_against_the_winner),
        SCRATCH_TEST(one_that_was_ever_wrong_never_wins_and_has_its_evidence),
        SCRATCH_TEST(a_selection_does_not_hide_a_failure_elsewhere),
        SCRATCH_TEST(all_is_said_to_be_well_only_when_it_is),
        SCRATCH_TEST(cautions_go_with_their_results),
        SCRATCH_TEST(scores_have_a_winner_of_their_own_and_best_trade_offs),
        SCRATCH_TEST(whole_processes_and_allocators_share_no_ratio_with_the_rest),
        SCRATCH_TEST(a_control_is_not_listed_and_warns_if_it_finds_a_gap),
        SCRATCH_TEST(a_run_says_what_it_did_not_run),
        SCRATCH_TEST(extreme_figures_are_never_zero_or_infinite),
        SCRATCH_TEST(several_runs_open_with_what_differs_and_share_axes_and_colours),
        SCRATCH_TEST(each_type_of_key_gets_its_own_library_and_never_a_design),
        SCRATCH_TEST(advice_gives_the_range_of_its_gain_and_a_bad_loss),
        SCRATCH_TEST(a_run_between_allocators_names_their_largest_effect),
        SCRATCH_TEST(ratios_are_to_the_standard_library_unless_a_baseline_was_chosen),
        SCRATCH_TEST(a_wide_table_wraps_between_words_before_it_cuts_a_name),
        SCRATCH_TEST(without_libraries_their_column_goes_and_the_designs_still_show),
        SCRATCH_TEST(a_table_has_one_figure_for_memory_and_the_rest_is_folded),
        SCRATCH_TEST(a_chart_says_what_it_shows_and_a_cell_leads_to_its_own_size),
        SCRATCH_TEST(a_folder_of_tests_is_one_table),
        SCRATCH_TEST(benchmarks_keep_their_counters_and_are_not_divided_by_their_argument),
        SCRATCH_TEST(a_gate_comes_before_the_page_and_last_in_an_export),
        SCRATCH_TEST(two_versions_are_compared_name_by_name),
        SCRATCH_TEST(an_export_has_the_warnings_of_its_run),
        SCRATCH_TEST(a_doubt_names_its_entry_and_an_early_hang_is_a_failure),
        SCRATCH_TEST(a_large_gap_lies_within_its_range),
        SCRATCH_TEST(two_revisions_get_a_row_for_each_input_and_the_worst_first),
        SCRATCH_TEST(a_revision_is_not_blamed_for_those_before_it_that_do_not_build),
        SCRATCH_TEST(every_label_is_a_column_of_the_csv),
        cmocka_unit_test(any_label_can_be_the_x_axis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
