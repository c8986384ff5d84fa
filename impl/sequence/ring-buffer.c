/* A ring buffer: an array whose items may start anywhere, and wrap round its end.
 *
 * Both ends are cheap, and an edit in the middle moves whichever side is shorter.
 */
#include "impl/sequence/parts/storage.h"

struct sequence {
    size_t first; /* a place; only its remainder by the capacity matters */
    struct storage storage;
    size_t count;
};

static struct sequence *create(size_t words)
{
    (void)words;
    return calloc(1, sizeof(struct sequence));
}

static inline size_t slot_of(const struct sequence *ring, size_t index)
{
    return (ring->first + index) & (ring->storage.capacity - 1);
}

static inline uint64_t *item_at(const struct sequence *ring, size_t index, size_t words)
{
    return storage_slot(ring->storage, slot_of(ring, index), words);
}

/* The items that had wrapped round go after the others, in the new half. */
static bool grow(struct sequence *ring, size_t words)
{
    ring->first = slot_of(ring, 0);
    if (!storage_double(&ring->storage, words))
        return false;
    storage_move(ring->storage, ring->count, 0, ring->first, words);
    return true;
}

static size_t least(size_t first, size_t second)
{
    return first < second ? first : second;
}

/* Moves the items from `index` to before `end` one place towards the front, in stretches that do not wrap. */
static void shift_down(const struct sequence *ring, size_t index, size_t end, size_t words)
{
    for (size_t count; index < end; index += count) {
        const size_t from = slot_of(ring, index);
        count = from == 0 ? 1 : least(end - index, ring->storage.capacity - from);
        storage_move(ring->storage, slot_of(ring, index - 1), from, count, words);
    }
}

/* The same, towards the back. */
static void shift_up(const struct sequence *ring, size_t index, size_t end, size_t words)
{
    for (size_t count; index < end; end -= count) {
        const size_t last_to = slot_of(ring, end);
        count = last_to == 0 ? 1 : least(end - index, last_to);
        storage_move(ring->storage, last_to + 1 - count, slot_of(ring, end - count), count, words);
    }
}

static inline bool append(struct sequence *ring, const uint64_t *item, size_t words)
{
    if (ring->count == ring->storage.capacity && !grow(ring, words))
        return false;
    sequence_copy(item_at(ring, ring->count++, words), item, words);
    return true;
}

static inline void take_first(struct sequence *ring, uint64_t *item, size_t words)
{
    sequence_copy(item, item_at(ring, 0, words), words);
    ring->first++;
    ring->count--;
}

static inline bool insert(struct sequence *ring, size_t index, const uint64_t *item, size_t words)
{
    if (ring->count == ring->storage.capacity && !grow(ring, words))
        return false;
    if (index < ring->count / 2) {
        shift_down(ring, 0, index, words);
        ring->first--;
    } else {
        shift_up(ring, index, ring->count, words);
    }
    ring->count++;
    sequence_copy(item_at(ring, index, words), item, words);
    return true;
}

static inline void take(struct sequence *ring, size_t index, uint64_t *item, size_t words)
{
    sequence_copy(item, item_at(ring, index, words), words);
    if (index < ring->count / 2) {
        shift_up(ring, 0, index, words);
        ring->first++;
    } else {
        shift_down(ring, index + 1, ring->count, words);
    }
    ring->count--;
}

static inline struct checksum scan(const struct sequence *ring, struct checksum checksum, size_t words)
{
    const size_t first = slot_of(ring, 0);
    const size_t unwrapped = least(ring->count, ring->storage.capacity - first);
    checksum = storage_read(ring->storage, checksum, first, first + unwrapped, words);
    return storage_read(ring->storage, checksum, 0, ring->count - unwrapped, words);
}

static void destroy(struct sequence *ring, size_t words)
{
    (void)words;
    free(ring->storage.words);
    free(ring);
}

SEQUENCE_IMPLEMENTATION(.name = "ring-buffer", .idea = "an array that wraps round, so both ends are cheap",
                        .cost = "O(distance from the nearer end)",
                        .operations = {create, append, take_first, insert, take, scan, destroy});
