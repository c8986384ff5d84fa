/* Open addressing: the keys lie in the table itself, so a search usually reads one cache line. */
#include "sets.h"

struct set {
    uint32_t *slots; /* 2^bits of them, at most half in use; 0 marks a free one */
    unsigned bits;
    size_t count;
};

static size_t slot_count(const struct set *set)
{
    return set->slots ? (size_t)1 << set->bits : 0;
}

/* The slot that holds the key, or else the free one where it belongs. */
static uint32_t *find(const struct set *set, uint32_t key)
{
    size_t slot = hash(key, set->bits);
    while (set->slots[slot] != 0 && set->slots[slot] != key)
        slot = (slot + 1) & (slot_count(set) - 1);
    return &set->slots[slot];
}

static bool contains(const struct set *set, uint32_t key)
{
    return set->slots && *find(set, key) == key;
}

static bool grow(struct set *set)
{
    struct set larger = {.bits = set->slots ? set->bits + 1 : 4, .count = set->count};
    larger.slots = calloc((size_t)1 << larger.bits, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t slot = 0; slot < slot_count(set); slot++)
        if (set->slots[slot] != 0)
            *find(&larger, set->slots[slot]) = set->slots[slot];
    free(set->slots);
    *set = larger;
    return true;
}

static bool insert(struct set *set, uint32_t key)
{
    if (2 * set->count >= slot_count(set) && !grow(set))
        return false;
    uint32_t *slot = find(set, key);
    set->count += *slot == 0;
    *slot = key;
    return true;
}

static void clear(struct set *set)
{
    free(set->slots);
}

#include "replay.h"
SET(.name = "open-addressing", .idea = "a hash table with linear probing", .cost = "O(1) an operation");
