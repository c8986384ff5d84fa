/* A map's keys, which are all 64-bit integers or all strings.
 *
 * Code that uses these functions serves both kinds. Each kind is replayed by a loop of its own, in which the
 * compiler knows whether `key.string` is NULL and keeps only that side of each test.
 */
#pragma once

#include "impl/core/string_words.h"

#include <stdlib.h>

BEGIN_C_LINKAGE

/* A key as an operation gives it. A string lasts only for the call: a map keeps a copy. */
struct key {
    const char *string; /* NULL for an integer; otherwise without a NUL, and followed by one */
    union {
        uint64_t integer;
        size_t length; /* of the string */
    };
};

/* A key as a map holds it. */
union held_key {
    uint64_t integer;
    uint32_t *string; /* a block of the heap: the length, then the bytes and a NUL */
};

static inline struct key key_held(union held_key held, bool is_string)
{
    const struct key key = {is_string ? (const char *)(held.string + 1) : NULL,
                            {is_string ? *held.string : held.integer}};
    return key;
}

/* False: out of memory. */
static inline bool key_hold(struct key key, union held_key *held)
{
    if (!key.string) {
        held->integer = key.integer;
        return true;
    }
    held->string = (uint32_t *)malloc(sizeof *held->string + key.length + 1);
    if (!held->string)
        return false;
    *held->string = (uint32_t)key.length;
    memcpy(held->string + 1, key.string, key.length + 1);
    return true;
}

static inline void key_release(union held_key held, bool is_string)
{
    if (is_string)
        free(held.string);
}

/* A string of 1 to SHORT_KEY_BYTES bytes is hashed as three words, padded with zeros. */
enum { SHORT_KEY_BYTES = 24 };

static inline bool key_is_short(struct key key)
{
    return key.length - 1 < SHORT_KEY_BYTES;
}

static inline uint64_t key_word(struct key key, size_t offset)
{
    const struct string_key string = {key.string, key.length};
    return string_word(string, offset);
}

/* The two halves of a 128-bit product, combined. */
static inline uint64_t folded_product(uint64_t first, uint64_t second)
{
    const __uint128_t product = (__uint128_t)first * second;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* One product is not enough: whatever the factor, the multiples of some numbers would crowd together.
 * The lowest bits of the result are the least well mixed. */
static inline uint64_t map_hash_integer(uint64_t integer)
{
    const uint64_t factor = UINT64_C(0x9E3779B97F4A7C15);
    return folded_product(integer, factor) * factor;
}

/* Each constant has a zero byte below others, as no word of a string has. So neither factor is ever 0. */
static inline uint64_t map_hash_words(uint64_t first, uint64_t second, uint64_t third)
{
    const uint64_t pair =
        folded_product(first ^ UINT64_C(0xD6E800B86659FD93), second ^ UINT64_C(0xA54F003A5F1D36F1));
    return map_hash_integer(pair ^ third);
}

/* XXH3. */
uint64_t map_hash_string(const char *bytes, size_t length);

/* The hash that the built-in maps share. */
static inline uint64_t key_hash(struct key key)
{
    if (!key.string)
        return map_hash_integer(key.integer);
    return key_is_short(key) ? map_hash_words(key_word(key, 0), key_word(key, 8), key_word(key, 16))
                             : map_hash_string(key.string, key.length);
}

static inline bool key_equals(struct key key, union held_key held)
{
    if (!key.string)
        return key.integer == held.integer;
    return key.length == *held.string && memcmp(key.string, held.string + 1, key.length) == 0;
}

/* NULL while anything is timed. */
extern __attribute__((visibility("hidden"))) uint64_t *map_comparisons;

/* For a comparison of strings to call, so that the report can count them. key_compare does. */
static inline void map_count_comparison(void)
{
    if (__builtin_expect(map_comparisons != NULL, 0))
        ++*map_comparisons;
}

/* Below, at or above 0, as `key` is to `held`. */
static inline int key_compare(struct key key, union held_key held)
{
    if (!key.string)
        return key.integer == held.integer ? 0 : key.integer < held.integer ? -1 : 1;
    map_count_comparison();
    const struct string_key first = {key.string, key.length};
    const struct string_key second = {(const char *)(held.string + 1), *held.string};
    return string_compare(first, second);
}

static inline bool key_above(struct key key, union held_key held)
{
    return key.string ? key_compare(key, held) > 0 : key.integer > held.integer;
}

END_C_LINKAGE
