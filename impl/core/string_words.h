/* Reading string keys eight bytes at a time. */
#pragma once

#include "impl/core/keys.h"

#include <endian.h>

/* The eight bytes from `offset` on, the first of them lowest, with zeros for those past the end.
 *
 * Lengths are hard to predict, so a word that would pass the end costs no branch: the last eight bytes, of
 * which one is the NUL, are loaded and shifted. */
static inline uint64_t string_word(struct string_key string, size_t offset)
{
    uint64_t word = 0;
    size_t start = 0;
    if (__builtin_expect(string.length >= 7, true)) {
        start = offset < string.length - 7 ? offset : string.length - 7;
        memcpy(&word, string.bytes + start, sizeof word);
        word = le64toh(word);
    } else if (string.length >= 3) {
        uint32_t halves[2];
        memcpy(&halves[0], string.bytes, 4);
        memcpy(&halves[1], string.bytes + string.length - 3, 4);
        word = le32toh(halves[0]) | (uint64_t)le32toh(halves[1]) << 8 * (string.length - 3);
    } else if (string.length > 0) {
        word = (uint8_t)string.bytes[0] | (uint64_t)(uint8_t)string.bytes[1] << 8;
    }
    return word >> 8 * (offset - start < 7 ? offset - start : 7);
}

/* The same with the first byte highest, so that words are in the order of their strings. */
static inline uint64_t string_sorting_word(struct string_key string, size_t offset)
{
    return __builtin_bswap64(string_word(string, offset));
}

/* How many bytes two strings begin with in common, up to `most`. The first `least` are known to agree. */
static inline size_t string_shared_bytes(struct string_key first, struct string_key second, size_t least,
                                         size_t most)
{
    for (size_t offset = least; offset < most; offset += 8) {
        const uint64_t differing = string_word(first, offset) ^ string_word(second, offset);
        if (differing) {
            const size_t shared = offset + (size_t)__builtin_ctzll(differing) / 8;
            return shared < most ? shared : most;
        }
    }
    return most;
}
