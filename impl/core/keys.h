/* The keys of the container problems, and lists of them as text: a key on each line.
 *
 * Every key is one 64-bit word. An integer's word sorts as the integer does, so a signed one has its top bit
 * flipped. A string's word says where it lies in a pool of bytes.
 */
#pragma once

#include "impl/core/buffer.h"
#include "impl/core/text.h"

#include <stdio.h>
#include <string.h>

BEGIN_C_LINKAGE

enum { MOST_KEYS = 100000000, MOST_KEY_BYTES = 65536, KEY_LENGTH_BITS = 17 };

enum key_kind { KEYS_UNSIGNED, KEYS_SIGNED, KEYS_STRINGS };

/* A key's bytes hold no NUL and one follows them, so they are also a C string. */
struct string_key {
    const char *bytes;
    size_t length;
};

static inline struct string_key key_string(const char *pool, uint64_t word)
{
    const struct string_key string = {pool + (word >> KEY_LENGTH_BITS), word & ((1U << KEY_LENGTH_BITS) - 1)};
    return string;
}

/* Below, at or above 0, by unsigned bytes; a prefix comes first. */
static inline int string_compare(struct string_key first, struct string_key second)
{
    /* The shorter one's NUL is compared too, and is below any byte of the other. */
    return memcmp(first.bytes, second.bytes,
                  (first.length < second.length ? first.length : second.length) + 1);
}

/* Adds `length` uninitialised bytes and a NUL to a pool, and returns the first. NULL: out of memory. */
char *key_pool_extend(struct buffer *pool, size_t length, uint64_t *word);

/* "integer keys" or "string keys". */
const char *key_kind_name(enum key_kind kind);

/* Writes no line end. `pool` may be NULL for integers. */
void key_write(enum key_kind kind, const char *pool, uint64_t word, FILE *stream);

/* Keys being read. All zeros is none; the caller frees it, on failure too. */
struct keys {
    enum key_kind kind;
    struct buffer words; /* a uint64_t for each key */
    struct buffer pool;  /* empty for integers */
};

static inline size_t keys_count(const struct keys *keys)
{
    return keys->words.size / sizeof(uint64_t);
}

void keys_free(struct keys *keys);

/* Reads at least one key. Blank lines hold none, and a heading above integers is skipped. */
bool keys_read_list(struct text text, struct keys *keys, struct error *error);

/* Whether `text` is a plain decimal of 64 bits, signed or unsigned. A negative one wraps round. */
bool plain_integer(struct text text, uint64_t *bits);

/* Moves `text` past the next key and gives that key's bytes. False at the end. */
typedef bool key_finder(struct text *text, struct text *key);

/* Reads every key that `next` finds, perhaps none. They are integers if all are plain decimals of one 64-bit
 * type, with or without quotes and a separator after them. Otherwise they are strings, but are refused if
 * most are numbers or rows of numbers. */
bool keys_read(struct text text, key_finder *next, struct keys *keys, struct error *error);

END_C_LINKAGE
