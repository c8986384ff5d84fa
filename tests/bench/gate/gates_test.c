#include "bench/gate/gates.h"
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

/* Gates `entry` against `old`, beside a slow entry that is not gated. */
static enum gate_outcome gate(struct entry old, struct entry entry, double max_slowdown)
{
    entry.gated_against = old.implementation;
    struct entry entries[] = {old, entry, steady_entry("bystander", 900, 8)};
    struct race race = race_of(10, entries, COUNT_OF(entries));
    struct run run = run_of(&race, 1);
    run.header.max_slowdown = max_slowdown;
    FILE *const stream = open_output();
    const enum gate_outcome outcome = report_gate(&run, stream, &error);
    fclose(stream);
    return outcome;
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

TEST(the_gate_doubts_entries_timed_on_different_instances)
{
    struct entry old = steady_entry("old", 100, 8);
    old.instances = 3;
    assert_int_equal(gate(old, steady_entry("new", 120, 8), 5), GATE_PASSED);
    assert_contains(output, "1 unsure");
    assert_int_equal(gate(old, steady_entry("new", 150, 8), 5), GATE_FAILED);
}

TEST(the_gate_fails_an_entry_that_lost_its_time)
{
    for (enum status status = STATUS_WRONG; status <= STATUS_OUT_OF_MEMORY; status++) {
        assert_int_equal(gate(steady_entry("old", 100, 8), failed_entry("new", status), 5), GATE_FAILED);
        assert_contains(output, status_name(status));
    }
}

TEST(a_gate_that_could_see_nothing_is_undecided)
{
    assert_int_equal(gate(steady_entry("old", 100, 7), steady_entry("new", 900, 7), 5), GATE_UNDECIDED);
    assert_contains(error.message, "too few rounds");
    assert_int_equal(gate(failed_entry("old", STATUS_TIMEOUT), steady_entry("new", 900, 8), 5),
                     GATE_UNDECIDED);
    assert_contains(output, "old has no time (timeout)");
    assert_int_equal(gate(steady_entry("old", 100, 8), failed_entry("new", STATUS_SKIPPED), 5),
                     GATE_UNDECIDED);
    assert_contains(error.message, "nothing to gate");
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

TEST(only_new_failures_fail_a_comparison)
{
    static const struct {
        enum status old;
        enum status new;
        enum gate_outcome outcome;
    } cases[] = {
        {STATUS_OK, STATUS_WRONG, GATE_FAILED},      {STATUS_OK, STATUS_CRASHED, GATE_FAILED},
        {STATUS_OK, STATUS_TIMEOUT, GATE_FAILED},    {STATUS_OK, STATUS_OUT_OF_MEMORY, GATE_FAILED},
        {STATUS_SKIPPED, STATUS_WRONG, GATE_FAILED}, {STATUS_OK, STATUS_SKIPPED, GATE_PASSED},
        {STATUS_WRONG, STATUS_WRONG, GATE_PASSED},   {STATUS_SKIPPED, STATUS_TIMEOUT, GATE_PASSED},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        make_runs(1, 1, 1);
        if (cases[at].old != STATUS_OK)
            before.entries[0] = failed_entry("a", cases[at].old);
        after.entries[0] = failed_entry("a", cases[at].new);
        assert_int_equal(compare(NOT_MEASURED), cases[at].outcome);
        assert_contains(output, status_name(cases[at].new));
    }
}

TEST(entries_are_matched_by_name_and_allocator_not_by_place)
{
    make_runs(1, 1, 1);
    after.entries[0] = before.entries[2];
    after.entries[2] = before.entries[0];
    after.entries[1].allocator = "system";
    assert_int_equal(compare(NOT_MEASURED), GATE_PASSED);
    assert_contains(output, "b: only in the old run");
    assert_contains(output, "b: only in the new run");
    assert_contains(output, "2 within it; 2 not compared");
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
    after.run.header.planned_races = 4;
    assert_int_equal(compare(NOT_MEASURED), GATE_PASSED);
    assert_contains(output, "differ in machine (processor)");
    assert_contains(output, "differ in compiler: '', then 'clang'");
    assert_contains(output, "new run was cut short after 1 of 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gate_fails_only_what_is_surely_past_the_limit),
        cmocka_unit_test(the_gate_doubts_entries_timed_on_different_instances),
        cmocka_unit_test(the_gate_fails_an_entry_that_lost_its_time),
        cmocka_unit_test(a_gate_that_could_see_nothing_is_undecided),
        cmocka_unit_test(names_cannot_drive_the_terminal),
        cmocka_unit_test(one_slower_implementation_fails_a_comparison),
        cmocka_unit_test(one_outlier_does_not_hide_a_slowdown),
        cmocka_unit_test(shared_drift_is_allowed_for_but_remarked_on),
        cmocka_unit_test(an_entry_is_not_its_own_excuse_nor_blamed_for_the_gains_of_others),
        cmocka_unit_test(only_new_failures_fail_a_comparison),
        cmocka_unit_test(entries_are_matched_by_name_and_allocator_not_by_place),
        cmocka_unit_test(a_comparison_that_could_see_nothing_is_undecided),
        cmocka_unit_test(a_comparison_warns_of_what_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
