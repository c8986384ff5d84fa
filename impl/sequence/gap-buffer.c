/* A gap buffer: an array that keeps its spare room where the last edit was, as text editors do.
 *
 * An edit moves only the items between it and the one before. A queue is the worst case: its edits are at
 * alternate ends, so each one moves everything.
 */
#include "impl/sequence/parts/storage.h"

struct sequence {
    struct storage storage;
    size_t gap;     /* the first empty slot */
    size_t gap_end; /* the first item after the gap */
};

static struct sequence *create(size_t words)
{
    (void)words;
    return calloc(1, sizeof(struct sequence));
}

static inline void move_gap(struct sequence *buffer, size_t index, size_t words)
{
    const size_t end = index + (buffer->gap_end - buffer->gap);
    if (index < buffer->gap)
        storage_move(buffer->storage, end, index, buffer->gap - index, words);
    else
        storage_move(buffer->storage, buffer->gap, buffer->gap_end, index - buffer->gap, words);
    buffer->gap = index;
    buffer->gap_end = end;
}

static bool widen_gap(struct sequence *buffer, size_t words)
{
    const size_t after = buffer->storage.capacity - buffer->gap_end;
    if (!storage_double(&buffer->storage, words))
        return false;
    buffer->gap_end = buffer->storage.capacity - after;
    storage_move(buffer->storage, buffer->gap_end, buffer->gap, after, words);
    return true;
}

static inline bool insert(struct sequence *buffer, size_t index, const uint64_t *item, size_t words)
{
    if (buffer->gap == buffer->gap_end && !widen_gap(buffer, words))
        return false;
    if (index != buffer->gap)
        move_gap(buffer, index, words);
    sequence_copy(storage_slot(buffer->storage, buffer->gap++, words), item, words);
    return true;
}

static inline void take(struct sequence *buffer, size_t index, uint64_t *item, size_t words)
{
    move_gap(buffer, index, words);
    sequence_copy(item, storage_slot(buffer->storage, buffer->gap_end++, words), words);
}

static inline bool append(struct sequence *buffer, const uint64_t *item, size_t words)
{
    return insert(buffer, buffer->gap + (buffer->storage.capacity - buffer->gap_end), item, words);
}

static inline void take_first(struct sequence *buffer, uint64_t *item, size_t words)
{
    take(buffer, 0, item, words);
}

static inline struct checksum scan(const struct sequence *buffer, struct checksum checksum, size_t words)
{
    checksum = storage_read(buffer->storage, checksum, 0, buffer->gap, words);
    return storage_read(buffer->storage, checksum, buffer->gap_end, buffer->storage.capacity, words);
}

static void destroy(struct sequence *buffer, size_t words)
{
    (void)words;
    free(buffer->storage.words);
    free(buffer);
}

SEQUENCE_IMPLEMENTATION(.name = "gap-buffer", .idea = "an array whose spare room follows the edits",
                        .cost = "O(distance from the last edit)",
                        .operations = {create, append, take_first, insert, take, scan, destroy});
