#include "bench/analyse/gates.h"
#include "tests/bench/support/samples.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

#include <string.h>

static char output[4096];
static struct error error;

static FILE *open_output(void)
{
    memset(output, 0, sizeof output);
    FILE *const stream = fmemopen(output, sizeof output - 1, "w");
    assert_non_null(stream);
    return stream;
}

static struct entry too_slow(const char *name, double estimate_ns)
{
    struct entry entry = failed_entry(name, STATUS_SKIPPED);
    entry.too_slow = true;
    entry.estimate_ns = estimate_ns;
    return entry;
}

static enum gate_outcome gate_run(struct run run, double max_slowdown)
{
    run.header.max_slowdown = max_slowdown;
    FILE *const stream = open_output();
    const enum gate_outcome outcome = report_gate(&run, stream, &error);
    fclose(stream);
    assert_int_equal(strstr(output, "Gate passed") != NULL, outcome == GATE_PASSED);
    return outcome;
}

/* Gates `entry` against `old`, beside a slow entry that is not gated. */
static enum gate_outcome gate(struct entry old, struct entry entry, double max_slowdown)
{
    entry.gated_against = old.implementation;
    struct entry entries[] = {old, entry, steady_entry("bystander", 900, 8)};
    struct race race = race_of(10, entries, COUNT_OF(entries));
    return gate_run(run_of(&race, 1), max_slowdown);
}

/* Gates the entries as they are, beside a pair that passes and so could hide them. */
static enum gate_outcome gate_beside_a_pass(enum race_kind kind, struct entry first, struct entry second)
{
    struct entry entries[] = {first, second, steady_entry("old/fine", 100, 8),
                              steady_entry("new/fine", 100, 8)};
    entries[3].gated_against = "old/fine";
    struct race race = race_of(10, entries, COUNT_OF(entries));
    race.kind = kind;
    return gate_run(run_of(&race, 1), 10);
}

TEST(the_gate_fails_only_what_is_surely_past_the_limit)
{
    const struct entry old = steady_entry("old", 100, 8);
    assert_int_equal(gate(old, steady_entry("new", 104, 8), 5), GATE_PASSED);
    assert_contains(output, "1 comparison at a limit of 5%: 0 slower, 0 unsure, 1 within");
    assert_int_equal(gate(old, steady_entry("new", 106, 8), 5), GATE_FAILED);
    assert_contains(output, "size 10: new takes 1.060 times as long as old");

    struct entry noisy = steady_entry("new", 120, 8);
    noisy.time_ns[3] = 100;
    assert_int_equal(gate(old, noisy, 5), GATE_PASSED);
    assert_contains(output, "1 unsure");
    assert_contains(output, "could have been seen: 26.0%");
}

TEST(a_worse_score_is_said_beside_the_pass)
{
    struct entry old = steady_entry("old", 100, 8);
    struct entry new = steady_entry("new", 50, 8);
    old.metrics[METRIC_SCORE] = new.metrics[METRIC_SCORE] = 700;
    assert_int_equal(gate(old, new, 5), GATE_PASSED);
    assert_contains(output, "Gate passed.");
    new.metrics[METRIC_SCORE] = 701.5;
    assert_int_equal(gate(old, new, 5), GATE_PASSED);
    assert_contains(output, "new scores 701.5, against 700 for old");
    assert_contains(output, "Gate passed, with 1 worse in score.");
}

TEST(work_off_the_clock_is_said_beside_the_pass)
{
    const struct entry old = steady_entry("old", 100, 8);
    struct entry new = steady_entry("new", 50, 8);
    new.metrics[METRIC_PREPARE] = 60;
    assert_int_equal(gate(old, new, 5), GATE_PASSED);
    assert_contains(output, "Gate passed.");
    new.metrics[METRIC_PREPARE] = 950;
    new.note = "It starts threads.";
    assert_int_equal(gate(old, new, 5), GATE_PASSED);
    assert_contains(output,
                    "new: It starts threads. With its `prepare`, which is off the clock, it takes 10 times");
    assert_contains(output, "Gate passed, with 1 noted above.");
}

