/* Sequences: what an implementation sees. The rules are in docs/problems/sequence.md. */
#pragma once

#include "impl/core/replay.h"

#include <string.h>

BEGIN_C_LINKAGE

/* An item is this many 64-bit words. Every operation is told which, as a constant, so the compiler makes a
 * version of it for each size as it would of a template. */
enum { NARROW_WORDS = 1, WIDE_WORDS = 16 };

/* Each implementation defines this in its own way. */
struct sequence;

/* Indices count from 0 and are in range. Adding an item copies it in, and is false when out of memory. Taking
 * one copies it out. */
struct sequence_operations {
    struct sequence *(*create)(size_t words); /* NULL: out of memory */
    bool (*append)(struct sequence *sequence, const uint64_t *item, size_t words);
    void (*take_first)(struct sequence *sequence, uint64_t *item, size_t words);
    bool (*insert)(struct sequence *sequence, size_t index, const uint64_t *item, size_t words);
    void (*take)(struct sequence *sequence, size_t index, uint64_t *item, size_t words);
    /* Passes the checksum through sequence_read for each item, in order. */
    struct checksum (*scan)(const struct sequence *sequence, struct checksum checksum, size_t words);
    void (*destroy)(struct sequence *sequence, size_t words);
};

struct sequence_implementation {
    CONTESTANT_FIELDS;
    struct sequence_operations operations;
};

static inline struct checksum sequence_read(struct checksum checksum, const uint64_t *item, size_t words)
{
    uint64_t sum = 0;
    for (size_t word = 0; word < words; word++)
        sum += item[word];
    return checksum_add(checksum, sum);
}

static inline void sequence_copy(uint64_t *to, const uint64_t *item, size_t words)
{
    memcpy(to, item, words * sizeof *item);
}

/* The rest plays a script on those operations. */

enum sequence_verb { SEQUENCE_APPEND, SEQUENCE_TAKE_FIRST, SEQUENCE_INSERT, SEQUENCE_TAKE, SEQUENCE_SCAN };
enum sequence_mode { SEQUENCE_WIDE = 1, SEQUENCE_SCATTERED = 2 };

extern const struct script_grammar sequence_grammar;
enum outcome sequence_reference(const struct task *task, struct buffer *answer);
bool sequence_open(struct replay *replay);
void sequence_conclude(struct replay *replay);
void sequence_close(struct replay *replay);

static inline void sequence_fill(uint64_t *item, uint64_t value, size_t words)
{
    for (size_t word = 0; word < words; word++)
        item[word] = value;
}

SPECIALISED bool sequence_play_words(const struct sequence_operations *operations, struct replay *replay,
                                     size_t first, size_t end, size_t words)
{
    struct sequence *const sequence = (struct sequence *)replay->container;
    const uint64_t *const values = script_values(replay->script);
    const uint32_t *const codes = script_codes(replay->script);
    struct checksum checksum = replay->checksum;
    bool fits = true;
    for (size_t step = first; fits && step < end; step++) {
        const unsigned verb = script_verb(codes[step]);
        uint64_t item[WIDE_WORDS];
        if (verb == SEQUENCE_APPEND) {
            sequence_fill(item, values[step], words);
            fits = operations->append(sequence, item, words);
        } else if (verb == SEQUENCE_TAKE_FIRST) {
            operations->take_first(sequence, item, words);
            checksum = sequence_read(checksum, item, words);
        } else if (verb == SEQUENCE_INSERT) {
            sequence_fill(item, values[step], words);
            fits = operations->insert(sequence, script_index(codes[step]), item, words);
        } else if (verb == SEQUENCE_TAKE) {
            operations->take(sequence, script_index(codes[step]), item, words);
            checksum = sequence_read(checksum, item, words);
        } else {
            checksum = operations->scan(sequence, checksum, words);
        }
    }
    replay->checksum = checksum;
    return fits;
}

SPECIALISED bool sequence_play(const struct sequence_implementation *typed, struct replay *replay,
                               size_t first, size_t end)
{
    return replay->script->modes & SEQUENCE_WIDE
               ? sequence_play_words(&typed->operations, replay, first, end, WIDE_WORDS)
               : sequence_play_words(&typed->operations, replay, first, end, NARROW_WORDS);
}

END_C_LINKAGE

#define SEQUENCE_IMPLEMENTATION(...)                                                                         \
    REGISTER_PLAYER(__COUNTER__, "sequence", sequence, sequence_conclude, NULL, __VA_ARGS__)

#ifdef __cplusplus
#include "impl/sequence/parts/standard_interface.h"
#endif
