#include "impl/core/registry.h"
#include "tests/mistakes/forklift/simulation.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

enum { SMALL_ENOUGH = 25, MOST_ADOPTIONS = 40 };

static const struct problem *forklift;
static enum mistake current_mistake;

static enum outcome solve_yard_wrongly(const struct yard *yard, size_t *remaining)
{
    return simulate(yard, remaining, current_mistake);
}

static enum outcome solve_wrongly(const struct task *task, struct buffer *answer)
{
    return forklift_run(solve_yard_wrongly, task, answer);
}

static const struct implementation mistaken = {.name = "mistaken", .solve = solve_wrongly};

/* Returns how many of the seeds show the current mistake. */
static unsigned assert_failures_shrink(const char *workload, size_t size, unsigned seeds)
{
    unsigned failures = 0;
    for (unsigned seed = 0; seed < seeds; seed++) {
        struct buffer instance = generated(forklift, workload, size, seed);
        if (!answers_rightly(forklift, &mistaken, &instance)) {
            failures++;
            assert_in_range(shrink_greedily(forklift, &mistaken, &instance), 0, MOST_ADOPTIONS);
            assert_in_range(forklift->size_of(instance.data), 1, SMALL_ENOUGH);
            assert_false(answers_rightly(forklift, &mistaken, &instance));
            assert_round_trip(forklift, &instance);
        }
        buffer_free(&instance);
    }
    return failures;
}

TEST(dense_yards_show_each_mistake_often_and_shrink)
{
    for (current_mistake = CASCADE; current_mistake <= HOLE_OPENS_ONE_DEEP; current_mistake++)
        assert_in_range(assert_failures_shrink("dense", 2500, 100), 10, 100);
}

TEST(failures_on_larger_yards_shrink_too)
{
    for (current_mistake = CASCADE; current_mistake <= HOLE_OPENS_ONE_DEEP; current_mistake++)
        assert_true(assert_failures_shrink("random", 400, 3) + assert_failures_shrink("sealed", 400, 3) > 0);
}

TEST(a_right_answer_leaves_nothing_to_adopt)
{
    struct buffer instance = generated(forklift, "random", 100, 1);
    assert_int_equal(shrink_greedily(forklift, registry_implementation("forklift", "frontier"), &instance),
                     0);
    buffer_free(&instance);
}

int main(void)
{
    forklift = registry_problem("forklift");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dense_yards_show_each_mistake_often_and_shrink),
        cmocka_unit_test(failures_on_larger_yards_shrink_too),
        cmocka_unit_test(a_right_answer_leaves_nothing_to_adopt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
