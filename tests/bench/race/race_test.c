#include "tests/bench/support/fake.h"
#include "tests/bench/support/samples.h"

#include <math.h>

static size_t repeats_among(const double *inputs, size_t count)
{
    size_t repeats = 0;
    for (size_t index = 0; index < count; index++)
        for (size_t earlier = 0; earlier < index; earlier++)
            repeats += inputs[earlier] == inputs[index];
    return repeats;
}

ARENA_TEST(entries_are_timed_on_the_same_inputs_and_on_none_twice)
{
    struct world *const world = world_new(arena, false);
    const struct fake *const quick = world_add(world, FAKE("quick"));
    const struct fake *const slow = world_add(world, FAKE("slow", .seconds = 3e-6));
    world_sizes(world, "10");
    world_run(world);
    assert_true(quick->timed_count > 100);
    assert_int_equal(repeats_among(quick->timed, quick->timed_count), 0);
    assert_int_equal(quick->timed_count, slow->timed_count);
    assert_memory_equal(quick->timed, slow->timed, quick->timed_count * sizeof(double));
    assert_false(world->run.races->repeated);
    assert_near(entry_time(world_entry(world, "quick", 10)).middle, 10e3, 1e-3);
    assert_near(entry_time(world_entry(world, "slow", 10)).middle, 30e3, 1e-3);
}

static size_t rounds_of_a_clear_loser(struct arena *arena, double slow_factor)
{
    struct world *const world = world_new(arena, false);
    world->choices.profile = "default";
    world_add(world, FAKE("quick", .seconds = 2e-7));
    world_add(world, FAKE("slow", .seconds = 6e-7, .slow_one_in = 3, .slow_factor = slow_factor));
    world_sizes(world, "1000");
    world_run(world);
    return entry_rounds(world_entry(world, "slow", 1000));
}

ARENA_TEST(a_wide_interval_gets_more_rounds)
{
    assert_true(rounds_of_a_clear_loser(arena, 1.5) >= 32);
    assert_int_equal(rounds_of_a_clear_loser(arena, 1.01), 8);
}

ARENA_TEST(slow_entries_that_are_far_apart_need_three_rounds)
{
    struct world *const world = world_new(arena, false);
    world_add(world, FAKE("slow", .seconds = 1));
    world_add(world, FAKE("slower", .seconds = 2));
    world_sizes(world, "1");
    world_run(world);
    assert_int_equal(entry_rounds(world_entry(world, "slower", 1)), 3);
}

/* One entry, at size 10, on a source of that many different inputs. */
static struct world *race_on_few_inputs(struct arena *arena, uint64_t inputs, struct fake fake)
{
    struct world *const world = world_new(arena, false);
    world->distinct_inputs = inputs;
    world_add(world, fake);
    world_sizes(world, "10");
    world_run(world);
    assert_true(world->run.races->repeated);
    return world;
}

ARENA_TEST(inputs_that_are_all_alike_are_timed_like_any_others)
{
    for (uint64_t inputs = 1; inputs < 10; inputs += 5) {
        const struct world *const world = race_on_few_inputs(arena, inputs, FAKE("only"));
        assert_true(world_entry(world, "only", 10)->calls.values[0] > 10);
        assert_contains(world->run.races->note, "over and over");
    }
}

ARENA_TEST(code_that_learns_its_one_input_gets_a_new_process_for_each_call)
{
    const struct world *const world = race_on_few_inputs(arena, 1, FAKE("only", .remembered = 0.2));
    assert_near(entry_time(world_entry(world, "only", 10)).middle, 10e3, 1e-3);
    assert_contains(world->run.races->note, "new process");
}

ARENA_TEST(a_call_that_is_too_short_to_time_alone_is_repeated_even_so)
{
    const struct world *const world =
        race_on_few_inputs(arena, 1, FAKE("only", .seconds = 5e-8, .remembered = 0.2));
    assert_true(world_entry(world, "only", 10)->calls.values[0] > 100);
}