TEST(rare_pauses_that_multiply_the_mean_keep_the_gate_from_passing)
{
    struct entry old = steady_entry("old", 100, 8);
    struct entry new = steady_entry("new", 100, 8);
    new.metrics[METRIC_MEAN] = 130;
    assert_int_equal(gate(old, new, 5), GATE_PASSED);
    new.metrics[METRIC_MEAN] = 500;
    assert_int_equal(gate(old, new, 5), GATE_UNDECIDED);
    old.metrics[METRIC_MEAN] = 450;
    assert_int_equal(gate(old, new, 5), GATE_PASSED);
}

TEST(the_gate_doubts_entries_timed_on_different_instances)
{
    struct entry old = steady_entry("old", 100, 8);
    old.instances = 3;
    assert_int_equal(gate(old, steady_entry("new", 120, 8), 5), GATE_PASSED);
    assert_contains(output, "1 unsure");
    assert_int_equal(gate(old, steady_entry("new", 150, 8), 5), GATE_FAILED);
}

TEST(a_gate_that_could_see_nothing_is_undecided)
{
    assert_int_equal(gate(steady_entry("old", 100, 7), steady_entry("new", 900, 7), 5), GATE_UNDECIDED);
    assert_contains(error.message, "too few rounds");
    assert_int_equal(gate(failed_entry("old", STATUS_TIMEOUT), steady_entry("new", 900, 8), 5),
                     GATE_UNDECIDED);
    assert_contains(output, "old has no time (timeout)");
    assert_contains(error.message, "nothing to gate");
}

TEST(an_entry_without_a_partner_is_listed_and_a_lost_one_does_not_pass)
{
    const struct entry bystander = steady_entry("bystander", 100, 8);
    struct entry added = steady_entry("new/loop2", 900, 8);
    added.missing_from = "old";
    struct entry lost = steady_entry("old/loop", 100, 8);
    lost.missing_from = "new";
    lost.on_baseline_side = true;
    assert_int_equal(gate_beside_a_pass(RACE_IN_PROCESS, bystander, added), GATE_PASSED);
    assert_contains(output, "new/loop2: it has no partner in old");
    assert_contains(output, "Gate passed, with 1 added and not compared.");
    assert_int_equal(gate_beside_a_pass(RACE_IN_PROCESS, lost, added), GATE_UNDECIDED);
    assert_contains(output, "old/loop: it has no partner in new");
    assert_contains(error.message, "removed, renamed");
    assert_int_equal(gate_beside_a_pass(RACE_BENCHMARKS, bystander, added), GATE_UNDECIDED);

    struct entry stray = steady_entry("new", 100, 8);
    stray.gated_against = "absent";
    assert_int_equal(gate_beside_a_pass(RACE_IN_PROCESS, bystander, stray), GATE_UNDECIDED);
    assert_contains(output, "absent is not in the race");
    stray.gated_against = "new";
    assert_int_equal(gate_beside_a_pass(RACE_IN_PROCESS, bystander, stray), GATE_UNDECIDED);
}

TEST(a_skipped_benchmark_is_never_a_pass)
{
    struct entry entry = steady_entry("new", 100, 8);
    entry.gated_against = "old";
    const struct entry old = failed_entry("old", STATUS_SKIPPED);
    assert_int_equal(gate_beside_a_pass(RACE_BENCHMARKS, old, entry), GATE_UNDECIDED);
    entry = failed_entry("new", STATUS_SKIPPED);
    entry.gated_against = "old";
    assert_int_equal(gate_beside_a_pass(RACE_BENCHMARKS, old, entry), GATE_UNDECIDED);
    assert_contains(output, "size 10: new: skipped");
}

TEST(a_slow_input_fails_and_is_named)
{
    struct entry entry = steady_entry("new", 100, 8);
    entry.slow_input = (struct slow_input){5, 4.5, 5.5, "out/slow/1.txt"};
    assert_int_equal(gate(steady_entry("old", 100, 8), entry, 10), GATE_FAILED);
    assert_contains(output, "5.000 times as long as old (4.500 to 5.500) on one input: out/slow/1.txt");
}

TEST(a_run_that_was_cut_short_does_not_pass)
{
    struct entry entries[] = {steady_entry("old", 100, 8), steady_entry("new", 100, 8)};
    entries[1].gated_against = "old";
    struct race race = race_of(10, entries, 2);
    struct run run = run_of(&race, 1);
    assert_int_equal(gate_run(run, 10), GATE_PASSED);
    assert_contains(output, "\nGate passed.\n");
    run.header.planned_races = 2;
    assert_int_equal(gate_run(run, 10), GATE_UNDECIDED);
    assert_contains(error.message, "cut short after 1 of 2");
}

