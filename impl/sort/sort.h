/* Sorting: what an implementation sees. The rules are in docs/problems/sort.md. */
#pragma once

#include "impl/core/contestant.h"
#include "impl/core/keys.h"

BEGIN_C_LINKAGE

/* Ordered by its key alone. */
struct __attribute__((aligned(16))) record {
    uint64_t payload;
    uint64_t key;
};

/* Each sorts at least one item in place, least first, and is false when out of memory. An implementation is
 * skipped for the items whose function it leaves out. */
struct sort_functions {
    bool (*integers)(uint64_t *keys, size_t count);
    bool (*strings)(struct string_key *strings, size_t count);
    bool (*records)(struct record *records, size_t count);
};

/* The `traits` of a sort that keeps records with equal keys in their order. The promise is checked. */
#define SORT_STABLE "stable"

struct sort_implementation {
    CONTESTANT_FIELDS;
    struct sort_functions sorts;
    /* Optional: why it cannot sort records with these keys, or NULL if it can. */
    const char *(*declines_records)(const uint64_t *keys, size_t count);
};

/* NULL in every timed solve. */
extern __attribute__((visibility("hidden"))) uint64_t *sort_comparisons;

/* string_compare, counted for the report. */
static inline int sort_compare(struct string_key first, struct string_key second)
{
    if (__builtin_expect(sort_comparisons != NULL, 0))
        ++*sort_comparisons;
    return string_compare(first, second);
}

/* The hooks that SORT_IMPLEMENTATION registers. */
enum outcome sorting_prepare(const struct sort_implementation *typed, const struct task *task,
                             struct prepared **prepared);
enum outcome sorting_solve(const struct task *task, struct buffer *answer);
enum outcome sorting_collect(const struct task *task, struct buffer *answer);
void sorting_release(struct prepared *prepared);
const char *sorting_declines(const struct sort_implementation *typed, const struct task *task);
enum outcome sorting_inspect(const struct sort_implementation *typed, const struct task *task,
                             struct inspection *inspection);

END_C_LINKAGE

#define SORT_IMPLEMENTATION(...) REGISTER_SORT(__COUNTER__, __VA_ARGS__)
#define REGISTER_SORT(number, ...)                                                                           \
    static const struct sort_implementation REGISTERED(typed, number) = {__VA_ARGS__};                       \
    REGISTER_COLLECTING(number, "sort", sorting, &REGISTERED(typed, number), sorting_collect)

#ifdef __cplusplus
#include <new>

inline bool operator<(const struct string_key &first, const struct string_key &second)
{
    return sort_compare(first, second) < 0;
}

inline bool operator<(const struct record &first, const struct record &second)
{
    return first.key < second.key;
}

template <typename Sort, typename Item> bool sort_range(Item *items, size_t count)
{
    try {
        Sort{}(items, items + count);
        return true;
    } catch (const std::bad_alloc &) {
        return false;
    }
}

/* The functions for a lambda that sorts from `first` to `last` by `<`. */
template <typename Sort> constexpr sort_functions sort_functions_of(Sort)
{
    return {sort_range<Sort>, sort_range<Sort>, sort_range<Sort>};
}
#endif
