#include "bench/report/gate_text.h"
#include "tests/bench/support/samples.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

#include <stdio.h>

static char output[8192];

struct request {
    const struct run *old; /* NULL for a gate within the new run */
    const struct run *new;
    enum gate_outcome *outcome;
};

static bool hold_and_print(struct arena *arena, const void *context,
                           struct error *error __attribute__((unused)))
{
    static const char *const starts[] = {[GATE_PASSED] = "Gate passed",
                                         [GATE_UNSURE] = "Gate could not tell",
                                         [GATE_MISSING] = "Gate could not tell",
                                         [GATE_FAILED] = "Gate failed"};
    const struct request *const request = context;
    const struct gate_result result =
        request->old ? gate_between_runs(arena, request->old, request->new, request->new->header.gate)
                     : gate_within_run(arena, request->new);
    const struct names lines = gate_lines(arena, &result);
    snprintf(output, sizeof output, "%s", names_joined(arena, &lines));
    assert_memory_equal(lines.items[lines.count - 1], starts[result.outcome], strlen(starts[result.outcome]));
    *request->outcome = result.outcome;
    return true;
}

static enum gate_outcome hold(const struct run *old, struct run new, struct limit limit)
{
    enum gate_outcome outcome = GATE_UNCOMPARED;
    new.header.gate = (struct gate){1, &limit};
    assert_true(arena_run(hold_and_print, &(struct request){old, &new, &outcome}, &(struct error){0}));
    return outcome;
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
    return hold(NULL, run, (struct limit){"time_ns", max_slowdown});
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
static enum gate_outcome gate_beside_a_pass(const char *kind, struct entry first, struct entry second)
{
    struct entry entries[] = {first, second, steady_entry("old/fine", 100, 8),
                              steady_entry("new/fine", 100, 8)};
    entries[3].gated_against = "old/fine";
    struct race race = race_of(10, entries, COUNT_OF(entries));
    race.kind = kind;
    return gate_run(run_of(&race, 1), 10);
}

TEST(there_is_one_rule)
{
    static const struct {
        struct estimate ratio;
        double percent;
        enum gate_outcome outcome;
    } cases[] = {
        {{1.15, 1.11, 1.19, true}, 10, GATE_FAILED}, {{1.15, 1.09, 1.19, true}, 10, GATE_UNSURE},
        {{1.09, 1.00, 1.19, true}, 10, GATE_PASSED}, {{1.00, 0.80, 1.21, true}, 10, GATE_UNSURE},
        {{1.10, 1.10, 1.10, true}, 10, GATE_PASSED}, {{1.00, 0.95, 1.05, true}, 1, GATE_PASSED},
        {{1.00, 0.93, 1.07, true}, 1, GATE_UNSURE},  {{1.00, 1.00, 1.00, false}, 10, GATE_UNSURE},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        assert_int_equal(hold_to_limit(cases[at].ratio, cases[at].percent), cases[at].outcome);
}

TEST(the_last_line_gives_the_outcome_and_its_figure)
{
    const struct entry old = steady_entry("old", 100, 8);
    assert_int_equal(gate(old, steady_entry("new", 104, 8), 5), GATE_PASSED);
    assert_contains(output,
                    "at least 128 calls., Gate passed: 1 comparison, none over 4% slower (limit 5%).");
    assert_int_equal(gate(old, steady_entry("new", 117, 8), 5), GATE_FAILED);
    assert_contains(output, "Gate failed: new is 17% slower (16–17%) on sort, random, size 10 (limit 5%).");
    const struct entry noisy = steady_entry("new", 110, 8);
    TIMES(noisy)[3] = 150;
    assert_int_equal(gate(old, noisy, 5), GATE_UNSURE);
    assert_contains(output, "--allow-unsure");
    assert_contains(output, "Gate could not tell: new may be up to ");
}

TEST(any_metric_is_held_by_the_same_rule)
{
    struct entry entries[] = {steady_entry("old", 100, 8), steady_entry("new", 900, 8)};
    entries[1].gated_against = "old";
    struct race race = race_of(10, entries, 2);
    const struct limit limit = {"peak_bytes", 10};
    assert_int_equal(hold(NULL, run_of(&race, 1), limit), GATE_MISSING);
    set_figure(&entries[0], METRIC_PEAK, 1000);
    assert_int_equal(hold(NULL, run_of(&race, 1), limit), GATE_MISSING);
    set_figure(&entries[1], METRIC_PEAK, 1100);
    assert_int_equal(hold(NULL, run_of(&race, 1), limit), GATE_PASSED);
    set_figure(&entries[1], METRIC_PEAK, 1101);
    assert_int_equal(hold(NULL, run_of(&race, 1), limit), GATE_FAILED);
    assert_contains(output, "higher in peak_bytes");
}

TEST(costs_that_the_gate_does_not_hold_are_said_beside_the_pass)
{
    struct entry old = steady_entry("old", 100, 8);
    struct entry new = steady_entry("new", 50, 8);
    set_figure(&old, METRIC_SCORE, 700);
    set_figure(&new, METRIC_SCORE, 700);
    set_figure(&new, METRIC_PREPARE, 60);
    assert_int_equal(gate(old, new, 5), GATE_PASSED);
    assert_null(strstr(output, "--max-increase"));
    set_figure(&new, METRIC_SCORE, 701.5);
    set_figure(&new, METRIC_PREPARE, 950);
    new.note = "It starts threads.";
    assert_int_equal(gate(old, new, 5), GATE_PASSED);
    assert_contains(output, "new: It starts threads.");
    assert_contains(output, "new is far slower to set up");
    assert_contains(output, "new has a worse score");
}

TEST(a_gate_that_could_see_nothing_does_not_pass)
{
    assert_int_equal(gate(steady_entry("old", 100, 2), steady_entry("new", 100, 2), 5), GATE_UNSURE);
    assert_contains(output, "too few measurements");
    assert_int_equal(gate(failed_entry("old", STATUS_TIMEOUT), steady_entry("new", 900, 8), 5), GATE_MISSING);
    assert_contains(output, "has no time (timeout)");
    assert_contains(output, "nothing could be compared");
}

TEST(an_entry_without_a_partner_is_listed_and_a_lost_one_does_not_pass)
{
    const struct entry bystander = steady_entry("bystander", 100, 8);
    struct entry added = steady_entry("new/loop2", 900, 8);
    added.missing_from = "old";
    struct entry lost = steady_entry("old/loop", 100, 8);
    lost.missing_from = "new";
    lost.on_baseline_side = true;
    assert_int_equal(gate_beside_a_pass(KIND_IN_PROCESS, bystander, added), GATE_PASSED);
    assert_contains(output,
                    "new/loop2 was not compared on sort, random, size 10: old has nothing of that name");
    assert_contains(output, "; 1 not compared.");
    assert_int_equal(gate_beside_a_pass(KIND_IN_PROCESS, lost, added), GATE_MISSING);
    assert_contains(output, "new has nothing of that name");
    assert_int_equal(gate_beside_a_pass(KIND_BENCHMARKS, bystander, added), GATE_MISSING);

    struct entry stray = steady_entry("new", 100, 8);
    stray.gated_against = "absent";
    assert_int_equal(gate_beside_a_pass(KIND_IN_PROCESS, bystander, stray), GATE_MISSING);
    assert_contains(output, "absent is not in the race");
    stray.gated_against = "new";
    assert_int_equal(gate_beside_a_pass(KIND_IN_PROCESS, bystander, stray), GATE_MISSING);
}

TEST(a_skipped_benchmark_is_never_a_pass)
{
    struct entry entry = steady_entry("new", 100, 8);
    entry.gated_against = "old";
    const struct entry old = failed_entry("old", STATUS_SKIPPED);
    assert_int_equal(gate_beside_a_pass(KIND_BENCHMARKS, old, entry), GATE_MISSING);
    entry = failed_entry("new", STATUS_SKIPPED);
    entry.gated_against = "old";
    assert_int_equal(gate_beside_a_pass(KIND_BENCHMARKS, old, entry), GATE_MISSING);
    assert_contains(output, "size 10: skipped");
}

TEST(a_run_that_was_cut_short_does_not_pass)
{
    struct entry entries[] = {steady_entry("old", 100, 8), steady_entry("new", 100, 8)};
    entries[1].gated_against = "old";
    struct race race = race_of(10, entries, 2);
    struct run run = run_of(&race, 1);
    assert_int_equal(gate_run(run, 10), GATE_PASSED);
    assert_contains(output, "Gate passed: 1 comparison");
    run.header.planned_races = 2;
    assert_int_equal(gate_run(run, 10), GATE_MISSING);
    assert_contains(output, "cut short after 1 of 2");
}

TEST(names_cannot_drive_the_terminal)
{
    struct entry entry = failed_entry("\x1B[2J", STATUS_CRASHED);
    entry.reason = "a\nb";
    gate(steady_entry("old", 100, 8), entry, 5);
    assert_contains(output, "\\x1B[2J on sort, random, size 10: crashed: a\\x0Ab");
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

static enum gate_outcome compare_runs(double max_slowdown)
{
    return hold(&before.run, after.run, (struct limit){"time_ns", max_slowdown});
}

TEST(one_slower_implementation_fails_a_comparison)
{
    make_runs(1, 1, 1);
    assert_int_equal(compare_runs(10), GATE_PASSED);
    assert_null(strstr(output, "Warning"));
    make_runs(1, 1.5, 1);
    assert_int_equal(compare_runs(10), GATE_FAILED);
    assert_contains(output, "b is 1.50× slower");
    assert_int_equal(compare_runs(60), GATE_PASSED);
}

TEST(shared_drift_is_allowed_for_but_remarked_on)
{
    make_runs(1.3, 1.3, 1.3);
    assert_int_equal(compare_runs(10), GATE_PASSED);
    assert_contains(output, "30% slower as a whole");
    make_runs(1.3, 1.3 * 1.5, 1.3);
    assert_int_equal(compare_runs(10), GATE_FAILED);
    make_runs(1.5, 1.5, 1.5);
    assert_int_equal(compare_runs(10), GATE_FAILED);
}

TEST(an_entry_is_not_its_own_excuse_nor_blamed_for_the_gains_of_others)
{
    make_runs(1.35, 1, 1);
    before.race.entry_count = after.race.entry_count = 1;
    assert_int_equal(compare_runs(10), GATE_FAILED);
    make_runs(0.2, 1, 0.2);
    assert_int_equal(compare_runs(10), GATE_PASSED);
}

enum state {
    TIMED,
    FEW_ROUNDS,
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
        [FEW_ROUNDS] = steady_entry(name, 100, 2),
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
        {TIMED, DISPUTED, GATE_FAILED, GATE_FAILED, ": disputed"},
        {TIMED, WRONG, GATE_FAILED, GATE_FAILED, ": wrong"},
        {TIMED, CRASHED, GATE_FAILED, GATE_FAILED, ": crashed"},
        {TIMED, TIMEOUT, GATE_FAILED, GATE_FAILED, ": timeout"},
        {TIMED, NO_MEMORY, GATE_FAILED, GATE_FAILED, ": out-of-memory"},
        {TIMED, CUT_OFF, GATE_FAILED, GATE_FAILED, ": skipped"},
        {TIMED, FAR, GATE_FAILED, GATE_FAILED, ": skipped"},
        {TIMED, NEAR, GATE_FAILED, GATE_PASSED, ": skipped"},
        {TIMED, DECLINED, GATE_MISSING, GATE_MISSING, ": skipped"},
        {TIMED, FEW_ROUNDS, GATE_UNSURE, GATE_UNSURE, "too few measurements"},
        {TIMED, UNCONFIRMED, GATE_PASSED, GATE_PASSED, "unconfirmed: no reference."},
        {DISPUTED, DISPUTED, GATE_FAILED, GATE_FAILED, ": disputed"},
        {WRONG, WRONG, GATE_FAILED, GATE_FAILED, ": wrong"},
        {DECLINED, CRASHED, GATE_FAILED, GATE_FAILED, ": crashed"},
        {DISPUTED, TIMED, GATE_FAILED, GATE_PASSED, "has no time (disputed)"},
        {WRONG, TIMED, GATE_FAILED, GATE_PASSED, "has no time (wrong)"},
        {CRASHED, TIMED, GATE_FAILED, GATE_PASSED, "has no time (crashed)"},
        {TIMEOUT, TIMED, GATE_PASSED, GATE_PASSED, "; 1 not compared."},
        {NO_MEMORY, TIMED, GATE_PASSED, GATE_PASSED, "; 1 not compared."},
        {DECLINED, TIMED, GATE_PASSED, GATE_PASSED, "; 1 not compared."},
        {FAR, TIMED, GATE_PASSED, GATE_PASSED, "; 1 not compared."},
        {TIMEOUT, TIMEOUT, GATE_PASSED, GATE_PASSED, "; 1 not compared."},
        {CUT_OFF, TIMEOUT, GATE_MISSING, GATE_MISSING, ": timeout"},
        {DECLINED, DECLINED, GATE_PASSED, GATE_PASSED, "; 1 not compared."},
        {FAR, FAR, GATE_PASSED, GATE_PASSED, "; 1 not compared."},
        {NEAR, FAR, GATE_PASSED, GATE_PASSED, "; 1 not compared."},
        {NEAR, TIMEOUT, GATE_MISSING, GATE_MISSING, ": timeout"},
        {NEAR, NO_MEMORY, GATE_MISSING, GATE_MISSING, ": out-of-memory"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct entry entry = entry_in(cases[at].new, "a");
        entry.gated_against = "old";
        assert_int_equal(gate_beside_a_pass(KIND_IN_PROCESS, entry_in(cases[at].old, "old"), entry),
                         cases[at].in_one_run);
        assert_contains(output, cases[at].words);

        make_runs(1, 1, 1);
        before.entries[0] = entry_in(cases[at].old, "a");
        after.entries[0] = entry_in(cases[at].new, "a");
        assert_int_equal(compare_runs(10), cases[at].between_runs);
        assert_contains(output, cases[at].words);
    }
}

TEST(a_comparison_passes_what_was_added_and_not_what_was_lost)
{
    make_runs(1, 1, 1);
    before.race.entry_count = 2;
    assert_int_equal(compare_runs(10), GATE_PASSED);
    assert_contains(output, "only in the new run");
    assert_contains(output, "; 1 not compared.");
    after.entries[2] = failed_entry("c", STATUS_WRONG);
    assert_int_equal(compare_runs(10), GATE_FAILED);

    make_runs(1, 1, 1);
    struct race races[] = {before.race, race_of(20, before.entries, 1)};
    before.run = run_of(races, 2);
    assert_int_equal(compare_runs(10), GATE_MISSING);
    assert_contains(output, "size 20: it is only in the old run");

    races[1].size = 10;
    assert_int_equal(compare_runs(10), GATE_MISSING);
}

TEST(a_comparison_with_a_run_that_was_cut_short_does_not_pass)
{
    make_runs(1, 1, 1);
    after.run.header.planned_races = 4;
    assert_int_equal(compare_runs(10), GATE_MISSING);
    assert_contains(output, "new run was cut short after 1 of 4");
    make_runs(1, 1, 1);
    before.run.header.planned_races = 4;
    assert_int_equal(compare_runs(10), GATE_MISSING);
    assert_contains(output, "old run was cut short");
}

TEST(a_race_too_slow_to_make_inputs_fails)
{
    make_runs(1, 1, 1);
    before.race.entry_count = after.race.entry_count = 1;
    after.entries[0] = too_slow("a", 1e9);
    after.race.input_hash = "";
    assert_int_equal(compare_runs(10), GATE_FAILED);
}

TEST(inputs_that_differ_between_rounds_do_not_hide_a_slowdown)
{
    static const double hardness[] = {1, 1.5, 1.1, 1.4, 0.9, 1.3, 1.2, 1};
    for (int slower = 0; slower < 2; slower++) {
        make_runs(1, slower ? 1.25 : 1, 1);
        for (size_t round = 0; round < COUNT_OF(hardness); round++) {
            TIMES(before.entries[1])[round] *= hardness[round];
            TIMES(after.entries[1])[round] *= hardness[round];
        }
        assert_int_equal(compare_runs(10), slower ? GATE_FAILED : GATE_PASSED);
    }
}

TEST(entries_are_matched_by_name_and_allocator_not_by_place)
{
    make_runs(1, 1, 1);
    after.entries[0] = before.entries[2];
    after.entries[2] = before.entries[0];
    assert_int_equal(compare_runs(10), GATE_PASSED);
    after.entries[1].allocator = "system";
    assert_int_equal(compare_runs(10), GATE_MISSING);
    assert_contains(output, "it is only in the old run");
    assert_contains(output, "it is only in the new run");
}

TEST(a_comparison_that_could_see_nothing_does_not_pass)
{
    make_runs(9, 9, 9);
    after.race.input_hash = "5678";
    assert_int_equal(compare_runs(10), GATE_MISSING);
    assert_contains(output, "the inputs differ");

    make_runs(9, 9, 9);
    after.race.size = 11;
    assert_int_equal(compare_runs(10), GATE_MISSING);
    assert_contains(output, "nothing could be compared");

    make_runs(9, 9, 9);
    before.race.control = after.race.control = true;
    assert_int_equal(compare_runs(10), GATE_MISSING);

    make_runs(9, 9, 9);
    for (size_t at = 0; at < 3; at++)
        after.entries[at] = entry_after(&after.entries[at], 2);
    assert_int_equal(compare_runs(10), GATE_UNSURE);
    assert_contains(output, "too few measurements");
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
    assert_int_equal(compare_runs(10), GATE_PASSED);
    assert_contains(output, "differ in machine (processor)");
    assert_contains(output, "differ in compiler: '', then 'clang'");
    assert_contains(output, "differ in --cores: '0', then '2'");
    assert_contains(output, "differ in machine (huge pages)");
    assert_contains(output, "differ in the compiler of sort a: 'GCC 12', then 'GCC 13'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_one_rule),
        cmocka_unit_test(the_last_line_gives_the_outcome_and_its_figure),
        cmocka_unit_test(any_metric_is_held_by_the_same_rule),
        cmocka_unit_test(costs_that_the_gate_does_not_hold_are_said_beside_the_pass),
        cmocka_unit_test(a_gate_that_could_see_nothing_does_not_pass),
        cmocka_unit_test(an_entry_without_a_partner_is_listed_and_a_lost_one_does_not_pass),
        cmocka_unit_test(a_skipped_benchmark_is_never_a_pass),
        cmocka_unit_test(a_run_that_was_cut_short_does_not_pass),
        cmocka_unit_test(names_cannot_drive_the_terminal),
        cmocka_unit_test(one_slower_implementation_fails_a_comparison),
        cmocka_unit_test(shared_drift_is_allowed_for_but_remarked_on),
        cmocka_unit_test(an_entry_is_not_its_own_excuse_nor_blamed_for_the_gains_of_others),
        cmocka_unit_test(every_way_to_go_uncompared_is_said_and_only_the_harmless_pass),
        cmocka_unit_test(a_comparison_passes_what_was_added_and_not_what_was_lost),
        cmocka_unit_test(a_comparison_with_a_run_that_was_cut_short_does_not_pass),
        cmocka_unit_test(a_race_too_slow_to_make_inputs_fails),
        cmocka_unit_test(inputs_that_differ_between_rounds_do_not_hide_a_slowdown),
        cmocka_unit_test(entries_are_matched_by_name_and_allocator_not_by_place),
        cmocka_unit_test(a_comparison_that_could_see_nothing_does_not_pass),
        cmocka_unit_test(a_comparison_warns_of_what_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
