#include "impl/sort/parts/heap.h"
#include "tests/impl/core/contestants.h"

SORTS_FROM(heap_sort);

static bool as_signed(uint64_t *keys, size_t count)
{
    for (size_t index = 0; index < count; index++)
        keys[index] ^= UINT64_C(1) << 63;
    sort_integers(keys, count);
    for (size_t index = 0; index < count; index++)
        keys[index] ^= UINT64_C(1) << 63;
    return true;
}

static bool keys_alone(struct record *records, size_t count)
{
    sort_records(records, count);
    for (size_t index = 0; index < count; index++)
        records[index].payload = index;
    return true;
}

static bool all_but_last(struct string_key *strings, size_t count)
{
    return sort_strings(strings, count - 1);
}

SORT_IMPLEMENTATION(.name = "careless", .sorts = {as_signed, all_but_last, keys_alone});
SORT_IMPLEMENTATION(.name = "boastful", .traits = SORT_STABLE, .sorts = {.records = sort_records});

TEST(mistakes_are_found_and_shrunk)
{
    const struct implementation *const careless = registry_implementation("sort", "careless");
    assert_int_equal(lines_when_shrunk(careless, "edges"), 2);
    assert_int_equal(lines_when_shrunk(careless, "edges-strings"), 2);
    assert_int_equal(lines_when_shrunk(careless, "random-records"), 1 + 2);
}

TEST(a_false_claim_of_stability_is_wrong)
{
    assert_in_range(lines_when_shrunk(registry_implementation("sort", "boastful"), "few-values-records"), 3,
                    6);
}

TEST(items_without_a_function_are_declined)
{
    struct buffer instance = instance_from(registry_problem("sort"), "b\na\n");
    const struct task task = {.instance = instance.data};
    assert_string_equal(registry_implementation("sort", "boastful")->declines(&task),
                        "it does not sort strings");
    assert_null(registry_implementation("sort", "careless")->declines(&task));
    buffer_free(&instance);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_found_and_shrunk),
        cmocka_unit_test(a_false_claim_of_stability_is_wrong),
        cmocka_unit_test(items_without_a_function_are_declined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