ARENA_TEST(interrupts_are_replayed_away)
{
    struct world *const world = world_new(arena, false);
    world->noise.interrupts = 400;
    world_add(world, FAKE("first"));
    world_add(world, FAKE("second"));
    world_sizes(world, "10");
    world_run(world);
    assert_int_equal(
        compare(METRIC_TIME, world_entry(world, "first", 10), world_entry(world, "second", 10)).verdict,
        VERDICT_SAME);
    assert_near(entry_time(world_entry(world, "first", 10)).middle, 10e3, 300);
}

ARENA_TEST(the_wait_for_a_core_is_left_out_for_all_or_for_none)
{
    for (int has_children = 0; has_children < 2; has_children++) {
        struct world *const world = world_new(arena, false);
        world->noise.busy = 2;
        world_add(world, FAKE("plain", .seconds = 0.03));
        world_add(world, FAKE("other", .seconds = 0.03, .has_children = has_children));
        world_sizes(world, "1");
        world_run(world);
        const double expected = has_children ? 90e6 : 30e6;
        assert_int_equal(world->run.races->wall_clock, has_children);
        assert_near(entry_time(world_entry(world, "plain", 1)).middle, expected, expected / 10);
        assert_near(entry_time(world_entry(world, "other", 1)).middle, expected, expected / 10);
    }
}

static const char *input_hash_at_speed(struct arena *arena, double seconds)
{
    struct world *const world = world_new(arena, false);
    world_add(world, FAKE("only", .seconds = seconds));
    world_sizes(world, "100");
    world_run(world);
    return world->run.races->input_hash;
}

ARENA_TEST(the_inputs_hash_does_not_depend_on_speed)
{
    assert_string_equal(input_hash_at_speed(arena, 1e-8), input_hash_at_speed(arena, 1e-4));
}

ARENA_TEST(a_failure_costs_the_others_nothing)
{
    struct world *const world = world_new(arena, false);
    world_add(world, FAKE("crashes", .crashes_from = 1));
    world_add(world, FAKE("stalls", .stalls_from = 1));
    world_add(world, FAKE("small", .implementation.max_size = 9));
    world_add(world, FAKE("sound"));
    world_sizes(world, "10");
    world_run(world);
    assert_int_equal(world_entry(world, "crashes", 10)->status, STATUS_CRASHED);
    assert_int_equal(world_entry(world, "stalls", 10)->status, STATUS_TIMEOUT);
    assert_int_equal(world_entry(world, "small", 10)->status, STATUS_SKIPPED);
    assert_false(world_entry(world, "small", 10)->too_slow);
    assert_true(entry_rounds(world_entry(world, "sound", 10)) >= 3);
}

ARENA_TEST(a_slow_entry_is_skipped_unless_its_size_is_named)
{
    for (int named = 0; named < 2; named++) {
        struct world *const world = world_new(arena, false);
        world_add(world, FAKE("linear"));
        world_add(world, FAKE("quadratic", .seconds = 5e-8, .exponent = 2));
        if (named)
            world_sizes(world, "100,1k,10k");
        world_run(world);
        assert_int_equal(world_entry(world, "quadratic", 1000)->status, STATUS_OK);
        assert_int_equal(world_entry(world, "quadratic", 10000)->too_slow, !named);
        assert_int_equal(world_entry(world, "linear", 10000)->status, STATUS_OK);
    }
}

static struct world *old_and_new(struct arena *arena, struct fake old, struct fake new)
{
    struct world *const world = world_new(arena, false);
    world_add_with(world, "old");
    world_add(world, old);
    world_add_with(world, "new");
    world_add(world, new);
    return world;
}

static enum gate_outcome gate_on(struct arena *arena, struct fake new)
{
    return world_gate(old_and_new(arena, FAKE("loop"), new), "old");
}

