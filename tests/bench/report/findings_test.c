/* What a report says about runs whose truth is known. */
#include "tests/bench/support/made_up.h"
#include "tests/bench/support/written.h"
#include "tests/support/texts.h"

#include <string.h>

static const char *markdown(void)
{
    write_report();
    return text_of_file("report.md");
}

static struct race *add_sweep(const size_t *sizes, const struct made_up_law *laws)
{
    return made_up_add(scratch_run(),
                       (struct made_up_sweep){RACE_IN_PROCESS, "sort", "", "random", sizes, laws});
}

TEST(a_headline_gives_the_cautious_end_of_its_interval_in_every_format)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100, 500, 10000));
    const char *const text = markdown();
    assert_contains(text, "`linked` is at least 3.9× slower than `plain` on `random` at 500 items. It is the "
                          "slower of the two in all 3 races.");
    assert_contains(text, "Use `plain`: fastest in all 3 races.");
    assert_contains(text, "3 comparisons with a baseline: 0 faster, 3 slower");
    assert_contains(text, "n^1.00 (about linear) |");
    assert_contains(text_of_file("report.html"), "linked</span> is at least 3.9× slower than");
    assert_contains(printed_summary(), "linked is at least 3.9× slower than plain on random at 500 items");
}

TEST(one_noisy_race_does_not_speak_for_a_pair)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(10, 100, 1000))[2].entries[1].time_ns[0] = 1;
    assert_contains(printed_summary(),
                    "slower than plain on random at 100 items. It is the slower of the two in 2");
}

TEST(a_crossover_is_told_with_its_sizes)
{
    add_sweep(SIZES(10, 100, 10000, 100000), LAWS({"square", 0, 0.01, 2}, {"line", 0, 10, 1}));
    const char *const text = markdown();
    assert_contains(text, "`line` becomes faster than `square` between 100 and 10k items, and is at least "
                          "99× faster than it at 100k items.");
    assert_contains(text, "It is the faster of the two in 2 of 4 races, and the slower in 2.");
}

TEST(a_usual_winner_that_can_lose_badly_is_not_simply_advised)
{
    add_sweep(SIZES(10, 20, 50, 100000), LAWS({"square", 0, 0.1, 2}, {"line", 0, 10, 1}));
    const char *const text = markdown();
    assert_contains(text, "Most often `square`: fastest in 3 of 4 races. But `square` is at least 990× "
                          "slower than `line` on `random` at 100k items.");
    assert_contains(text,
                    "The safest is `line`: it finished every race in at most 11× the time of the fastest.");
}

TEST(a_usual_winner_that_gives_up_is_not_simply_advised)
{
    add_sweep(SIZES(10, 20, 1000000), LAWS({"a", 0, 0.01, 2}, {"b", 0, 0.1, 2}, {"line", 0, 10, 1}));
    const char *const text = markdown();
    assert_contains(
        text, "Most often `a`: fastest in 2 of 3 races. `a` and `b` have no time in 1 race (too slow).");
    assert_contains(text, "in both races that both finished (of 3)");
    assert_contains(text_of_file("charts/sort-random-time.svg"), ">a, b: too slow to time at 1M items.<");
    assert_contains(text, "- `a` and `b` were skipped at 1M items: it would take over a second\n");
}

TEST(a_race_that_the_rival_could_not_enter_counts_for_nobody)
{
    struct race *const races = made_up_pair(scratch_run(), RACE_BENCHMARKS, "lost", SIZES(1, 2, 3, 4));
    made_up_fail(&races[0].entries[0], STATUS_SKIPPED, "it has no such benchmark");
    made_up_fail(&races[1].entries[0], STATUS_SKIPPED, "it has no such benchmark");
    assert_contains(markdown(),
                    "Use `plain`: fastest in both races. `plain` has no time in 2 races (skipped).");
    assert_int_equal(occurrences(printed_summary(), "s*"), 2);
}

TEST(equals_share_first_place)
{
    add_sweep(SIZES(100, 1000), LAWS({"a", 0, 10, 1}, {"b", 0, 10, 1}, {"c", 0, 20, 1}));
    const char *const text = markdown();
    assert_contains(text, "Use `a` or `b`: each fastest or tied in both races.");
    assert_contains(text, "| `a` | **1.00×** |\n| `b` | **1.00×** |\n| `c` | 2.00× |");
    assert_contains(text, "`b` takes the same time as `a` (within 2%)");
    assert_int_equal(occurrences(text_of_file("charts/sort-random-time.svg"), "stroke-dasharray"), 1);
}

