/* The reference merges the keys' words from the top down, and compares strings with strcmp. */
#include "impl/sort/problem/rules.h"

#include <stdlib.h>

/* `pool` is NULL for integers. */
static bool below(const char *pool, uint64_t first, uint64_t second)
{
    return pool ? strcmp(key_string(pool, first).bytes, key_string(pool, second).bytes) < 0 : first < second;
}

/* Both arrays arrive with the same words. */
// NOLINTNEXTLINE(misc-no-recursion): log n deep
static void sort_into(uint64_t *sorted, uint64_t *halves, size_t count, const char *pool)
{
    const size_t middle = count / 2;
    if (middle == 0)
        return;
    sort_into(halves, sorted, middle, pool);
    sort_into(halves + middle, sorted + middle, count - middle, pool);
    for (size_t left = 0, right = middle, index = 0; index < count; index++) {
        const bool from_right = left == middle || (right < count && below(pool, halves[right], halves[left]));
        sorted[index] = halves[from_right ? right : left];
        right += from_right;
        left += !from_right;
    }
}

enum outcome sort_reference(const struct task *task, struct buffer *answer)
{
    const struct unsorted *const unsorted = unsorted_of(task->instance);
    const size_t bytes = unsorted->count * sizeof(uint64_t);
    uint64_t *const words = malloc(2 * bytes);
    if (!words)
        return OUT_OF_MEMORY;
    const char *const pool = unsorted->kind == KEYS_STRINGS ? unsorted_pool(unsorted) : NULL;
    sort_into(memcpy(words, unsorted_words(unsorted), bytes),
              memcpy(words + unsorted->count, unsorted_words(unsorted), bytes), unsorted->count, pool);
    const struct sorted_heading heading = {unsorted->kind, NO_FLAW};
    bool fits =
        buffer_append(answer, &heading, sizeof heading) && (pool || buffer_append(answer, words, bytes));
    for (size_t index = 0; fits && pool && index < unsorted->count; index++) {
        const struct string_key string = key_string(pool, words[index]);
        fits = buffer_append(answer, string.bytes, string.length + 1);
    }
    free(words);
    return fits ? SOLVED : OUT_OF_MEMORY;
}
