#include "impl/core/shrinking.h"
#include "impl/sort/problem/rules.h"

bool sort_make_instance(struct keys *keys, bool records, struct buffer *instance)
{
    const struct unsorted unsorted = {keys_count(keys), keys->kind, records};
    const bool made = buffer_reserve(instance, sizeof unsorted + keys->words.size + keys->pool.size) &&
                      buffer_append(instance, &unsorted, sizeof unsorted) &&
                      buffer_append(instance, keys->words.data, keys->words.size) &&
                      buffer_append(instance, keys->pool.data, keys->pool.size);
    keys_free(keys);
    return made;
}

bool sort_add_string(struct keys *keys, struct string_key string)
{
    uint64_t word = 0;
    char *const bytes = key_pool_extend(&keys->pool, string.length, &word);
    if (bytes)
        memcpy(bytes, string.bytes, string.length);
    return bytes && buffer_append(&keys->words, &word, sizeof word);
}

enum shrink_step sort_shrink(const struct instance *instance, size_t step, struct buffer *candidate)
{
    const struct unsorted *const unsorted = unsorted_of(instance);
    struct cut cut;
    if (!cut_at_step(unsorted->count, &step, &cut))
        return SHRINK_END;
    struct keys keys = {.kind = unsorted->kind};
    bool fits = true;
    for (size_t index = 0; fits && index < unsorted->count; index++) {
        const uint64_t word = unsorted_words(unsorted)[index];
        if (!cut_covers(cut, index))
            fits = keys.kind == KEYS_STRINGS
                       ? sort_add_string(&keys, key_string(unsorted_pool(unsorted), word))
                       : buffer_append(&keys.words, &word, sizeof word);
    }
    const bool made =
        fits && keys_count(&keys) > 0 && sort_make_instance(&keys, unsorted->records, candidate);
    keys_free(&keys);
    return made ? SHRINK_CANDIDATE : SHRINK_SKIP;
}
