/* The slots of tag-groups.c: 16 bytes for an integer, and 32 for a string. */
#pragma once

#include "impl/hash-map/hash-map.h"

enum { STRING_WORDS = SHORT_KEY_BYTES / sizeof(uint64_t) };

/* An integer is one word. A short string is its own three words, of which the first is never 0. Any other
 * string is 0, its hash, and the address of a copy. */
struct slot {
    uint64_t value;
    union held_key words[];
};

/* A key, with what every slot that it is held against needs to know. */
struct sought {
    struct key key;
    uint64_t hash;
    uint64_t words[STRING_WORDS];
};

static inline size_t slot_bytes(bool strings)
{
    return sizeof(struct slot) + (strings ? STRING_WORDS : 1) * sizeof(union held_key);
}

static inline struct slot *slot_after(struct slot *first, size_t count, bool strings)
{
    return (struct slot *)((char *)first + count * slot_bytes(strings));
}

static inline struct sought sought_for(struct key key)
{
    const uint64_t hash = key_hash(key);
    if (key.string && key_is_short(key))
        return (struct sought){key, hash, {key_word(key, 0), key_word(key, 8), key_word(key, 16)}};
    return (struct sought){key, hash, {key.string ? 0 : key.integer, hash}};
}

static inline bool slot_holds(const struct slot *slot, const struct sought *sought)
{
    if (!sought->key.string)
        return slot->words[0].integer == sought->words[0];
    return slot->words[0].integer == sought->words[0] && slot->words[1].integer == sought->words[1] &&
           (key_is_short(sought->key) ? slot->words[2].integer == sought->words[2]
                                      : key_equals(sought->key, slot->words[2]));
}

/* The value is 0. False: out of memory. */
static inline bool slot_fill(struct slot *slot, const struct sought *sought)
{
    slot->value = 0;
    for (size_t word = 0; word < (sought->key.string ? STRING_WORDS : 1); word++)
        slot->words[word].integer = sought->words[word];
    return !sought->key.string || key_is_short(sought->key) || key_hold(sought->key, &slot->words[2]);
}

static inline uint64_t slot_hash(const struct slot *slot, bool strings)
{
    const union held_key *const words = slot->words;
    if (!strings)
        return map_hash_integer(words[0].integer);
    return words[0].integer == 0 ? words[1].integer
                                 : map_hash_words(words[0].integer, words[1].integer, words[2].integer);
}

static inline void slot_release(const struct slot *slot, bool strings)
{
    if (strings && slot->words[0].integer == 0)
        key_release(slot->words[2], true);
}