TEST(too_few_rounds_claim_nothing)
{
    struct race *const race = made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    race->entries[0].samples = race->entries[1].samples = 3;
    const char *const text = markdown();
    assert_contains(text, "No clear winner on time.");
    assert_contains(text, "too few rounds");
    assert_int_equal(occurrences(text, "at least"), 0);
    assert_contains(text_of_file("summary.csv"), ",,,unsure,");
}

TEST(an_implementation_that_was_ever_wrong_is_not_advised)
{
    struct race *const races =
        made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(10, 100, 1000, 10000));
    made_up_fail(&races[3].entries[0], STATUS_WRONG, "it said 3, not 4");
    const char *const text = markdown();
    assert_int_equal(occurrences(text, "se `plain`"), 0);
    assert_contains(text, "`plain` gave a wrong answer on `random` at 10k items: it said 3, not 4");
    assert_contains(printed_summary(), "it said 3, not 4");
    assert_int_equal(occurrences(text, "at least"), 0);
    assert_true(strstr(text, "Warning") < strstr(text, "Left out: `plain` **[wrong]**"));
    assert_int_equal(occurrences(text, "`plain`"),
                     occurrences(text, "`plain` **[wrong]**") + occurrences(text, "`plain` gave a wrong"));
    assert_contains(text_of_file("charts/sort-random-time.svg"), ">plain [wrong]</text>");
    assert_contains(text_of_file("medians.json"), "\"label\":\"wrong\"");
    assert_contains(text_of_file("summary.csv"),
                    "sort,,random,10000,plain,jemalloc,wrong,0,,,,linked,,,,,,,,");
}

TEST(tuned_prepared_and_unconfirmed_entries_are_marked)
{
    struct race *const race =
        add_sweep(SIZES(100), LAWS({"a", 0, 10, 1, 8}, {"b", 0, 1, 1, 8, .tuned = true}));
    scratch_run()->header.problems->implementations[1].prepares = true;
    race->entries[1].status = STATUS_UNCONFIRMED;
    race->entries[1].metrics[METRIC_PREPARED] = 1024;
    const char *const text = markdown();
    assert_contains(text, "Use `b` (tuned, prepared): fastest in this race. `b` is unconfirmed.");
    assert_contains(text, "at 100 items (unconfirmed).");
    assert_contains(text, "| 1.00 KiB | 0 | 4.00 KiB |");
    assert_contains(text_of_file("charts/sort-random-time.svg"), "unconfirmed)</text>");
    assert_contains(text_of_file("charts/sort-random-memory.svg"), ">5.78 KiB<");
    assert_contains(text_of_file("benchmark.json"), "\"label\":\"unconfirmed\"");
}

TEST(when_tuned_code_wins_the_best_plain_code_is_named_too)
{
    add_sweep(SIZES(100, 1000), LAWS({"a", 0, 10, 1}, {"b", 0, 1, 1, .tuned = true}, {"c", 0, 5, 1}));
    assert_contains(markdown(), "not tuned, the usual winner is `c`: fastest in both races.");
}

TEST(scores_have_a_winner_of_their_own_and_best_trade_offs)
{
    add_sweep(SIZES(100, 500),
              LAWS({"quick", 0, 1, 1, 1, 9}, {"thrifty", 0, 9, 1, 1, 2}, {"poor", 0, 20, 1, 1, 10}));
    assert_contains(markdown(),
                    "For speed, use `quick`: fastest in both races. For the fewest steps, `thrifty`");
    const char *const chart = text_of_file("charts/sort-random-trade-off.svg");
    assert_contains(chart, "judge's limit");
    assert_contains(chart, "counting bound");
    /* Two rings, and one in the key. */
    assert_int_equal(occurrences(chart, "Pt5' transform="), 3);
}

