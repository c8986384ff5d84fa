/* One block of items that doubles when it is full: what the array and the two buffers are built on. */
#pragma once

#include "impl/sequence/sequence.h"

#include <stdlib.h>

struct storage {
    uint64_t *words;
    size_t capacity; /* in items: 0 or a power of two */
};

static inline uint64_t *storage_slot(struct storage storage, size_t slot, size_t words)
{
    return storage.words + slot * words;
}

/* Items keep their slots. False: out of memory. */
static inline bool storage_double(struct storage *storage, size_t words)
{
    const size_t capacity = storage->capacity ? 2 * storage->capacity : 4;
    uint64_t *const grown = realloc(storage->words, capacity * words * sizeof *grown);
    if (grown)
        *storage = (struct storage){grown, capacity};
    return grown != NULL;
}

static inline void storage_move(struct storage storage, size_t to, size_t from, size_t count, size_t words)
{
    if (count > 0)
        memmove(storage_slot(storage, to, words), storage_slot(storage, from, words),
                count * words * sizeof(uint64_t));
}

static inline struct checksum storage_read(struct storage storage, struct checksum checksum, size_t first,
                                           size_t end, size_t words)
{
    for (size_t slot = first; slot < end; slot++)
        checksum = sequence_read(checksum, storage_slot(storage, slot, words), words);
    return checksum;
}
