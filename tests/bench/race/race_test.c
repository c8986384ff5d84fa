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
    assert_near(world_entry(world, "quick", 10)->time_ns[0], 10e3, 1e-3);
    assert_near(world_entry(world, "slow", 10)->time_ns[0], 30e3, 1e-3);
}

static size_t rounds_of_a_clear_loser(struct arena *arena, const char *profile, double slow_factor)
{
    struct world *const world = world_new(arena, false);
    world->choices.profile = profile;
    world_add(world, FAKE("quick", .seconds = 2e-7));
    world_add(world, FAKE("slow", .seconds = 6e-7, .slow_one_in = 3, .slow_factor = slow_factor));
    world_sizes(world, "1000");
    world_run(world);
    return world_entry(world, "slow", 1000)->samples;
}

ARENA_TEST(a_wide_interval_at_a_named_size_gets_more_rounds)
{
    assert_true(rounds_of_a_clear_loser(arena, "default", 1.5) >= 32);
    assert_int_equal(rounds_of_a_clear_loser(arena, "default", 1.05), 8);
    assert_int_equal(rounds_of_a_clear_loser(arena, "quick", 1.5), 8);
}

ARENA_TEST(a_workload_that_ignores_its_seed_is_one_input_and_said_to_be)
{
    struct world *const world = world_new(arena, false);
    world->distinct_inputs = 1;
    world_add(world, FAKE("only"));
    world_sizes(world, "10");
    world_run(world);
    assert_true(world->run.races->repeated);
    assert_int_equal(world->run.races->pool_size, 1);
    assert_int_equal(world_entry(world, "only", 10)->instances, 1);
    assert_contains(world->run.races->note, "one input");
}

ARENA_TEST(where_few_inputs_exist_a_sample_holds_each_once)
{
    struct world *const world = world_new(arena, false);
    world->distinct_inputs = 6;
    const struct fake *const only = world_add(world, FAKE("only"));
    world_sizes(world, "1");
    world_run(world);
    assert_true(world->run.races->repeated);
    assert_int_equal(world_entry(world, "only", 1)->instances, 6);
    assert_int_equal(repeats_among(only->timed + only->timed_count - 6, 6), 0);
    assert_contains(world->run.races->note, "Few different inputs");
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
    assert_true(world_entry(world, "sound", 10)->samples >= 8);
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
    assert_int_equal(world_entry(world, "within", 1000)->samples, 8);
    assert_true(world_entry(world, "past", 1000)->too_slow);
    assert_int_equal(world_entry(world, "past", 1000)->samples, 0);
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
    assert_int_equal(gate_on(arena, FAKE("loop", .implementation.max_size = 1000)), GATE_UNDECIDED);
}

ARENA_TEST(a_gate_finds_the_rare_input_that_a_median_hides)
{
    struct world *const world =
        old_and_new(arena, FAKE("loop"), FAKE("loop", .slow_one_in = 8, .slow_factor = 5));
    world_sizes(world, "10k");
    assert_int_equal(world_gate(world, "old"), GATE_FAILED);
    assert_near(entry_time(world_entry(world, "new/loop", 10000)).middle, 10e6, 1);
    assert_near(world_entry(world, "new/loop", 10000)->slow_input.ratio, 5, 1e-6);
}

ARENA_TEST(a_gate_finds_an_input_too_rare_to_be_met_alone)
{
    struct world *const world =
        old_and_new(arena, FAKE("loop", .seconds = 1e-8),
                    FAKE("loop", .seconds = 1e-8, .slow_one_in = 1000, .slow_factor = 1e5));
    world_sizes(world, "50");
    assert_int_equal(world_gate(world, "old"), GATE_FAILED);
    assert_near(world_entry(world, "new/loop", 50)->slow_input.ratio, 1e5, 1);
}

ARENA_TEST(a_cost_on_every_sixty_fourth_call_is_in_the_time)
{
    struct world *const world = old_and_new(
        arena, FAKE("loop"), FAKE("loop", .seconds = 0.8e-6, .slow_every = 64, .slow_factor = 257));
    world_sizes(world, "20");
    assert_int_equal(world_gate(world, "old"), GATE_FAILED);
    assert_near(entry_time(world_entry(world, "new/loop", 20)).middle, 5 * 16e3, 16e3);
    assert_near(entry_time(world_entry(world, "old/loop", 20)).middle, 20e3, 1);
}

ARENA_TEST(a_rare_cost_that_a_sample_cannot_hold_is_noted)
{
    struct world *const world = world_new(arena, false);
    world_add(world, FAKE("pauses", .slow_every = 5, .slow_factor = 11));
    world_add(world, FAKE("starts", .first_seconds = 0.5));
    world_sizes(world, "10k");
    world_run(world);
    const struct entry *const pauses = world_entry(world, "pauses", 10000);
    assert_contains(pauses->note, "is far slower, so its mean time is");
    assert_near(pauses->metrics[METRIC_MEAN] / entry_time(pauses).middle, 3, 1);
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
        assert_int_equal(world_gate(world, "old"), GATE_UNDECIDED);
        assert_contains(world->error.message, "lost its partner");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_timed_on_the_same_inputs_and_on_none_twice),
        cmocka_unit_test(a_wide_interval_at_a_named_size_gets_more_rounds),
        cmocka_unit_test(a_workload_that_ignores_its_seed_is_one_input_and_said_to_be),
        cmocka_unit_test(where_few_inputs_exist_a_sample_holds_each_once),
        cmocka_unit_test(the_inputs_hash_does_not_depend_on_speed),
        cmocka_unit_test(a_failure_costs_the_others_nothing),
        cmocka_unit_test(a_slow_entry_is_skipped_unless_its_size_is_named),
        cmocka_unit_test(a_problems_own_allowance_is_held_against_the_first_timed_solve),
        cmocka_unit_test(a_gate_passes_what_is_within_its_limit_and_nothing_else),
        cmocka_unit_test(a_gate_fails_an_entry_that_loses_its_time_in_any_way),
        cmocka_unit_test(a_gate_finds_the_rare_input_that_a_median_hides),
        cmocka_unit_test(a_gate_finds_an_input_too_rare_to_be_met_alone),
        cmocka_unit_test(a_cost_on_every_sixty_fourth_call_is_in_the_time),
        cmocka_unit_test(a_rare_cost_that_a_sample_cannot_hold_is_noted),
        cmocka_unit_test(an_input_that_is_slow_for_both_sides_is_no_regression),
        cmocka_unit_test(a_gate_does_not_pass_a_side_that_has_lost_an_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