TEST(names_cannot_drive_the_terminal)
{
    struct entry entry = failed_entry("\x1B[2J", STATUS_CRASHED);
    entry.reason = "a\nb";
    gate(steady_entry("old", 100, 8), entry, 5);
    assert_contains(output, "\\x1B[2J: crashed: a\\x0Ab\n");
}

/* Two runs of one race, whose entries start at 100, 200 and 300 ns. */
static struct side {
    struct entry entries[3];
    struct race race;
    struct run run;
} before, after;

static void make_side(struct side *side, double first, double second, double third)
{
    side->entries[0] = steady_entry("a", 100 * first, 8);
    side->entries[1] = steady_entry("b", 200 * second, 8);
    side->entries[2] = steady_entry("c", 300 * third, 8);
    side->race = race_of(10, side->entries, 3);
    side->run = run_of(&side->race, 1);
}

static void make_runs(double first, double second, double third)
{
    make_side(&before, 1, 1, 1);
    make_side(&after, first, second, third);
}

static enum gate_outcome compare(double max_slowdown)
{
    FILE *const stream = open_output();
    const enum gate_outcome outcome =
        report_comparison(&before.run, &after.run, max_slowdown, stream, &error);
    fclose(stream);
    assert_int_equal(strstr(output, "Gate passed") != NULL, outcome == GATE_PASSED);
    return outcome;
}

TEST(one_slower_implementation_fails_a_comparison)
{
    make_runs(1, 1, 1);
    assert_int_equal(compare(NOT_MEASURED), GATE_PASSED);
    assert_null(strstr(output, "Warning"));
    make_runs(1, 1.5, 1);
    assert_int_equal(compare(NOT_MEASURED), GATE_FAILED);
    assert_contains(output, "b takes 1.500 times as long as before");
    assert_contains(output, "1 slower, 0 unsure, 2 within");
    assert_int_equal(compare(60), GATE_PASSED);
}

TEST(one_outlier_does_not_hide_a_slowdown)
{
    make_runs(1, 1.5, 1);
    before.entries[1].time_ns[2] *= 5;
    assert_int_equal(compare(NOT_MEASURED), GATE_FAILED);
}

TEST(shared_drift_is_allowed_for_but_remarked_on)
{
    make_runs(1.3, 1.3, 1.3);
    assert_int_equal(compare(NOT_MEASURED), GATE_PASSED);
    assert_contains(output, "30% slower as a whole");
    make_runs(1.3, 1.3 * 1.5, 1.3);
    assert_int_equal(compare(NOT_MEASURED), GATE_FAILED);
    make_runs(1.5, 1.5, 1.5);
    assert_int_equal(compare(NOT_MEASURED), GATE_FAILED);
}

TEST(an_entry_is_not_its_own_excuse_nor_blamed_for_the_gains_of_others)
{
    make_runs(1.35, 1, 1);
    before.race.entry_count = after.race.entry_count = 1;
    assert_int_equal(compare(NOT_MEASURED), GATE_FAILED);
    make_runs(0.2, 1, 0.2);
    assert_int_equal(compare(NOT_MEASURED), GATE_PASSED);
}

enum state {
    TIMED,
    FEW_ROUNDS,
    FEW_SLOW_ROUNDS,
    UNCONFIRMED,
    DISPUTED,
    WRONG,
    CRASHED,
    TIMEOUT,
    NO_MEMORY,
    DECLINED,
    CUT_OFF,
    NEAR,
    FAR
};

