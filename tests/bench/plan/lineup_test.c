#include "tests/bench/support/fake.h"

#include "bench/kinds/settings.h"

/* Two built-ins, and two sides that each have `table` and one implementation of their own. */
static struct world *sides(struct arena *arena, const char *implementations, const char *baseline)
{
    struct world *const world = world_new(arena, true);
    world_add(world, FAKE("array"));
    world_add(world, FAKE("list"));
    world_add_with(world, "old");
    world_add(world, FAKE("table"));
    world_add(world, FAKE("lost"));
    world_add_with(world, "new");
    world_add(world, FAKE("table"));
    world_add(world, FAKE("added"));
    if (implementations)
        world->choices.implementations = world_names(world, implementations);
    world->choices.baseline = baseline;
    if (baseline)
        gate_limit(arena, &world->choices.gate, METRIC_TIME, 10);
    return world;
}

/* Each entry's name, then ">" and its partner, or "!" and the side that lacks one. */
static const char *entries_of(struct world *world)
{
    if (!world_plan(world))
        return world->error.message;
    const struct lineup *const lineup = world->lineups.items;
    struct string text = string_new(world->arena);
    for (const struct entry *each = lineup->entries; each < lineup->entries + lineup->count; each++) {
        put_item(&text, " ", each->implementation);
        put_item(&text, ">", each->gated_against);
        put_item(&text, "!", each->missing_from);
    }
    return text.text;
}

ARENA_TEST(impl_narrows_a_users_entries_only_when_it_names_one)
{
    assert_string_equal(entries_of(sides(arena, NULL, NULL)),
                        "array list old/table old/lost new/table new/added");
    assert_string_equal(entries_of(sides(arena, "list", NULL)),
                        "list old/table old/lost new/table new/added");
    assert_string_equal(entries_of(sides(arena, "none", NULL)), "old/table old/lost new/table new/added");
    assert_string_equal(entries_of(sides(arena, "list,added", NULL)), "list new/added");
    assert_string_equal(entries_of(sides(arena, "table", NULL)), "old/table new/table");
    assert_string_equal(entries_of(sides(arena, "old", NULL)), "old/table old/lost");
}

ARENA_TEST(an_entry_named_twice_meets_itself)
{
    assert_string_equal(entries_of(sides(arena, "added,added", NULL)), "new/added new/added#2");
}

ARENA_TEST(against_a_whole_with_each_entry_has_a_partner_or_is_marked)
{
    assert_string_equal(entries_of(sides(arena, "none", "old")),
                        "old/table old/lost!new new/table>old/table new/added!old");
}

ARENA_TEST(a_baseline_takes_part_without_being_named)
{
    assert_string_equal(entries_of(sides(arena, "new/table", "old")), "new/table>old/table old/table");
    assert_string_equal(entries_of(sides(arena, "added", "list")), "new/added>list list");
}

ARENA_TEST(built_ins_are_gated_only_when_they_are_named)
{
    assert_contains(entries_of(sides(arena, NULL, "array")), "array list old/table>array");
    assert_contains(entries_of(sides(arena, "list", "array")), "list>array array old/table>array");
}

ARENA_TEST(a_gate_that_would_compare_nothing_is_refused)
{
    assert_contains(entries_of(sides(arena, "added,lost", "old")), "nothing to hold against old");
    assert_contains(entries_of(sides(arena, NULL, "odl")), "no baseline 'odl'; choose from array");
    struct world *const world = sides(arena, NULL, NULL);
    gate_limit(arena, &world->choices.gate, METRIC_TIME, 10);
    assert_contains(entries_of(world), "needs a --baseline");
}

ARENA_TEST(a_name_or_an_option_that_would_change_nothing_is_refused)
{
    assert_contains(entries_of(sides(arena, "lsit", NULL)), "no implementation 'lsit'");
    struct world *world = sides(arena, NULL, NULL);
    assert_true(add_setting(arena, "depth=3", &world->choices.settings, &(struct error){0}));
    assert_contains(entries_of(world), "nothing to set");
    world = sides(arena, NULL, NULL);
    world->problem.real_answers = false;
    world->choices.tolerance = 0.1;
    assert_contains(entries_of(world), "--tolerance is for");
}

ARENA_TEST(a_problems_own_baseline_must_exist)
{
    struct world *const world = world_new(arena, false);
    world->problem.baseline = "palin";
    world_add(world, FAKE("plain"));
    assert_contains(entries_of(world), "`.baseline` is unknown");
}

static const char *races_of(struct world *world)
{
    struct string text = string_new(world->arena);
    assert_true(world_plan(world));
    for (const struct planned_race *each = world->plan.races; each < world->plan.races + world->plan.count;
         each++)
        put_item(&text, " ",
                 format(world->arena, "%s%zu%s", each->race.variant, each->race.size,
                        each->race.control ? "noise" : ""));
    return text.text;
}

ARENA_TEST(a_profile_keeps_within_the_problems_limit)
{
    struct world *const world = sides(arena, NULL, NULL);
    world->choices.profile = "default";
    world->problem.max_size = 10000;
    assert_string_equal(races_of(world), "100 1000 10000 1000noise");
}

static const char *surveyed(struct arena *arena, const char *profile, const char *problems,
                            const char *workloads)
{
    struct world *const world = world_new(arena, true);
    world_add_workload(world, "second");
    world_add(world, FAKE("only"));
    world->choices.profile = profile;
    world->choices.operands = problems ? world_names(world, problems) : (struct names){0};
    world->choices.workloads = workloads ? world_names(world, workloads) : (struct names){0};
    world->problem.smallest_size = world->problem.default_size = 1;
    world->problem.survey_size = 10;
    world->problem.full_size = 100;
    return races_of(world);
}

ARENA_TEST(a_surveyed_problems_first_workload_goes_furthest)
{
    assert_string_equal(surveyed(arena, "default", NULL, NULL), "1 10 10000");
    assert_string_equal(surveyed(arena, "default", "echo", NULL), "1 1 1000noise");
    assert_string_equal(surveyed(arena, "full", NULL, NULL), "1 10 100 1 1000noise");
    assert_string_equal(surveyed(arena, "full", "echo", NULL), "1 10 100 1 10 1000noise");
    assert_string_equal(surveyed(arena, "full", NULL, "second"), "1 10 100 1000noise");
}

ARENA_TEST(sizes_ascend_within_each_variant)
{
    struct world *const world = sides(arena, NULL, NULL);
    world->problem.variants[0] = "a";
    world->problem.variants[1] = "b";
    world_sizes(world, "20,3");
    assert_string_equal(races_of(world), "a3 a20 b3 b20");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impl_narrows_a_users_entries_only_when_it_names_one),
        cmocka_unit_test(an_entry_named_twice_meets_itself),
        cmocka_unit_test(against_a_whole_with_each_entry_has_a_partner_or_is_marked),
        cmocka_unit_test(a_baseline_takes_part_without_being_named),
        cmocka_unit_test(built_ins_are_gated_only_when_they_are_named),
        cmocka_unit_test(a_gate_that_would_compare_nothing_is_refused),
        cmocka_unit_test(a_name_or_an_option_that_would_change_nothing_is_refused),
        cmocka_unit_test(a_problems_own_baseline_must_exist),
        cmocka_unit_test(a_profile_keeps_within_the_problems_limit),
        cmocka_unit_test(a_surveyed_problems_first_workload_goes_furthest),
        cmocka_unit_test(sizes_ascend_within_each_variant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
