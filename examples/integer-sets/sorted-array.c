/* A sorted array: the least memory and a binary search, but an insert shifts half of the keys. */
#include "sets.h"

#include <string.h>

struct set {
    uint32_t *keys;
    size_t count;
    size_t capacity;
};

/* How many keys are less than `key`. */
static size_t rank(const struct set *set, uint32_t key)
{
    size_t low = 0, high = set->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (set->keys[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool contains(const struct set *set, uint32_t key)
{
    const size_t place = rank(set, key);
    return place < set->count && set->keys[place] == key;
}

static bool insert(struct set *set, uint32_t key)
{
    const size_t place = rank(set, key);
    if (place < set->count && set->keys[place] == key)
        return true;
    if (set->count == set->capacity) {
        const size_t capacity = set->capacity ? 2 * set->capacity : 16;
        uint32_t *keys = realloc(set->keys, capacity * sizeof *keys);
        if (!keys)
            return false;
        set->keys = keys;
        set->capacity = capacity;
    }
    memmove(&set->keys[place + 1], &set->keys[place], (set->count - place) * sizeof key);
    set->keys[place] = key;
    set->count++;
    return true;
}

static void clear(struct set *set)
{
    free(set->keys);
}

#include "replay.h"
SET(.name = "sorted-array", .idea = "binary search in a sorted array",
    .cost = "O(n) an insert, O(log n) a look-up");
