/* The C library's qsort. Every comparison is a call through a pointer. */
#include <stdlib.h>

#include "impl/core/libraries.h"
#include "impl/sort/sort.h"

static int compare_integers(const void *first, const void *second)
{
    const uint64_t left = *(const uint64_t *)first;
    const uint64_t right = *(const uint64_t *)second;
    return (left > right) - (left < right);
}

static int compare_strings(const void *first, const void *second)
{
    return sort_compare(*(const struct string_key *)first, *(const struct string_key *)second);
}

static int compare_records(const void *first, const void *second)
{
    return compare_integers(&((const struct record *)first)->key, &((const struct record *)second)->key);
}

static bool sort_integers(uint64_t *keys, size_t count)
{
    qsort(keys, count, sizeof *keys, compare_integers);
    return true;
}

static bool sort_strings(struct string_key *strings, size_t count)
{
    qsort(strings, count, sizeof *strings, compare_strings);
    return true;
}

static bool sort_records(struct record *records, size_t count)
{
    qsort(records, count, sizeof *records, compare_records);
    return true;
}

SORT_IMPLEMENTATION(.name = "qsort", .idea = "the C library's sort, with a comparison function",
                    .cost = "O(n log n)", .library = {C_LIBRARY, .prebuilt = true},
                    .sorts = {sort_integers, sort_strings, sort_records});
