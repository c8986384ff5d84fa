/* A growable array: the items side by side, in order.
 *
 * Nothing is quicker to scan. An edit moves every item after it, which is quick for each item but adds up:
 * see `queue` and `cursor`.
 */
#include "impl/sequence/parts/storage.h"

struct sequence {
    struct storage storage;
    size_t count;
};

static struct sequence *create(size_t words)
{
    (void)words;
    return calloc(1, sizeof(struct sequence));
}

static inline bool insert(struct sequence *array, size_t index, const uint64_t *item, size_t words)
{
    if (array->count == array->storage.capacity && !storage_double(&array->storage, words))
        return false;
    storage_move(array->storage, index + 1, index, array->count++ - index, words);
    sequence_copy(storage_slot(array->storage, index, words), item, words);
    return true;
}

static inline void take(struct sequence *array, size_t index, uint64_t *item, size_t words)
{
    sequence_copy(item, storage_slot(array->storage, index, words), words);
    storage_move(array->storage, index, index + 1, --array->count - index, words);
}

static inline bool append(struct sequence *array, const uint64_t *item, size_t words)
{
    return insert(array, array->count, item, words);
}

static inline void take_first(struct sequence *array, uint64_t *item, size_t words)
{
    take(array, 0, item, words);
}

static inline struct checksum scan(const struct sequence *array, struct checksum checksum, size_t words)
{
    return storage_read(array->storage, checksum, 0, array->count, words);
}

static void destroy(struct sequence *array, size_t words)
{
    (void)words;
    free(array->storage.words);
    free(array);
}

SEQUENCE_IMPLEMENTATION(.name = "array", .idea = "items side by side; an edit moves those after it",
                        .cost = "O(items after the edit)",
                        .operations = {create, append, take_first, insert, take, scan, destroy});
