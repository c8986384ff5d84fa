#include "tests/bench/support/fake.h"

enum { SIZE = 1000 };

/* At SIZE it takes 4 s: too long to be asked in passing, and within the time limit. */
static const struct fake slow_reference = {.seconds = 4e-6, .exponent = 2};
static const struct fake stalls_when_large = {.stalls_from = SIZE / 2};

static struct world *world_with(struct arena *arena, bool built_in, struct fake reference)
{
    struct world *const world = world_new(arena, built_in);
    world->reference = reference;
    world_sizes(world, "1000");
    return world;
}

#define assert_status(world, name, wanted)                                                                   \
    assert_string_equal(status_name(world_entry(world, name, SIZE)->status), wanted)

ARENA_TEST(a_quick_reference_finds_a_mistake_that_all_share)
{
    struct world *const world = world_with(arena, false, (struct fake){0});
    world_add(world, FAKE("first", .wrong_from = 1));
    world_add(world, FAKE("second", .wrong_from = 1));
    world_run(world);
    assert_status(world, "first", "wrong");
    assert_status(world, "second", "wrong");
}

ARENA_TEST(a_slow_reference_overrules_a_majority)
{
    struct world *const world = world_with(arena, false, slow_reference);
    world_add(world, FAKE("first", .wrong_from = SIZE));
    world_add(world, FAKE("second", .wrong_from = SIZE));
    world_add(world, FAKE("right"));
    world_run(world);
    assert_status(world, "first", "wrong");
    assert_status(world, "second", "wrong");
    assert_status(world, "right", "ok");
}

ARENA_TEST(a_reference_that_cannot_finish_decides_on_a_smaller_input)
{
    struct world *const world = world_with(arena, false, stalls_when_large);
    world_add(world, FAKE("first", .wrong_from = 100));
    world_add(world, FAKE("second", .wrong_from = 100));
    world_add(world, FAKE("right"));
    world_run(world);
    assert_status(world, "first", "wrong");
    assert_contains(world_entry(world, "second", SIZE)->reason, "where the reference can finish");
    assert_status(world, "right", "unconfirmed");
}

ARENA_TEST(a_users_entries_never_outvote_each_other)
{
    struct world *const world = world_with(arena, false, stalls_when_large);
    world_add(world, FAKE("first", .wrong_from = SIZE));
    world_add(world, FAKE("second", .wrong_from = SIZE));
    world_add(world, FAKE("right"));
    assert_int_equal(world_gate(world, "first"), GATE_FAILED);
    assert_status(world, "first", "disputed");
    assert_status(world, "second", "disputed");
    assert_status(world, "right", "disputed");
    assert_int_equal(entry_rounds(world_entry(world, "right", SIZE)), 0);
}

ARENA_TEST(two_built_in_designs_decide_where_the_reference_cannot)
{
    struct world *const world = world_with(arena, true, stalls_when_large);
    world_add(world, FAKE("first"));
    world_add(world, FAKE("second"));
    world_add_with(world, "my");
    world_add(world, FAKE("idea", .wrong_from = SIZE));
    world_run(world);
    assert_status(world, "first", "ok");
    assert_status(world, "my/idea", "wrong");
}

ARENA_TEST(a_users_agreeing_entries_still_need_a_built_in)
{
    struct world *const world = world_with(arena, true, slow_reference);
    const struct fake *const witness = world_add(world, FAKE("unraced"));
    world_add_with(world, "my");
    world_add(world, FAKE("first", .wrong_from = SIZE));
    world_add(world, FAKE("second", .wrong_from = SIZE));
    world->choices.implementations = world_names(world, "none");
    world_run(world);
    assert_true(witness->solves > 0 && witness->timed_count == 0);
    assert_status(world, "my/first", "wrong");
    assert_status(world, "my/second", "wrong");
}

ARENA_TEST(a_lone_entry_is_confirmed_by_a_quick_witness_before_a_slow_one)
{
    struct world *const world = world_with(arena, true, stalls_when_large);
    const struct fake *const slow = world_add(world, FAKE("slow", .seconds = 2e-3));
    const struct fake *const quick = world_add(world, FAKE("quick"));
    const struct fake *const raced = world_add(world, FAKE("raced"));
    world->choices.implementations = world_names(world, "raced");
    world_run(world);
    assert_status(world, "raced", "ok");
    assert_int_equal(slow->solves, 0);
    assert_int_equal(quick->solves, raced->solves);
}