ARENA_TEST(a_problems_own_allowance_is_held_against_the_first_timed_solve)
{
    struct world *const world = world_new(arena, false);
    world->problem.allowed_item_ns = 1e6;
    world->problem.quick_sizes[0] = 1000;
    world_add(world, FAKE("within", .seconds = 1.4e-3));
    world_add(world, FAKE("past", .seconds = 1.6e-3));
    world_add(world, FAKE("quick"));
    world_run(world);
    assert_int_equal(entry_rounds(world_entry(world, "within", 1000)), 5);
    assert_true(world_entry(world, "past", 1000)->too_slow);
    assert_int_equal(entry_rounds(world_entry(world, "past", 1000)), 0);
}

ARENA_TEST(a_gate_passes_what_is_within_its_limit_and_nothing_else)
{
    assert_int_equal(gate_on(arena, FAKE("loop")), GATE_PASSED);
    assert_int_equal(gate_on(arena, FAKE("loop", .seconds = 1.05e-6)), GATE_PASSED);
    assert_int_equal(gate_on(arena, FAKE("loop", .seconds = 1.15e-6)), GATE_FAILED);
}

ARENA_TEST(a_gate_fails_an_entry_that_loses_its_time_in_any_way)
{
    assert_int_equal(gate_on(arena, FAKE("loop", .seconds = 1e-9, .exponent = 2.3)), GATE_FAILED);
    assert_int_equal(gate_on(arena, FAKE("loop", .stalls_from = 10000)), GATE_FAILED);
    assert_int_equal(gate_on(arena, FAKE("loop", .crashes_from = 10000)), GATE_FAILED);
    assert_int_equal(gate_on(arena, FAKE("loop", .wrong_from = 10000)), GATE_FAILED);
    assert_int_equal(gate_on(arena, FAKE("loop", .implementation.max_size = 1000)), GATE_MISSING);
}

ARENA_TEST(a_cost_on_one_input_in_eight_is_in_the_time)
{
    struct world *const world =
        old_and_new(arena, FAKE("loop"), FAKE("loop", .slow_one_in = 8, .slow_factor = 5));
    world_sizes(world, "10");
    assert_int_equal(world_gate(world, "old"), GATE_FAILED);
    assert_near(entry_time(world_entry(world, "new/loop", 10)).middle, 15e3, 1e3);
}

ARENA_TEST(a_gate_fails_a_cost_on_one_input_in_a_thousand)
{
    struct world *const world =
        old_and_new(arena, FAKE("loop"), FAKE("loop", .slow_one_in = 1000, .slow_factor = 1000));
    world_sizes(world, "10");
    assert_int_equal(world_gate(world, "old"), GATE_FAILED);
}

ARENA_TEST(a_gates_processes_live_to_meet_a_pause_at_every_thousandth_call)
{
    struct world *const world =
        old_and_new(arena, FAKE("loop"), FAKE("loop", .slow_every = 1000, .slow_factor = 500));
    world_sizes(world, "20");
    assert_int_equal(world_gate(world, "old"), GATE_FAILED);
    assert_near(entry_time(world_entry(world, "old/loop", 20)).middle, 20e3, 1);
}

ARENA_TEST(a_pass_rests_on_two_thousand_quick_calls_however_many_races_share_the_time)
{
    struct world *const world = old_and_new(arena, FAKE("loop"), FAKE("loop"));
    world_sizes(world, "400,401,402,403,404,405,406,407,408,409,410,411");
    assert_int_equal(world_gate(world, "old"), GATE_PASSED);
    assert_true(entry_calls(world_entry(world, "new/loop", 400)) >= 2000);
    assert_true(entry_calls(world_entry(world, "new/loop", 411)) >= 2000);
}

ARENA_TEST(a_gate_that_stays_unsure_ends)
{
    struct world *const world = old_and_new(arena, FAKE("loop"), FAKE("loop", .seconds = 1.1e-6));
    world->noise.layout = 1;
    world_sizes(world, "1000");
    assert_int_equal(world_gate(world, "old"), GATE_UNSURE);
    assert_true(world->run.races->seconds < 100);
}

