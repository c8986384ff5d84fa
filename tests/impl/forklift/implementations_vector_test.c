#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

static const struct problem *forklift;

static void assert_agree_on(struct buffer instance)
{
    assert_implementations_agree(forklift, &instance);
    buffer_free(&instance);
}

TEST(known_answers)
{
    static const struct {
        const char *text;
        uint64_t remaining;
    } cases[] = {
        {"4 5 3 AZWQY CAABX BBDDA ACACA A BB A", 11},
        {"5 3 6 HAH HBH HHH HAH HBH C B B B B H", 4},
        {"3 3 1 AAA AAA AAA A", 1},             /* only what was exposed when the request came */
        {"3 3 2 BAA AAA AAA B A", 1},           /* corners do not expose */
        {"3 4 2 AAAA ABCA AAAA BB C", 11},      /* a sealed hole is not outside */
        {"3 5 3 AAAAA DBBCA AAAAA BB D C", 11}, /* an opening spreads through the whole hole */
        {"2 2 3 AA AA A AA AA", 0},
        {"1 1 0 Z", 1},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        struct buffer instance = instance_from(forklift, cases[index].text);
        struct buffer answer = {0};
        assert_int_equal(forklift->reference(&(struct task){.instance = instance.data}, &answer), SOLVED);
        assert_memory_equal(answer.data, &cases[index].remaining, sizeof(uint64_t));
        buffer_free(&answer);
        assert_agree_on(instance);
    }
}

TEST(all_agree_on_odd_shapes)
{
    for (uint64_t seed = 0; seed < 250; seed++) {
        assert_agree_on(generated(forklift, "dense", 2500, seed));
        assert_agree_on(generated(forklift, "edges", 1 + seed * 20, seed));
    }
}

TEST(all_agree_on_the_raced_workloads)
{
    static const char *const workloads[] = {"random", "peel", "sealed", "maze"};
    for (size_t index = 0; index < sizeof workloads / sizeof *workloads; index++)
        for (size_t size = 1; size < 9000; size += 1 + size / 2)
            assert_agree_on(generated(forklift, workloads[index], size, size));
}

/* Long waves and wide holes need yards on which the reference is slow, so `frontier` stands in for it. */
TEST(the_fast_ones_agree_on_large_yards)
{
    const struct workload *const workload = registry_workload("forklift", "random");
    const struct implementation *const frontier = registry_implementation("forklift", "frontier");
    static const char *const others[] = {"wavefront", "union-find", "bitboard"};
    struct buffer instance = {0};
    struct buffer expected = {0};
    struct buffer answer = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        const uint64_t kinds = 3 + seed % 12;
        const uint64_t cranes = seed % 5 * kinds / 4;
        const uint64_t rows = seed % 10 == 0 ? 5000 : 0;
        const struct recipe recipe = {.size = 20000 + seed * 500,
                                      .settings = {kinds, cranes, 2 * kinds, rows}};
        assert_true(workload_generate(workload, &recipe, seed, 0, &instance));
        assert_int_equal(implementation_solve(frontier, instance.data, 0, &expected), SOLVED);
        for (size_t index = 0; index < sizeof others / sizeof *others; index++) {
            const struct implementation *const other = registry_implementation("forklift", others[index]);
            assert_int_equal(implementation_solve(other, instance.data, 0, &answer), SOLVED);
            assert_true(buffer_equal(&answer, &expected));
        }
    }
    buffer_free(&instance);
    buffer_free(&expected);
    buffer_free(&answer);
}

int main(void)
{
    forklift = registry_problem("forklift");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(all_agree_on_odd_shapes),
        cmocka_unit_test(all_agree_on_the_raced_workloads),
        cmocka_unit_test(the_fast_ones_agree_on_large_yards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
