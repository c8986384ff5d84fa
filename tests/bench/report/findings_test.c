/* What a report says about runs whose truth is known. */
#include "tests/bench/support/made_up.h"
#include "tests/bench/support/written.h"
#include "tests/support/texts.h"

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
    assert_contains(
        text, "`linked` is at least 3.9× slower than `plain` on `random` at 500 items. Slower in all 3");
    assert_contains(text, "Use `plain`: first in all 3 races.");
    assert_contains(text, "3 comparisons with a baseline: 0 faster, 3 slower");
    assert_contains(text, "n^1.00 (about linear) | O(n) |");
    assert_contains(text_of_file("report.html"), "linked</span> is at least 3.9× slower than");
    assert_contains(printed_summary(), "linked is at least 3.9× slower than plain on random at 500 items");
}

TEST(a_crossover_is_told_with_its_sizes)
{
    add_sweep(SIZES(10, 100, 10000, 100000), LAWS({"square", 0, 0.01, 2}, {"line", 0, 10, 1}));
    const char *const text = markdown();
    assert_contains(text, "`line` overtakes `square` on `random` between 100 and 10k items, and is at least "
                          "99× faster at 100k.");
    assert_contains(text, "| `random` | `square` | `square` | `line` | `line` |");
}

TEST(a_usual_winner_that_can_lose_badly_is_not_simply_advised)
{
    add_sweep(SIZES(10, 20, 50, 100000), LAWS({"square", 0, 0.1, 2}, {"line", 0, 10, 1}));
    const char *const text = markdown();
    assert_contains(text, "Most often it is `square`: first in 3 of 4 races, but at least 990× slower on "
                          "`random` at 100k items.");
    assert_contains(text, "The safest is `line`: it finished every race, within 11× of the fastest.");
}

TEST(a_usual_winner_that_gives_up_is_not_simply_advised)
{
    add_sweep(SIZES(10, 20, 1000000), LAWS({"a", 0, 0.01, 2}, {"b", 0, 0.1, 2}, {"line", 0, 10, 1}));
    const char *const text = markdown();
    assert_contains(text, "Most often it is `a`: first in 2 of 3 races, but it has no time in 1.");
    assert_contains(text, "- `a` and `b` were skipped at 1M items: it would take over a second\n");
}

TEST(equals_share_first_place)
{
    add_sweep(SIZES(100, 1000), LAWS({"a", 0, 10, 1}, {"b", 0, 10, 1}, {"c", 0, 20, 1}));
    const char *const text = markdown();
    assert_contains(text, "Use `a` or `b`: each first or tied in both races.");
    assert_contains(text, "| `random` | `a` `b` | `a` `b` |");
    assert_contains(text, "`b` is within 2% of `a`");
}

TEST(too_few_rounds_claim_nothing)
{
    struct race *const race = made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100));
    race->entries[0].samples = race->entries[1].samples = 3;
    const char *const text = markdown();
    assert_contains(text, "No clear winner.");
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
    assert_contains(text, "Use `b` (tuned, prepared): it came first (unconfirmed).");
    assert_contains(text, "at 100 items (unconfirmed).");
    assert_contains(text, "5.00 KiB (1.00 KiB prepared)");
    assert_contains(text_of_file("charts/sort-random-time.svg"), "unconfirmed)</text>");
    assert_contains(text_of_file("charts/sort-random-memory.svg"), "4.00 KiB of");
    assert_contains(text_of_file("benchmark.json"), "\"label\":\"unconfirmed\"");
}

TEST(when_tuned_code_wins_the_best_plain_code_is_named_too)
{
    add_sweep(SIZES(100, 1000), LAWS({"a", 0, 10, 1}, {"b", 0, 1, 1, .tuned = true}, {"c", 0, 5, 1}));
    assert_contains(markdown(), "Of the plain implementations, use `c`: first in both races.");
}

TEST(scores_have_a_winner_of_their_own_and_best_trade_offs)
{
    add_sweep(SIZES(100, 500),
              LAWS({"quick", 0, 1, 1, 1, 9}, {"thrifty", 0, 9, 1, 1, 2}, {"poor", 0, 20, 1, 1, 10}));
    assert_contains(markdown(),
                    "For speed, use `quick`: first in both races. For the fewest steps, `thrifty`");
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
    assert_int_equal(occurrences(text, "Slower in both races"), 2);
    assert_int_equal(occurrences(text_of_file("charts/sort-random-time.svg"), "class=\"point\""), 4);
    assert_contains(text_of_file("charts/sort-random-processes-memory.svg"), "Peak resident memory");
}

TEST(a_run_of_allocator_races_gets_a_full_report)
{
    made_up_pair(scratch_run(), RACE_ALLOCATORS, "random", SIZES(100, 1000, 10000));
    const char *const text = markdown();
    assert_contains(text, "Use `plain` with jemalloc");
    assert_contains(text, "with system is at least 1.4");
    assert_contains(text, "| Implementation | jemalloc | Page faults | system | Page faults |");
    assert_contains(text, "×, slower) | 10 |");
    assert_int_equal(files_matching("charts/*-time.svg"), 2);
    assert_contains(printed_summary(), "random, system");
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
    assert_contains(text, "Nothing was timed.");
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
    made_up_pair(scratch_run(), RACE_IN_PROCESS, "random", SIZES(100, 1000));
    made_up_pair(other, RACE_IN_PROCESS, "random", SIZES(100, 1000));
    made_up_pair(other, RACE_IN_PROCESS, "sorted", SIZES(100, 1000));
    assert_true(report_write((struct run[]){*scratch_run(), *other}, 2, &(struct report_options){"."},
                             &(struct error){0}));
    made_up_free(other);
    assert_int_equal(occurrences(text_of_file("report.md"), "| Implementation | my run | clang |\n"), 1);
    assert_int_equal(files_matching("charts/*-time-*.svg"), 3);
    assert_int_equal(occurrences(text_of_file("summary.csv"), ",baseline,"), 1 + 6);
    assert_int_equal(occurrences(text_of_file("summary.csv"), ",clang\n"), 8);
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
    assert_contains(text_of_file("report.md"), "| `b` |  | 200 ns (");
    const char *const page = text_of_file("report.html");
    assert_int_equal(occurrences(page, "\">c</span>"), occurrences(page, "c1 m1\">c</span>"));
    assert_int_equal(occurrences(page, "c1 m1\">b</span>"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_headline_gives_the_cautious_end_of_its_interval_in_every_format),
        SCRATCH_TEST(a_crossover_is_told_with_its_sizes),
        SCRATCH_TEST(a_usual_winner_that_can_lose_badly_is_not_simply_advised),
        SCRATCH_TEST(a_usual_winner_that_gives_up_is_not_simply_advised),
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