TEST(whole_processes_share_no_chart_or_table_with_the_rest)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100, 1000));
    made_up_pair(scratch_run(), RACE_PROCESSES, "random", SIZES(100, 1000));
    const char *const text = markdown();
    assert_contains(text, "## sort, whole processes");
    assert_int_equal(occurrences(text, "slower of the two in both races"), 2);
    assert_int_equal(occurrences(text_of_file("charts/sort-random-time.svg"), "\nlinked\t"), 2);
    assert_contains(text_of_file("charts/sort-random-processes-memory.svg"), "Peak resident memory");
}

TEST(a_run_of_allocator_races_gets_a_full_report)
{
    made_up_pair(scratch_run(), RACE_ALLOCATORS, "random", SIZES(100, 1000, 10000));
    const char *const text = markdown();
    assert_contains(text, "Use `plain` with jemalloc");
    assert_contains(text, "with system is at least 1.4");
    assert_contains(text, "| Time ÷ its own with jemalloc |");
    assert_contains(text, "×) | slower | 19.5 KiB | 24.4 KiB | 1,250 | 10 |");
    assert_int_equal(files_matching("charts/*-time.svg"), 2);
    assert_contains(printed_summary(), "plain with system");
}

TEST(noise_races_are_told_but_not_listed)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    struct made_up_sweep noise = {RACE_NOISE, "sort",     "",
                                  "random",   SIZES(100), LAWS({"plain", 0, 1, 1}, {"plain#2", 0, 1, 1})};
    made_up_add(scratch_run(), noise);
    assert_contains(markdown(),
                    "In 1 race of an implementation against itself, none was called faster or slower");
    assert_int_equal(occurrences(text_of_file("summary.csv"), "\n"), 3);
    assert_int_equal(occurrences(text_of_file("benchmark.json"), "#2"), 0);

    noise.laws = LAWS({"plain", 0, 1, 1}, {"plain#2", 0, 1.1, 1});
    made_up_add(scratch_run(), noise);
    assert_contains(markdown(),
                    "**Warning:** This run called an implementation faster or slower than itself");
}

TEST(a_run_with_no_race_says_that_it_was_cut_short)
{
    scratch_run()->header.planned_races = 5;
    scratch_run()->header.warnings = (const char *[]){"The machine is on battery."};
    scratch_run()->header.warning_count = 1;
    const char *const text = markdown();
    assert_contains(text, "cut short: 0 of its 5 races finished");
    assert_contains(text, "**Warning:** The machine is on battery.");
    assert_contains(text, "```sh\ncranebench run --seed 7\n```");
    assert_contains(printed_summary(), "cut short");
}

TEST(a_run_with_no_time_gives_its_reasons)
{
    struct race *const race = made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    made_up_fail(&race->entries[0], STATUS_CRASHED, "signal 11");
    made_up_fail(&race->entries[1], STATUS_TIMEOUT, "over 10 s");
    const char *const text = markdown();
    assert_contains(text, "No advice: nothing was timed");
    assert_contains(text, "`linked` timed out at 100 items: over 10 s");
    assert_int_equal(files_matching("charts/*"), 0);
    assert_contains(printed_summary(), "signal 11");
}

TEST(extreme_figures_are_never_zero_or_infinite)
{
    add_sweep(SIZES(1, 1000000000000), LAWS({"tiny", 2e-9, 0, 1}, {"huge", 9e8, 0, 1}));
    const char *const texts[] = {markdown(), text_of_file("summary.csv"), printed_summary()};
    const char *const absurd[] = {"nan", "inf", " 0 ns", " 0.00 ns", " 0×", " 0.00×", "ok,8,0,", "-0.00"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        for (size_t j = 0; j < sizeof absurd / sizeof *absurd; j++)
            assert_int_equal(occurrences(texts[i], absurd[j]), 0);
}

TEST(several_runs_stand_side_by_side_without_a_ratio)
{
    struct run *const other = made_up_run("results/clang/");
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100, 1000, 5000));
    made_up_pair(other, RACE_IN_PROCESS, "random", SIZES(100, 1000, 10000));
    made_up_pair(other, RACE_IN_PROCESS, "sorted", SIZES(100, 1000));
    assert_true(report_write((struct run[]){*scratch_run(), *other}, 2, &(struct report_options){"."},
                             &(struct error){0}));
    made_up_free(other);
    assert_int_equal(occurrences(text_of_file("report.md"), "| Implementation | Size | my run | clang |\n"),
                     1);
    const char *const text = text_of_file("report.md");
    assert_int_equal(occurrences(text, "Only clang has this workload."), 1);
    assert_contains(text, "- Only in my run: 5k items.\n- Only in clang: 10k items.");
    /* Side by side, and in each run's tables of every size. */
    assert_int_equal(occurrences(text, "| `plain` | 1,000 |"), 1 + 3);
    assert_int_equal(occurrences(text, "| `plain` | 5,000 |"), 1);
    assert_int_equal(occurrences(text, "not raced"), 0);
    assert_int_equal(files_matching("charts/sort-random-time-*.svg"), 2);
    assert_int_equal(occurrences(text_of_file("summary.csv"), ",baseline,"), 1 + 8);
    assert_int_equal(occurrences(text_of_file("summary.csv"), ",clang,"), 10);
}