ARENA_TEST(memory_is_gated_on_more_than_the_first_input)
{
    for (int rises = 0; rises < 2; rises++) {
        struct world *const world =
            old_and_new(arena, FAKE("loop", .bytes = 1000),
                        FAKE("loop", .bytes = 1000, .slow_one_in = 4, .slow_factor = rises ? 3 : 1));
        world->choices.baseline = "old";
        gate_limit(arena, &world->choices.gate, METRIC_PEAK, 10);
        world_sizes(world, "10");
        world_run(world);
        assert_int_equal(gate_within_run(arena, &world->run).outcome, rises ? GATE_FAILED : GATE_PASSED);
    }
}

ARENA_TEST(a_slow_first_call_is_noted)
{
    struct world *const world = world_new(arena, false);
    world_add(world, FAKE("starts", .first_seconds = 0.5));
    world_sizes(world, "10k");
    world_run(world);
    assert_contains(world_entry(world, "starts", 10000)->note, "first call in a process took 500 ms");
}

ARENA_TEST(an_input_that_is_slow_for_both_sides_is_no_regression)
{
    struct world *const world = old_and_new(arena, FAKE("loop", .slow_one_in = 8, .slow_factor = 5),
                                            FAKE("loop", .slow_one_in = 8, .slow_factor = 5));
    assert_int_equal(world_gate(world, "old"), GATE_PASSED);
}

ARENA_TEST(a_gate_does_not_pass_a_side_that_has_lost_an_entry)
{
    const char *const narrowings[] = {NULL, "new", "kept,lost"};
    for (size_t index = 0; index < sizeof narrowings / sizeof *narrowings; index++) {
        struct world *const world = world_new(arena, false);
        world_add_with(world, "old");
        world_add(world, FAKE("kept"));
        world_add(world, FAKE("lost"));
        world_add_with(world, "new");
        world_add(world, FAKE("kept"));
        if (narrowings[index])
            world->choices.implementations = world_names(world, narrowings[index]);
        assert_int_equal(world_gate(world, "old"), GATE_MISSING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_timed_on_the_same_inputs_and_on_none_twice),
        cmocka_unit_test(a_wide_interval_gets_more_rounds),
        cmocka_unit_test(slow_entries_that_are_far_apart_need_three_rounds),
        cmocka_unit_test(inputs_that_are_all_alike_are_timed_like_any_others),
        cmocka_unit_test(code_that_learns_its_one_input_gets_a_new_process_for_each_call),
        cmocka_unit_test(a_call_that_is_too_short_to_time_alone_is_repeated_even_so),
        cmocka_unit_test(interrupts_are_replayed_away),
        cmocka_unit_test(the_wait_for_a_core_is_left_out_for_all_or_for_none),
        cmocka_unit_test(the_inputs_hash_does_not_depend_on_speed),
        cmocka_unit_test(a_failure_costs_the_others_nothing),
        cmocka_unit_test(a_slow_entry_is_skipped_unless_its_size_is_named),
        cmocka_unit_test(a_problems_own_allowance_is_held_against_the_first_timed_solve),
        cmocka_unit_test(a_gate_passes_what_is_within_its_limit_and_nothing_else),
        cmocka_unit_test(a_gate_fails_an_entry_that_loses_its_time_in_any_way),
        cmocka_unit_test(a_cost_on_one_input_in_eight_is_in_the_time),
        cmocka_unit_test(a_gate_fails_a_cost_on_one_input_in_a_thousand),
        cmocka_unit_test(a_gates_processes_live_to_meet_a_pause_at_every_thousandth_call),
        cmocka_unit_test(a_pass_rests_on_two_thousand_quick_calls_however_many_races_share_the_time),
        cmocka_unit_test(a_gate_that_stays_unsure_ends),
        cmocka_unit_test(memory_is_gated_on_more_than_the_first_input),
        cmocka_unit_test(a_slow_first_call_is_noted),
        cmocka_unit_test(an_input_that_is_slow_for_both_sides_is_no_regression),
        cmocka_unit_test(a_gate_does_not_pass_a_side_that_has_lost_an_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