ARENA_TEST(two_designs_confirm_each_other)
{
    struct world *const world = world_with(arena, false, stalls_when_large);
    world_add(world, FAKE("first"));
    world_add(world, FAKE("second"));
    world_run(world);
    assert_status(world, "first", "ok");
}

ARENA_TEST(one_design_does_not_confirm_itself)
{
    struct world *const world = world_with(arena, false, stalls_when_large);
    world_add(world, FAKE("first", .implementation.design = "loop"));
    world_add(world, FAKE("second", .implementation.design = "loop"));
    world_run(world);
    assert_status(world, "first", "unconfirmed");
    assert_true(entry_rounds(world_entry(world, "first", SIZE)) > 0);
}

ARENA_TEST(one_function_under_two_names_does_not_confirm_itself)
{
    struct world *const world = world_with(arena, false, stalls_when_large);
    const struct fake *const first = world_add(world, FAKE("first"));
    world_add(world, FAKE("second"))->implementation.solve = first->implementation.solve;
    world_run(world);
    assert_status(world, "first", "unconfirmed");
}

ARENA_TEST(an_answer_that_goes_wrong_while_it_is_timed_loses_every_sample)
{
    struct world *const world = world_with(arena, false, (struct fake){0});
    const struct fake *const tires = world_add(world, FAKE("tires", .wrong_after = 8));
    world_add(world, FAKE("steady"));
    world_run(world);
    assert_true(tires->timed_count > 1);
    assert_status(world, "tires", "wrong");
    assert_int_equal(entry_rounds(world_entry(world, "tires", SIZE)), 0);
    assert_status(world, "steady", "ok");
}

ARENA_TEST(answers_on_both_sides_of_the_reference_are_right_within_the_tolerance)
{
    struct world *const world = world_with(arena, false, slow_reference);
    world_add(world, FAKE("high", .wrong_from = 1, .excess = 0.8e-3));
    world_add(world, FAKE("low", .wrong_from = 1, .excess = -0.8e-3));
    world_add(world, FAKE("far", .wrong_from = 1, .excess = 1.2e-3));
    world->choices.tolerance = 1e-3;
    world_run(world);
    assert_status(world, "high", "ok");
    assert_status(world, "low", "ok");
    assert_status(world, "far", "wrong");
}

ARENA_TEST(a_reference_that_crashes_stops_the_run_and_is_named)
{
    struct world *const world = world_with(arena, false, (struct fake){.crashes_from = 1});
    world_add(world, FAKE("right"));
    world_run(world);
    assert_int_equal(world->run.race_count, 0);
    assert_contains(world->error.message, "the reference for echo failed: it fell over");
}

ARENA_TEST(empty_answers_confirm_nothing)
{
    struct world *const world = world_with(arena, false, (struct fake){.silent = true});
    world_add(world, FAKE("first", .silent = true));
    world_add(world, FAKE("second", .silent = true));
    world_run(world);
    assert_status(world, "first", "unconfirmed");
}

ARENA_TEST(unchecked_entries_are_timed_and_unconfirmed)
{
    struct world *const world = world_with(arena, false, (struct fake){0});
    world->choices.unchecked = true;
    world_add(world, FAKE("other", .wrong_from = 1));
    world_run(world);
    assert_status(world, "other", "unconfirmed");
    assert_int_equal(world->reference.solves, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_reference_finds_a_mistake_that_all_share),
        cmocka_unit_test(a_slow_reference_overrules_a_majority),
        cmocka_unit_test(a_reference_that_cannot_finish_decides_on_a_smaller_input),
        cmocka_unit_test(a_users_entries_never_outvote_each_other),
        cmocka_unit_test(two_built_in_designs_decide_where_the_reference_cannot),
        cmocka_unit_test(a_users_agreeing_entries_still_need_a_built_in),
        cmocka_unit_test(a_lone_entry_is_confirmed_by_a_quick_witness_before_a_slow_one),
        cmocka_unit_test(two_designs_confirm_each_other),
        cmocka_unit_test(one_design_does_not_confirm_itself),
        cmocka_unit_test(one_function_under_two_names_does_not_confirm_itself),
        cmocka_unit_test(an_answer_that_goes_wrong_while_it_is_timed_loses_every_sample),
        cmocka_unit_test(answers_on_both_sides_of_the_reference_are_right_within_the_tolerance),
        cmocka_unit_test(a_reference_that_crashes_stops_the_run_and_is_named),
        cmocka_unit_test(empty_answers_confirm_nothing),
        cmocka_unit_test(unchecked_entries_are_timed_and_unconfirmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