TEST(runs_with_different_implementations_list_all_and_agree_on_colours)
{
    struct run *const other = made_up_run("other");
    add_sweep(SIZES(100), LAWS({"a", 0, 1, 1}, {"c", 0, 3, 1}));
    made_up_add(other, (struct made_up_sweep){RACE_IN_PROCESS, "sort", "", "random", SIZES(100),
                                              LAWS({"a", 0, 1, 1}, {"b", 0, 2, 1}, {"c", 0, 3, 1})});
    assert_true(report_write((struct run[]){*scratch_run(), *other}, 2, &(struct report_options){"."},
                             &(struct error){0}));
    made_up_free(other);
    assert_contains(text_of_file("report.md"), "| `b` | 100 | not raced | 200 ns (");
    const char *const page = text_of_file("report.html");
    assert_int_equal(occurrences(page, "\">c</span>"), occurrences(page, "c1 m1\" data-line=\"1\">c</span>"));
    assert_int_equal(occurrences(page, "data-line=\"1\">b</span>"), 0);
}

TEST(a_disputed_entry_is_said_first_with_its_evidence_and_never_advised)
{
    struct race *const races =
        add_sweep(SIZES(10, 100), LAWS({"a", 0, 1, 1}, {"b", 0, 5, 1}, {"c", 0, 9, 1}));
    made_up_fail(&races[1].entries[0], STATUS_DISPUTED, "its answer differs from b's");
    races[1].entries[0].failure =
        (struct failure){"3\n<1> ``` 2\n", "failures/a.txt", "6\n", "7\n", "cranebench solve x"};
    const char *const text = markdown();
    assert_contains(text,
                    "# Which should I use?\n\n> **Warning:** sort: `a` is disputed on `random` at 100 items");
    assert_contains(text, "Use `b`: fastest in both races. Left out: `a` **[disputed]**.");
    assert_contains(text, "````\n3\n<1> ``` 2\n````");
    assert_contains(text, "#### Its answer\n\n```\n7\n```");
    assert_contains(text, "```sh\ncranebench solve x\n```");
    assert_contains(text_of_file("report.html"), "<pre>\n3\n&lt;1&gt; ``` 2</pre>");
    assert_contains(printed_summary(), "! sort: a is disputed");
}

TEST(a_selection_does_not_hide_that_an_entry_was_wrong_elsewhere)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    made_up_fail(made_up_pair(scratch_run(), RACE_IN_PROCESS, "sorted", SIZES(100))->entries, STATUS_CRASHED,
                 "signal 11");
    const struct report_options options = {".", .workloads = (const char *const[]){"random", NULL}};
    assert_true(report_write(scratch_run(), 1, &options, &(struct error){0}));
    assert_contains(text_of_file("report.md"),
                    "No advice: `linked` has no rival to be compared with. Left out: `plain` **[crashed]**.");
}

TEST(a_column_keeps_its_baseline_where_that_has_no_time)
{
    add_sweep(SIZES(10, 1000000), LAWS({"square", 0, 10, 2}, {"quick", 0, 1, 1}, {"line", 0, 3, 1}));
    const char *const row = strstr(markdown(), "| `line` | 1,000,000 |");
    assert_true(row && strstr(row, " ms) |  |  | 8 |") < strchr(row, '\n'));
    assert_contains(text_of_file("report.md"), "| Time ÷ `square` |");
}

