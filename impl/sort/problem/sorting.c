/* Runs one sort: the items are laid out before the clock starts, and made into an answer after it stops. */
#include "impl/sort/problem/rules.h"

#include <stdlib.h>

uint64_t *sort_comparisons;

struct prepared {
    const struct sort_implementation *typed;
    /* Just one of these, in a block of its own so that the sanitizers see its ends. */
    uint64_t *integers;
    struct string_key *strings;
    struct record *records;
};

const char *sorting_declines(const struct sort_implementation *typed, const struct task *task)
{
    const struct unsorted *const unsorted = unsorted_of(task->instance);
    if (unsorted->records && typed->declines_records)
        return typed->declines_records(unsorted_words(unsorted), unsorted->count);
    if (unsorted->records)
        return typed->sorts.records ? NULL : "it does not sort records";
    if (unsorted->kind == KEYS_STRINGS)
        return typed->sorts.strings ? NULL : "it does not sort strings";
    return typed->sorts.integers ? NULL : "it does not sort integers";
}

static bool lay_out(struct prepared *items, const struct unsorted *unsorted)
{
    const uint64_t *const words = unsorted_words(unsorted);
    const size_t count = unsorted->count;
    if (unsorted->records) {
        items->records = malloc(count * sizeof *items->records);
        for (size_t index = 0; items->records && index < count; index++)
            items->records[index] = (struct record){.payload = index, .key = words[index]};
    } else if (unsorted->kind == KEYS_STRINGS) {
        items->strings = malloc(count * sizeof *items->strings);
        for (size_t index = 0; items->strings && index < count; index++)
            items->strings[index] = key_string(unsorted_pool(unsorted), words[index]);
    } else if ((items->integers = malloc(count * sizeof *words))) {
        memcpy(items->integers, words, count * sizeof *words);
    }
    return items->records || items->strings || items->integers;
}

enum outcome sorting_prepare(const struct sort_implementation *typed, const struct task *task,
                             struct prepared **prepared)
{
    struct prepared *const items = calloc(1, sizeof *items);
    if (!items || !lay_out(items, unsorted_of(task->instance))) {
        free(items);
        return OUT_OF_MEMORY;
    }
    items->typed = typed;
    *prepared = items;
    return SOLVED;
}

static bool sort(const struct prepared *items, size_t count)
{
    const struct sort_functions *const sorts = &items->typed->sorts;
    return items->records   ? sorts->records(items->records, count)
           : items->strings ? sorts->strings(items->strings, count)
                            : sorts->integers(items->integers, count);
}

enum outcome sorting_solve(const struct task *task, struct buffer *answer)
{
    (void)answer;
    return sort(task->prepared, unsorted_of(task->instance)->count) ? SOLVED : OUT_OF_MEMORY;
}

/* Each payload must be there once, with the key that it came with. `seen` is a zero byte for each. */
static enum sort_flaw flaw_of(const struct prepared *items, const struct unsorted *unsorted, char *seen)
{
    const char *const traits = items->typed->traits;
    const bool stable = traits && strncmp(traits, SORT_STABLE, strlen(SORT_STABLE)) == 0;
    enum sort_flaw flaw = NO_FLAW;
    for (size_t index = 0; index < unsorted->count; index++) {
        const struct record *const record = &items->records[index];
        if (record->payload >= unsorted->count || unsorted_words(unsorted)[record->payload] != record->key ||
            seen[record->payload]++)
            return PAYLOADS_LOST;
        if (stable && index > 0 && record[-1].key == record->key && record[-1].payload > record->payload)
            flaw = NOT_STABLE;
    }
    return flaw;
}

static bool collect_records(const struct prepared *items, const struct unsorted *unsorted,
                            struct buffer *answer)
{
    uint64_t *const keys = buffer_extend(answer, unsorted->count * sizeof *keys);
    if (!keys)
        return false;
    ((struct sorted_heading *)answer->data)->flaw =
        flaw_of(items, unsorted, memset(keys, 0, unsorted->count));
    for (size_t index = 0; index < unsorted->count; index++)
        keys[index] = items->records[index].key;
    return true;
}

enum outcome sorting_collect(const struct task *task, struct buffer *answer)
{
    const struct unsorted *const unsorted = unsorted_of(task->instance);
    const struct prepared *const items = task->prepared;
    const struct sorted_heading heading = {unsorted->kind, NO_FLAW};
    bool fits =
        buffer_append(answer, &heading, sizeof heading) &&
        (!items->integers || buffer_append(answer, items->integers, unsorted->count * sizeof(uint64_t))) &&
        (!items->records || collect_records(items, unsorted, answer));
    for (size_t index = 0; fits && items->strings && index < unsorted->count; index++)
        fits = buffer_append(answer, items->strings[index].bytes, items->strings[index].length + 1);
    return fits ? SOLVED : OUT_OF_MEMORY;
}

void sorting_release(struct prepared *prepared)
{
    free(prepared->integers);
    free(prepared->strings);
    free(prepared->records);
    free(prepared);
}

/* A sort that never calls sort_compare may still compare in its own way, so it gets no figure. */
enum outcome sorting_inspect(const struct sort_implementation *typed, const struct task *task,
                             struct inspection *inspection)
{
    const struct unsorted *const unsorted = unsorted_of(task->instance);
    if (!inspection->live_bytes || unsorted->kind != KEYS_STRINGS)
        return SOLVED;
    struct prepared *items = NULL;
    if (sorting_prepare(typed, task, &items) != SOLVED)
        return OUT_OF_MEMORY;
    uint64_t comparisons = 0;
    sort_comparisons = &comparisons;
    const bool sorted = sort(items, unsorted->count);
    sort_comparisons = NULL;
    sorting_release(items);
    if (comparisons > 0)
        inspection->comparisons = (double)comparisons / (double)unsorted->count;
    return sorted ? SOLVED : OUT_OF_MEMORY;
}
