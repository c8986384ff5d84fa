#include "impl/core/registry.h"
#include "impl/forklift/problem/instance.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

static const struct problem *forklift;

static const char *const raced[] = {"random", "peel", "sealed", "maze"};
enum { RACED = sizeof raced / sizeof *raced };

static size_t remaining_after(const struct yard *yard, size_t requests)
{
    struct draft draft = {yard->rows, yard->columns, (uint32_t)requests};
    struct buffer instance = {0};
    struct buffer answer = {0};
    assert_true(forklift_lay_out(&draft, &instance));
    for (size_t cell = 0; cell < yard_cells(yard); cell++)
        draft.kinds[cell] = yard->kinds[cell];
    for (size_t index = 0; index < requests; index++)
        draft.requests[index] = yard->requests[index];
    const struct implementation *const frontier = registry_implementation("forklift", "frontier");
    assert_int_equal(implementation_solve(frontier, instance.data, 0, &answer), SOLVED);
    const uint64_t remaining = *(const uint64_t *)answer.data;
    buffer_free(&instance);
    buffer_free(&answer);
    return remaining;
}

TEST(a_seed_gives_the_same_text_everywhere)
{
    assert_int_equal(generated_text_hash(forklift, "random", 2500, 1), 0x3B43EC6647FC66FF);
    assert_int_equal(generated_text_hash(forklift, "peel", 2500, 1), 0x815AE7ED0272319F);
    assert_int_equal(generated_text_hash(forklift, "sealed", 2500, 1), 0xFBBF95ABC486D224);
    assert_int_equal(generated_text_hash(forklift, "maze", 2500, 1), 0x339A7B53A24EA0BE);
    assert_int_equal(generated_text_hash(forklift, "dense", 2500, 1), 0xBB31BCA8AF4AD8C0);
    assert_int_equal(generated_text_hash(forklift, "edges", 2500, 1), 0x2B1A614F6F936C62);
}

TEST(a_yard_is_as_large_as_asked_and_reads_back)
{
    for (size_t index = 0; index < RACED; index++)
        for (size_t size = 1; size <= 150; size++) {
            struct buffer instance = generated(forklift, raced[index], size, size);
            const struct yard yard = forklift_yard(instance.data);
            assert_in_range(yard_cells(&yard), size - yard.rows + 1, size);
            assert_in_range(yard.columns, yard.rows, yard.rows + 2);
            assert_int_equal(yard.request_count, 2 * yard.rows);
            assert_round_trip(forklift, &instance);
            buffer_free(&instance);
        }
}

TEST(settings_shape_a_random_yard)
{
    const struct recipe recipe = {.size = 200000, .settings = {3, 7, 40000, 2}};
    struct buffer instance = {0};
    assert_true(workload_generate(registry_workload("forklift", "random"), &recipe, 1, 0, &instance));
    const struct yard yard = forklift_yard(instance.data);
    assert_int_equal(yard.rows, 2);
    assert_int_equal(yard.columns, 100000);
    assert_int_equal(yard.request_count, 40000);
    size_t cranes = 0;
    for (size_t index = 0; index < yard.request_count; index++)
        cranes += yard.requests[index].by_crane;
    assert_int_equal(cranes, 7);
    for (size_t cell = 0; cell < yard_cells(&yard); cell++)
        assert_in_range(yard.kinds[cell], 0, 2);
    assert_round_trip(forklift, &instance);
    buffer_free(&instance);
}

TEST(judge_like_workloads_stay_in_the_domain)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct buffer instance = generated(forklift, seed < RACED ? raced[seed] : "dense", 2500, seed);
        assert_true(forklift->in_judge_domain(instance.data));
        buffer_free(&instance);
    }
}

TEST(edges_has_the_shapes_that_it_promises)
{
    bool one_row = false;
    bool one_column = false;
    bool no_requests = false;
    bool one_word = false;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct buffer instance = generated(forklift, "edges", 2500, seed);
        const struct yard yard = forklift_yard(instance.data);
        assert_in_range(yard_cells(&yard), 1, 2500);
        one_row |= yard.rows == 1;
        one_column |= yard.columns == 1;
        no_requests |= yard.request_count == 0;
        one_word |= yard.columns == 64;
        if (yard.rows == 1 || yard.columns == 64 || yard.request_count == 0)
            assert_false(forklift->in_judge_domain(instance.data));
        assert_round_trip(forklift, &instance);
        buffer_free(&instance);
    }
    assert_true(one_row && one_column && no_requests && one_word);
}

TEST(the_work_lasts_to_the_end_and_answers_differ_by_seed)
{
    for (size_t index = 0; index < RACED; index++) {
        size_t previous = 0;
        for (uint64_t seed = 1; seed <= 3; seed++) {
            struct buffer instance = generated(forklift, raced[index], 90000, seed);
            const struct yard yard = forklift_yard(instance.data);
            const size_t remaining = remaining_after(&yard, yard.request_count);
            assert_true(remaining > 0 && remaining != previous);
            assert_true(remaining < remaining_after(&yard, yard.request_count * 19 / 20));
            previous = remaining;
            buffer_free(&instance);
        }
    }
}

int main(void)
{
    forklift = registry_problem("forklift");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_text_everywhere),
        cmocka_unit_test(a_yard_is_as_large_as_asked_and_reads_back),
        cmocka_unit_test(settings_shape_a_random_yard),
        cmocka_unit_test(judge_like_workloads_stay_in_the_domain),
        cmocka_unit_test(edges_has_the_shapes_that_it_promises),
        cmocka_unit_test(the_work_lasts_to_the_end_and_answers_differ_by_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