TEST(the_best_library_is_advised_over_ranked_workloads_and_never_a_demonstration)
{
    made_up_containers(scratch_run(), "maps", "mixed", SIZES(100, 1000));
    struct race *const awkward = made_up_containers(scratch_run(), "maps", "high-bits", SIZES(100));
    made_up_problem(scratch_run())->workloads[1].unranked = true;
    made_up_problem(scratch_run())->workloads[0].shape = "`hits`% of `reads`% hit `it` `";
    made_up_fail(&awkward->entries[6], STATUS_TIMEOUT, "over 10 s");
    const char *const text = markdown();
    assert_contains(text, "Use `flat-map` (Flat 1.2): it is at least 3.9× faster than the standard `std-map` "
                          "on `mixed` (geometric mean of 2 races: 4.0");
    assert_contains(text, "`groups` (tuned demo) is at least 1.4");
    assert_contains(text, "Not installed, so not raced: Rare (`librare-dev`).");
    assert_contains(text, "50% of 90% hit \\`it\\` \\`.");
    assert_contains(text, "**Settings:** `reads=90, hits=50`.");
    assert_contains(text, "| Time per operation |");
    assert_contains(text, "| `flat-map` | 8.4");
    assert_int_equal(occurrences(text, "prepared"), 0);

    made_up_problem(scratch_run())->implementations[4].built_in = false;
    assert_contains(printed_summary(),
                    "Use groups (tuned): it is at least 5.9× faster than the standard std-map");
    assert_contains(markdown(), "The best library is `flat-map`");
}

TEST(a_library_that_cannot_run_everything_is_named_but_not_advised)
{
    made_up_containers(scratch_run(), "maps", "mixed", SIZES(100));
    made_up_fail(&made_up_containers(scratch_run(), "maps", "strings", SIZES(100))->entries[6],
                 STATUS_SKIPPED, "it holds only integers");
    const char *const text = markdown();
    assert_contains(text, "Use `swiss-flat-hash-map`");
    assert_contains(text, "`flat-map` has no time in 1 race (skipped).");
    assert_contains(text, "- `flat-map` is at least 1.2");
    assert_contains(text_of_file("charts/maps-strings-time.svg"), "(it holds only integers)");
}

TEST(a_library_that_is_too_slow_once_is_weighed_by_its_estimate)
{
    made_up_containers(scratch_run(), "maps", "mixed", SIZES(100, 1000, 10000, 100000));
    struct entry *const slow = &made_up_containers(scratch_run(), "maps", "queue", SIZES(100))->entries[6];
    const double time = slow->time_ns[0];
    made_up_fail(slow, STATUS_SKIPPED, "predicted to take more than 0.15 s a solve");
    slow->too_slow = true;
    slow->estimate_ns = time;
    assert_contains(markdown(), "Use `flat-map`");
    assert_contains(markdown(), "(geometric mean of 4 races");
    assert_contains(markdown(), "`flat-map` has no time in 1 race (too slow).");
    slow->estimate_ns = time * 1000;
    assert_contains(markdown(), "Use `swiss-flat-hash-map`");
}

TEST(the_advice_names_an_entry_whose_time_leaves_out_pauses)
{
    struct race *const race = made_up_containers(scratch_run(), "maps", "mixed", SIZES(100));
    race->entries[6].metrics[METRIC_MEAN] = 10 * race->entries[6].time_ns[0];
    assert_contains(markdown(), "`flat-map` has rare pauses that its time leaves out.");
}

