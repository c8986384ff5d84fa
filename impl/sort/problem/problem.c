#include "impl/sort/problem/rules.h"

static size_t key_count(const struct instance *instance)
{
    return unsorted_of(instance)->count;
}

static const char *describe(const struct instance *instance)
{
    const struct unsorted *const unsorted = unsorted_of(instance);
    return unsorted->records ? "records with integer keys" : key_kind_name(unsorted->kind);
}

static uint64_t operations(const struct instance *instance)
{
    return key_count(instance);
}

PROBLEM(.name = "sort", .title = "Sort", .summary = "Put integers, strings or records in order.",
        .item = "item", .items = "items", .order = 7, .baseline = "quick", .recommended = "vector-quick",
        .headlines = {{"merge", "quick"}, {"radix", "quick"}}, CONTAINER_SIZES, .allowed_item_ns = 3000,
        .reference = sort_reference, .size_of = key_count, .operations = operations, .describe = describe,
        .read = sort_read, .write = sort_write, .read_answer = sort_read_answer,
        .write_answer = sort_write_answer, .shrink = sort_shrink);
