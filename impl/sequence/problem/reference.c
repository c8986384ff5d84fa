/* The reference keeps values in short blocks, so that no step moves many, and a list of the blocks. It starts
 * each search for an index at the block of the last one. */
#include "impl/sequence/sequence.h"

#include <stdlib.h>

enum { BLOCK_VALUES = 1024 };

struct block {
    struct block *previous;
    struct block *next;
    size_t count;
    uint64_t values[BLOCK_VALUES];
};

/* The blocks form a ring through `ends`, which holds nothing. */
struct blocks {
    struct block ends;
    size_t count;
    struct block *recent;
    size_t before_recent; /* how many values */
};

// NOLINTBEGIN(clang-analyzer-*): it cannot follow the ring, or see that every index is in range

/* Makes `recent` a block that the index falls in, or else the last block. Returns the index within it. */
static size_t seek(struct blocks *blocks, size_t index)
{
    struct block *block = blocks->recent;
    size_t before = blocks->before_recent;
    if (index == 0 || index == blocks->count) {
        block = index == 0 ? blocks->ends.next : blocks->ends.previous;
        before = index == 0 ? 0 : blocks->count - block->count;
    }
    for (; index < before; before -= block->count)
        block = block->previous;
    for (; index >= before + block->count && block->next != &blocks->ends; block = block->next)
        before += block->count;
    blocks->recent = block;
    blocks->before_recent = before;
    return index - before;
}

/* Moves the upper half of a block to a new one after it. */
static bool split(struct block *block)
{
    struct block *const upper = malloc(sizeof *upper);
    if (!upper)
        return false;
    upper->previous = block;
    upper->next = block->next;
    block->next = block->next->previous = upper;
    upper->count = block->count /= 2;
    memcpy(upper->values, block->values + block->count, upper->count * sizeof(uint64_t));
    return true;
}

static bool insert(struct blocks *blocks, size_t index, uint64_t value)
{
    const size_t at = seek(blocks, index);
    struct block *const block = blocks->recent;
    memmove(block->values + at + 1, block->values + at, (block->count++ - at) * sizeof value);
    block->values[at] = value;
    blocks->count++;
    return block->count < BLOCK_VALUES || split(block);
}

static uint64_t take(struct blocks *blocks, size_t index)
{
    const size_t at = seek(blocks, index);
    struct block *const block = blocks->recent;
    const uint64_t value = block->values[at];
    memmove(block->values + at, block->values + at + 1, (--block->count - at) * sizeof value);
    blocks->count--;
    if (block->count == 0 && block->next != &blocks->ends) {
        block->previous->next = blocks->recent = block->next;
        block->next->previous = block->previous;
        free(block);
    }
    return value;
}

// NOLINTEND(clang-analyzer-*)

static struct checksum scan(const struct blocks *blocks, struct checksum checksum, uint64_t words)
{
    for (const struct block *block = blocks->ends.next; block != &blocks->ends; block = block->next)
        for (size_t at = 0; at < block->count; at++)
            checksum = checksum_add(checksum, block->values[at] * words);
    return checksum;
}

static bool play(struct blocks *blocks, const struct script *script, struct buffer *answer)
{
    const uint64_t words = script->modes & SEQUENCE_WIDE ? WIDE_WORDS : NARROW_WORDS;
    struct checksum checksum = {0};
    bool fits = true;
    for (size_t index = 0; fits && index < script->held_count; index++)
        fits = insert(blocks, index, script_held(script)[index]);
    for (size_t step = 0; fits && step < script->step_count; step++) {
        const unsigned verb = script_verb(script_codes(script)[step]);
        const size_t index =
            verb == SEQUENCE_APPEND ? blocks->count : script_index(script_codes(script)[step]);
        if (verb == SEQUENCE_APPEND || verb == SEQUENCE_INSERT)
            fits = insert(blocks, index, script_values(script)[step]);
        else if (verb == SEQUENCE_SCAN)
            checksum = scan(blocks, checksum, words);
        else
            checksum = checksum_add(checksum, take(blocks, index) * words);
    }
    return fits && answer_number(answer, scan(blocks, checksum, words).sum) == SOLVED;
}

enum outcome sequence_reference(const struct task *task, struct buffer *answer)
{
    struct blocks blocks = {.ends = {&blocks.ends, &blocks.ends}};
    const bool solved = split(&blocks.ends) && play(&blocks, script_of(task->instance), answer);
    for (struct block *block = blocks.ends.next, *next; block != &blocks.ends; block = next) {
        next = block->next;
        free(block);
    }
    return solved ? SOLVED : OUT_OF_MEMORY;
}