TEST(a_library_that_ever_loses_tenfold_is_not_simply_advised)
{
    made_up_containers(scratch_run(), "maps", "mixed", SIZES(100, 1000, 10000, 100000));
    struct race *const race = made_up_containers(scratch_run(), "maps", "queue", SIZES(100));
    for (struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
        for (size_t round = 0; !strstr(entry->implementation, "std-map") && round < entry->samples; round++)
            entry->time_ns[round] *= 100;
    assert_contains(markdown(), "It depends on the input: `flat-map`");
    assert_contains(markdown(), "slower than `std-map` on `queue`");
    assert_int_equal(occurrences(markdown(), "Use "), 0);
}

TEST(every_metric_has_a_column_in_the_tables_and_the_csv)
{
    struct race *const race = made_up_pair(scratch_run(), RACE_PROCESSES, "random", SIZES(100));
    for (enum metric metric = 0; metric < METRICS; metric++)
        race->entries->metrics[metric] = 700 + metric;
    const char *const text = markdown();
    const char *const table = text_of_file("summary.csv");
    for (enum metric metric = METRIC_SCORE + 1; metric < METRICS; metric++) {
        char value[8];
        snprintf(value, sizeof value, ",%d", 700 + (int)metric);
        assert_contains(text, metric_rows[metric].title);
        assert_contains(table, metric_rows[metric].key);
        assert_int_equal(occurrences(table, value), 1);
    }
    assert_contains(table, ",verdict,peak_bytes,allocations,score,first,held_bytes,table_bytes,prepared_"
                           "bytes,resident_bytes,page_faults,kind,baseline_allocator,reason,run,");
}

TEST(memory_outside_the_heap_is_charted)
{
    struct race *const race = add_sweep(SIZES(100), LAWS({"grids", 0, 1, 1, 0}, {"heap", 0, 2, 1, 8}));
    race->entries->metrics[METRIC_OFF_HEAP] = 1 << 20;
    assert_contains(markdown(), "| 0 B | 1.00 MiB |");
    assert_contains(text_of_file("charts/sort-random-memory.svg"), ">1.00 MiB<");
}

TEST(notes_go_with_their_results_and_the_old_caveat_only_with_old_runs)
{
    struct race *const race = made_up_pair(scratch_run(), RACE_IN_PROCESS, "in.txt", SIZES(100));
    race->from_file = true;
    race->note = "It had one input.";
    race->entries[1].note = "It starts threads.";
    assert_contains(markdown(), "- `linked`: It starts threads.\n- It had one input.\n");
    assert_contains(printed_summary(), "linked: It starts threads.\n  It had one input.\n");
    assert_int_equal(occurrences(markdown(), "again and again"), 0);
    scratch_run()->header.version = 1;
    assert_contains(markdown(), "again and again");
}

TEST(only_terms_that_are_used_are_explained)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(10, 100));
    const char *const unused[] = {"judge's size", "A variant", "Tuned"};
    const char *const before = markdown();
    made_up_add(scratch_run(),
                (struct made_up_sweep){RACE_IN_PROCESS, "piles", "9000", "tall", SIZES(10, 1000),
                                       LAWS({"a", 0, 1, 1}, {"b", 0, 2, 1, .tuned = true})});
    const char *const after = strstr(markdown(), "## How to read this");
    for (size_t i = 0; i < sizeof unused / sizeof *unused; i++) {
        assert_int_equal(occurrences(before, unused[i]), 0);
        assert_contains(after, unused[i]);
    }
    assert_contains(text_of_file("report.html"), "<h3 id=\"piles-tall-9000\">");
}

TEST(a_folder_of_tests_is_one_table)
{
    struct race *const race = made_up_pair(scratch_run(), RACE_PROCESSES, "", SIZES(100));
    *race = (struct race){0,    RACE_PROCESSES, "sort",       "", "",      .pool_size = 12,  "0",
                          true, true,           NOT_MEASURED, "", "plain", .entry_count = 2, race->entries};
    race->entries->metrics[METRIC_SLOWEST] = 700;
    race->entries->slowest_input = "tests/max.in";
    const char *const summary = printed_summary();
    assert_contains(summary, "linked is at least 3.9× slower than plain (12 tests together).");
    assert_contains(summary, "700 ns (tests/max.in)       2.00 MiB\n");
    assert_int_equal(occurrences(summary, "\n"), 8);
    assert_int_equal(occurrences(markdown(), "| Total time |"), 1);
}

TEST(bytes_are_given_as_speeds_too)
{
    add_sweep(SIZES(8, 1024, 1048576), LAWS({"a", 0, 0.004, 1}, {"b", 0, 0.008, 1}));
    made_up_problem(scratch_run())->counts_bytes = true;
    assert_contains(printed_summary(), "250 GB/s, 4.");
    assert_contains(markdown(), "#### On `random` at 1 MiB\n\n| Implementation | Time | Speed |");
}

