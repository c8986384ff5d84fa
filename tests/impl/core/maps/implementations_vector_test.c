#include "impl/core/maps/rules.h"
#include "impl/core/registry.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

static const char *const problems[] = {"hash-map", "ordered-map"};

static void assert_workload_is_solved(const struct problem *problem, const char *workload, size_t size,
                                      uint64_t seed)
{
    struct buffer instance = generated(problem, workload, size, seed);
    assert_implementations_agree(problem, &instance);
    assert_round_trip(problem, &instance);
    buffer_free(&instance);
}

TEST(all_agree_on_every_workload)
{
    for (const struct registration *each = cranebench_registry(); each; each = each->next) {
        const struct workload *const workload = each->descriptor;
        if (each->kind != REGISTERED_WORKLOAD || !strstr(workload->problem, "-map"))
            continue;
        for (size_t size = 1; size < 3000; size *= 50)
            assert_workload_is_solved(registry_problem(workload->problem), workload->name, size, size);
    }
}

TEST(all_agree_on_awkward_inputs)
{
    for (uint64_t seed = 0; seed < 240; seed++)
        assert_workload_is_solved(registry_problem(problems[seed % 2]), "edges", seed < 200 ? 1 + seed : 4000,
                                  seed);
}

/* A window that slides keeps erasing at one end of a tree, and fills a table with the traces of old keys. */
TEST(all_agree_on_a_sliding_window)
{
    for (size_t index = 0; index < 2; index++)
        for (uint64_t window = 50; window < 2000; window *= 32) {
            struct trace_builder builder = {0};
            for (uint64_t key = 0; key < 12000; key++) {
                trace_add(&builder, VERB_PUT, (struct key){.integer = key + window}, key);
                trace_add(&builder, VERB_ERASE, (struct key){.integer = key}, 0);
                trace_add(&builder, index ? VERB_NEXT : VERB_GET, (struct key){.integer = key - 5}, 0);
            }
            struct buffer instance = {0};
            assert_true(trace_finish(&builder, &instance));
            assert_implementations_agree(registry_problem(problems[index]), &instance);
            buffer_free(&instance);
        }
}

static int64_t readings;

/* As if each step that adds a key took 10 bytes. */
static int64_t rising_bytes(void)
{
    return 1000 + 10 * readings++;
}

TEST(inspection_takes_its_figures)
{
    const struct implementation *const array = registry_implementation("ordered-map", "sorted-array");
    struct buffer instance = instance_from(registry_problem("ordered-map"),
                                           "put a 1\n# start the clock\nput b 1\nerase a\nget b\nget c");
    const struct task task = {.instance = instance.data};
    struct inspection figures = {
        .live_bytes = rising_bytes, .item_bytes = -1, .comparisons = -1, .longest_ns = -1};
    assert_int_equal(array->inspect(&task, &figures), SOLVED);
    assert_true(figures.item_bytes == 10);
    assert_true(figures.comparisons == (1 + 3 + 2 + 1) / 4.0);
    assert_true(figures.longest_ns < 0);
    figures.live_bytes = NULL;
    assert_int_equal(array->inspect(&task, &figures), SOLVED);
    assert_true(figures.longest_ns >= 0);
    buffer_free(&instance);
}

TEST(a_map_declines_the_verbs_that_it_lacks)
{
    const struct problem *const problem = registry_problem("ordered-map");
    struct buffer gets = instance_from(problem, "put 1 1\nget 1");
    struct buffer nexts = instance_from(problem, "put 1 1\nnext 1");
    const struct implementation *const unordered = registry_implementation("hash-map", "chaining");
    assert_null(unordered->declines(&(struct task){.instance = gets.data}));
    assert_string_equal(unordered->declines(&(struct task){.instance = nexts.data}), "it has no .scan");
    buffer_free(&gets);
    buffer_free(&nexts);
}

static enum outcome reserve_zero(const struct task *task, struct buffer *answer)
{
    const struct trace trace = trace_of(task->instance);
    for (size_t step = 0; step < trace.step_count; step++)
        if (trace.verbs[step] == VERB_PUT && trace.keys[step] == 0)
            return answer_number(answer, 0);
    return map_reference(task, answer);
}

TEST(a_failure_shrinks_to_its_cause)
{
    const struct problem *const problem = registry_problem("hash-map");
    struct buffer instance = instance_from(problem, "put 3 1\nget 0\nnew\nsum\nput 0 7\nerase 3\nput 4 4");
    shrink_greedily(problem, &(struct implementation){.solve = reserve_zero}, &instance);
    struct buffer text = written(problem, &instance);
    assert_string_equal(text.data, "put 0 7\n");
    buffer_free(&text);
    buffer_free(&instance);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_agree_on_every_workload),
        cmocka_unit_test(all_agree_on_awkward_inputs),
        cmocka_unit_test(all_agree_on_a_sliding_window),
        cmocka_unit_test(inspection_takes_its_figures),
        cmocka_unit_test(a_map_declines_the_verbs_that_it_lacks),
        cmocka_unit_test(a_failure_shrinks_to_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