static struct entry entry_in(enum state state, const char *name)
{
    struct entry unconfirmed = steady_entry(name, 100, 8);
    unconfirmed.status = STATUS_UNCONFIRMED;
    unconfirmed.reason = "no reference";
    const struct entry entries[] = {
        [TIMED] = steady_entry(name, 100, 8),
        [FEW_ROUNDS] = steady_entry(name, 130, 3),
        [FEW_SLOW_ROUNDS] = steady_entry(name, 300, 3),
        [UNCONFIRMED] = unconfirmed,
        [DISPUTED] = failed_entry(name, STATUS_DISPUTED),
        [WRONG] = failed_entry(name, STATUS_WRONG),
        [CRASHED] = failed_entry(name, STATUS_CRASHED),
        [TIMEOUT] = failed_entry(name, STATUS_TIMEOUT),
        [NO_MEMORY] = failed_entry(name, STATUS_OUT_OF_MEMORY),
        [DECLINED] = failed_entry(name, STATUS_SKIPPED),
        [CUT_OFF] = too_slow(name, NOT_MEASURED),
        [NEAR] = too_slow(name, 105),
        [FAR] = too_slow(name, 3e5),
    };
    return entries[state];
}

TEST(every_way_to_go_uncompared_is_said_and_only_the_harmless_pass)
{
    static const struct {
        enum state old;
        enum state new;
        enum gate_outcome in_one_run;
        enum gate_outcome between_runs;
        const char *words;
    } cases[] = {
        {TIMED, DISPUTED, GATE_FAILED, GATE_FAILED, "a: disputed"},
        {TIMED, WRONG, GATE_FAILED, GATE_FAILED, "a: wrong"},
        {TIMED, CRASHED, GATE_FAILED, GATE_FAILED, "a: crashed"},
        {TIMED, TIMEOUT, GATE_FAILED, GATE_FAILED, "a: timeout"},
        {TIMED, NO_MEMORY, GATE_FAILED, GATE_FAILED, "a: out-of-memory"},
        {TIMED, CUT_OFF, GATE_FAILED, GATE_FAILED, "a: too slow to time"},
        {TIMED, FAR, GATE_FAILED, GATE_FAILED, "about 3000.000 times as long"},
        {TIMED, NEAR, GATE_FAILED, GATE_PASSED, "about 1.050 times as long"},
        {TIMED, DECLINED, GATE_UNDECIDED, GATE_UNDECIDED, "a: skipped"},
        {TIMED, FEW_ROUNDS, GATE_PASSED, GATE_PASSED, "Gate passed, with 1 unsure."},
        {TIMED, FEW_SLOW_ROUNDS, GATE_UNDECIDED, GATE_UNDECIDED, "too few rounds"},
        {TIMED, UNCONFIRMED, GATE_PASSED, GATE_PASSED, "on time only, with 1 unconfirmed (no reference)."},
        {DISPUTED, DISPUTED, GATE_FAILED, GATE_FAILED, "a: disputed"},
        {WRONG, WRONG, GATE_FAILED, GATE_FAILED, "a: wrong"},
        {DECLINED, CRASHED, GATE_FAILED, GATE_FAILED, "a: crashed"},
        {DISPUTED, TIMED, GATE_FAILED, GATE_PASSED, "has no time (disputed)"},
        {WRONG, TIMED, GATE_FAILED, GATE_PASSED, "has no time (wrong)"},
        {CRASHED, TIMED, GATE_FAILED, GATE_PASSED, "has no time (crashed)"},
        {TIMEOUT, TIMED, GATE_PASSED, GATE_PASSED, "Gate passed, with 1 not compared."},
        {NO_MEMORY, TIMED, GATE_PASSED, GATE_PASSED, "Gate passed, with 1 not compared."},
        {DECLINED, TIMED, GATE_PASSED, GATE_PASSED, "Gate passed, with 1 not compared."},
        {FAR, TIMED, GATE_PASSED, GATE_PASSED, "Gate passed, with 1 not compared."},
        {TIMEOUT, TIMEOUT, GATE_PASSED, GATE_PASSED, "Gate passed, with 1 not compared."},
        {CUT_OFF, TIMEOUT, GATE_PASSED, GATE_PASSED, "Gate passed, with 1 not compared."},
        {DECLINED, DECLINED, GATE_PASSED, GATE_PASSED, "1 that both sides skipped"},
        {FAR, FAR, GATE_PASSED, GATE_PASSED, "1 that both sides skipped"},
        {NEAR, FAR, GATE_PASSED, GATE_PASSED, "it may take 2857.143 times as long"},
        {NEAR, TIMEOUT, GATE_UNDECIDED, GATE_UNDECIDED, "a: timeout, and"},
        {NEAR, NO_MEMORY, GATE_UNDECIDED, GATE_UNDECIDED, "a: out-of-memory, and"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct entry entry = entry_in(cases[at].new, "a");
        entry.gated_against = "old";
        assert_int_equal(gate_beside_a_pass(RACE_IN_PROCESS, entry_in(cases[at].old, "old"), entry),
                         cases[at].in_one_run);
        assert_contains(output, cases[at].words);

        make_runs(1, 1, 1);
        before.entries[0] = entry_in(cases[at].old, "a");
        after.entries[0] = entry_in(cases[at].new, "a");
        assert_int_equal(compare(10), cases[at].between_runs);
        assert_contains(output, cases[at].words);
    }
}

TEST(a_comparison_passes_what_was_added_and_not_what_was_lost)
{
    make_runs(1, 1, 1);
    before.race.entry_count = 2;
    assert_int_equal(compare(10), GATE_PASSED);
    assert_contains(output, "c: only in the new run");
    assert_contains(output, "Gate passed, with 1 added");
    after.entries[2] = failed_entry("c", STATUS_WRONG);
    assert_int_equal(compare(10), GATE_FAILED);

    make_runs(1, 1, 1);
    struct race races[] = {before.race, race_of(20, before.entries, 1)};
    before.run = run_of(races, 2);
    assert_int_equal(compare(10), GATE_UNDECIDED);
    assert_contains(output, "size 20: a: only in the old run");

    races[1].size = 10;
    assert_int_equal(compare(10), GATE_UNDECIDED);
}

TEST(a_comparison_with_a_run_that_was_cut_short_does_not_pass)
{
    make_runs(1, 1, 1);
    after.run.header.planned_races = 4;
    assert_int_equal(compare(10), GATE_UNDECIDED);
    assert_contains(error.message, "new run was cut short after 1 of 4");
    make_runs(1, 1, 1);
    before.run.header.planned_races = 4;
    assert_int_equal(compare(10), GATE_UNDECIDED);
    assert_contains(error.message, "old run was cut short");
}

TEST(a_race_too_slow_to_make_inputs_fails)
{
    make_runs(1, 1, 1);
    before.race.entry_count = after.race.entry_count = 1;
    after.entries[0] = too_slow("a", 1e9);
    after.race.input_hash = "";
    assert_int_equal(compare(10), GATE_FAILED);
}

TEST(inputs_that_differ_between_rounds_do_not_hide_a_slowdown)
{
    static const double hardness[] = {1, 1.5, 1.1, 1.4, 0.9, 1.3, 1.2, 1};
    for (int slower = 0; slower < 2; slower++) {
        make_runs(1, slower ? 1.25 : 1, 1);
        for (size_t round = 0; round < COUNT_OF(hardness); round++) {
            before.entries[1].time_ns[round] *= hardness[round];
            after.entries[1].time_ns[round] *= hardness[round];
        }
        before.entries[1].time_ns[2] *= 5;
        before.entries[1].instances = 2;
        after.entries[1].instances = 1;
        assert_int_equal(compare(10), slower ? GATE_FAILED : GATE_PASSED);
        assert_contains(output, "0 unsure");
    }
}

TEST(version_1_runs_are_held_only_against_each_other)
{
    make_runs(1, 1.3, 1);
    before.run.header.version = 1;
    assert_int_equal(compare(10), GATE_UNDECIDED);
    assert_contains(error.message, "the old run is in format version 1");
    assert_contains(error.message, "measure that commit again");
    after.run.header.version = 1;
    assert_int_equal(compare(10), GATE_FAILED);
    after.entries[1].instances = 1;
    assert_int_equal(compare(10), GATE_PASSED);
    assert_contains(output, "1 unsure");
    before.run.header.version = 2;
    assert_int_equal(compare(10), GATE_UNDECIDED);
    assert_contains(error.message, "the new run is in format version 1");
}

TEST(entries_are_matched_by_name_and_allocator_not_by_place)
{
    make_runs(1, 1, 1);
    after.entries[0] = before.entries[2];
    after.entries[2] = before.entries[0];
    assert_int_equal(compare(NOT_MEASURED), GATE_PASSED);
    after.entries[1].allocator = "system";
    assert_int_equal(compare(NOT_MEASURED), GATE_UNDECIDED);
    assert_contains(output, "b: only in the old run");
    assert_contains(output, "b: only in the new run");
    assert_contains(output, "2 within it; 1 not compared; 1 added");
}

TEST(a_comparison_that_could_see_nothing_is_undecided)
{
    make_runs(9, 9, 9);
    after.race.input_hash = "5678";
    assert_int_equal(compare(NOT_MEASURED), GATE_UNDECIDED);
    assert_contains(error.message, "input hashes differ");

    make_runs(9, 9, 9);
    after.race.size = 11;
    assert_int_equal(compare(NOT_MEASURED), GATE_UNDECIDED);
    assert_contains(error.message, "nothing to compare");

    make_runs(9, 9, 9);
    before.race.kind = after.race.kind = RACE_NOISE;
    assert_int_equal(compare(NOT_MEASURED), GATE_UNDECIDED);

    make_runs(9, 9, 9);
    for (size_t at = 0; at < 3; at++)
        after.entries[at].samples = 3;
    assert_int_equal(compare(NOT_MEASURED), GATE_UNDECIDED);
    assert_contains(error.message, "too few rounds");
}

TEST(a_comparison_warns_of_what_differs)
{
    make_runs(1, 1, 1);
    after.run.header.machine.processor = "another";
    after.run.header.build.compiler = "clang";
    after.run.header.entry_cores = 2;
    after.run.header.machine.huge_pages = "always";
    struct implementation_note notes[] = {{.name = "a", .compiler = "GCC 12", .library_version = ""},
                                          {.name = "a", .compiler = "GCC 13", .library_version = ""}};
    struct problem_note problems[] = {
        {.name = "sort", .implementation_count = 1, .implementations = &notes[0]},
        {.name = "sort", .implementation_count = 1, .implementations = &notes[1]}};
    before.run.header.problems = &problems[0];
    after.run.header.problems = &problems[1];
    assert_int_equal(compare(NOT_MEASURED), GATE_PASSED);
    assert_contains(output, "differ in machine (processor)");
    assert_contains(output, "differ in compiler: '', then 'clang'");
    assert_contains(output, "differ in --cores: 0, then 2");
    assert_contains(output, "differ in machine (huge pages)");
    assert_contains(output, "differ in the compiler of sort a: 'GCC 12', then 'GCC 13'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gate_fails_only_what_is_surely_past_the_limit),
        cmocka_unit_test(a_worse_score_is_said_beside_the_pass),
        cmocka_unit_test(work_off_the_clock_is_said_beside_the_pass),
        cmocka_unit_test(rare_pauses_that_multiply_the_mean_keep_the_gate_from_passing),
        cmocka_unit_test(the_gate_doubts_entries_timed_on_different_instances),
        cmocka_unit_test(a_gate_that_could_see_nothing_is_undecided),
        cmocka_unit_test(an_entry_without_a_partner_is_listed_and_a_lost_one_does_not_pass),
        cmocka_unit_test(a_skipped_benchmark_is_never_a_pass),
        cmocka_unit_test(a_slow_input_fails_and_is_named),
        cmocka_unit_test(a_run_that_was_cut_short_does_not_pass),
        cmocka_unit_test(names_cannot_drive_the_terminal),
        cmocka_unit_test(one_slower_implementation_fails_a_comparison),
        cmocka_unit_test(one_outlier_does_not_hide_a_slowdown),
        cmocka_unit_test(shared_drift_is_allowed_for_but_remarked_on),
        cmocka_unit_test(an_entry_is_not_its_own_excuse_nor_blamed_for_the_gains_of_others),
        cmocka_unit_test(every_way_to_go_uncompared_is_said_and_only_the_harmless_pass),
        cmocka_unit_test(a_comparison_passes_what_was_added_and_not_what_was_lost),
        cmocka_unit_test(a_comparison_with_a_run_that_was_cut_short_does_not_pass),
        cmocka_unit_test(a_race_too_slow_to_make_inputs_fails),
        cmocka_unit_test(inputs_that_differ_between_rounds_do_not_hide_a_slowdown),
        cmocka_unit_test(version_1_runs_are_held_only_against_each_other),
        cmocka_unit_test(entries_are_matched_by_name_and_allocator_not_by_place),
        cmocka_unit_test(a_comparison_that_could_see_nothing_is_undecided),
        cmocka_unit_test(a_comparison_warns_of_what_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