TEST(benchmarks_keep_their_counters_and_are_not_divided_by_their_argument)
{
    struct race *const races = made_up_pair(scratch_run(), RACE_BENCHMARKS, "BM_Copy<int>", SIZES(1, 64));
    races[0].size = 0;
    races[1].entries->counters = (struct counter[]){{"drift", -3.5}, {"real_time", 1}};
    races[1].entries->counter_count = 2;
    assert_contains(markdown(), "| −3.5 | 1 |");
    assert_contains(text_of_file("summary.csv"), ",drift=-3.5 real_time=1,");
    assert_contains(text_of_file("medians.json"), "\"drift\":-3.5");
    assert_int_equal(occurrences(text_of_file("medians.json"), "\"real_time\":1."), 0);
    assert_contains(text_of_file("charts/sort-bm-copy-int-time.svg"), "Time at argument 64\nplain\t6");
}

TEST(a_gate_is_told_before_the_results)
{
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100))->entries[1].gated_against = "plain";
    scratch_run()->header.max_slowdown = 5;
    assert_contains(markdown(), "# Which should I use?\n\n> **Warning:** The gate failed.\n\n```\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_headline_gives_the_cautious_end_of_its_interval_in_every_format),
        SCRATCH_TEST(one_noisy_race_does_not_speak_for_a_pair),
        SCRATCH_TEST(a_crossover_is_told_with_its_sizes),
        SCRATCH_TEST(a_usual_winner_that_can_lose_badly_is_not_simply_advised),
        SCRATCH_TEST(a_usual_winner_that_gives_up_is_not_simply_advised),
        SCRATCH_TEST(a_race_that_the_rival_could_not_enter_counts_for_nobody),
        SCRATCH_TEST(equals_share_first_place),
        SCRATCH_TEST(too_few_rounds_claim_nothing),
        SCRATCH_TEST(an_implementation_that_was_ever_wrong_is_not_advised),
        SCRATCH_TEST(tuned_prepared_and_unconfirmed_entries_are_marked),
        SCRATCH_TEST(when_tuned_code_wins_the_best_plain_code_is_named_too),
        SCRATCH_TEST(scores_have_a_winner_of_their_own_and_best_trade_offs),
        SCRATCH_TEST(whole_processes_share_no_chart_or_table_with_the_rest),
        SCRATCH_TEST(a_run_of_allocator_races_gets_a_full_report),
        SCRATCH_TEST(noise_races_are_told_but_not_listed),
        SCRATCH_TEST(a_run_with_no_race_says_that_it_was_cut_short),
        SCRATCH_TEST(a_run_with_no_time_gives_its_reasons),
        SCRATCH_TEST(extreme_figures_are_never_zero_or_infinite),
        SCRATCH_TEST(several_runs_stand_side_by_side_without_a_ratio),
        SCRATCH_TEST(runs_with_different_implementations_list_all_and_agree_on_colours),
        SCRATCH_TEST(a_disputed_entry_is_said_first_with_its_evidence_and_never_advised),
        SCRATCH_TEST(a_selection_does_not_hide_that_an_entry_was_wrong_elsewhere),
        SCRATCH_TEST(a_column_keeps_its_baseline_where_that_has_no_time),
        SCRATCH_TEST(the_best_library_is_advised_over_ranked_workloads_and_never_a_demonstration),
        SCRATCH_TEST(a_library_that_cannot_run_everything_is_named_but_not_advised),
        SCRATCH_TEST(a_library_that_is_too_slow_once_is_weighed_by_its_estimate),
        SCRATCH_TEST(the_advice_names_an_entry_whose_time_leaves_out_pauses),
        SCRATCH_TEST(a_library_that_ever_loses_tenfold_is_not_simply_advised),
        SCRATCH_TEST(every_metric_has_a_column_in_the_tables_and_the_csv),
        SCRATCH_TEST(memory_outside_the_heap_is_charted),
        SCRATCH_TEST(notes_go_with_their_results_and_the_old_caveat_only_with_old_runs),
        SCRATCH_TEST(only_terms_that_are_used_are_explained),
        SCRATCH_TEST(a_folder_of_tests_is_one_table),
        SCRATCH_TEST(bytes_are_given_as_speeds_too),
        SCRATCH_TEST(benchmarks_keep_their_counters_and_are_not_divided_by_their_argument),
        SCRATCH_TEST(a_gate_is_told_before_the_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
