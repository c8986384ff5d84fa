/* Groups of tags: slots come in groups of 15, and a byte of each key's hash is kept apart as its tag.
 *
 * One vector comparison of a group's tags finds the only slots worth reading, so the usual search has no loop
 * and no branch to mispredict. A group's sixteenth byte remembers which kinds of hash found it full and went
 * on to another; so most misses end at the tags, and erasing needs no tombstone. A short string lies in its
 * slot, so it needs no allocation, and no second cache miss to compare. The slots grow in place.
 */
#include "impl/hash-map/parts/slots.h"

enum { GROUP_SLOTS = 15, SLOT_BITS = (1 << GROUP_SLOTS) - 1, EMPTY = 0, CACHE_LINE = 64 };
enum { FIRST_GROUPS = 4 }; /* so that tags can be read 64 bytes at a time */

struct group {
    uint8_t tags[GROUP_SLOTS];
    uint8_t passed; /* the passing_bit of every key that has passed it by */
};

struct container {
    struct group *groups;
    struct slot *slots;
    size_t last_group; /* a power of two, less 1 */
    size_t shift;      /* leaves as many top bits of a hash as choose a group */
    size_t count;
    bool strings;
    size_t limit; /* the count at which it is rebuilt */
};

/* Where a key lies. All zeros: it is not there. */
struct place {
    struct slot *slot;
    uint8_t *tag;
};

static inline uint8_t tag_of(uint64_t hash)
{
    const uint8_t byte = (uint8_t)(hash >> 24);
    return (uint8_t)(byte + (byte == EMPTY));
}

static inline uint8_t passing_bit(uint64_t hash)
{
    return (uint8_t)(1U << (hash >> 8 & 7));
}

/* Seven eighths of the slots. */
static size_t most_keys(size_t group_count)
{
    return group_count * GROUP_SLOTS * 7 / 8;
}

/* Gives a key of the old table its tag in the new one, and returns the number of its new slot.
 *
 * Reading tags as a vector just after writing one of them would stall. So while a table is being built, a
 * group that is not yet full counts its keys in `passed`. */
static inline size_t claim_slot(const struct container *map, uint64_t hash)
{
    size_t index = hash >> map->shift;
    for (size_t stride = 1; map->groups[index].tags[GROUP_SLOTS - 1] != EMPTY; stride++) {
        map->groups[index].passed |= passing_bit(hash);
        index = (index + stride) & map->last_group;
    }
    struct group *const group = &map->groups[index];
    const size_t lane = group->passed;
    group->passed = lane == GROUP_SLOTS - 1 ? 0 : (uint8_t)(lane + 1);
    group->tags[lane] = tag_of(hash);
    return index * GROUP_SLOTS + lane;
}

/* Empties a tag. False: it was empty. */
static inline bool take_tag(uint8_t *tag)
{
    const bool full = *tag != EMPTY;
    *tag = EMPTY;
    return full;
}

/* Moves a key to its new slot. The old tags mark the keys that have yet to move, which all lie before
 * `vacant`. If one of them is in the way, it is taken out and moves next. */
static inline void move_key(const struct container *old, const struct container *map, size_t number,
                            size_t vacant, bool strings)
{
    uint64_t carried[1 + STRING_WORDS];
    uint64_t taken[1 + STRING_WORDS];
    memcpy(carried, slot_after(map->slots, number, strings), slot_bytes(strings));
    while ((number = claim_slot(map, slot_hash((const struct slot *)carried, strings))) < vacant &&
           take_tag(&old->groups[number / GROUP_SLOTS].tags[number % GROUP_SLOTS])) {
        memcpy(taken, slot_after(map->slots, number, strings), slot_bytes(strings));
        memcpy(slot_after(map->slots, number, strings), carried, slot_bytes(strings));
        memcpy(carried, taken, slot_bytes(strings));
    }
    memcpy(slot_after(map->slots, number, strings), carried, slot_bytes(strings));
}

/* Gives the map empty tags, and enough slots for them, which keep what they held. */
static bool allocate(struct container *map, size_t group_count)
{
    /* Not calloc, which makes jemalloc take new pages for a large block. */
    struct group *const groups = aligned_alloc(CACHE_LINE, group_count * sizeof *groups);
    struct slot *const slots =
        groups ? realloc(map->slots, group_count * GROUP_SLOTS * slot_bytes(map->strings)) : NULL;
    if (!slots) {
        free(groups);
        return false;
    }
    map->groups = memset(groups, EMPTY, group_count * sizeof *groups);
    map->slots = slots;
    map->last_group = group_count - 1;
    map->shift = (size_t)__builtin_clzll(map->last_group);
    map->limit = most_keys(group_count);
    return true;
}

#define VECTOR_KERNEL "impl/hash-map/parts/tag_groups_kernel.h"
#include "impl/core/vector.h"

static bool play(struct container *map, const struct trace *trace, size_t first, size_t end, uint64_t *sum)
{
    return VECTOR_CHOOSE(play)(map, trace, first, end, sum);
}

static size_t count(const struct container *map)
{
    return map->count;
}

static struct container *create(bool strings)
{
    struct container *const map = calloc(1, sizeof *map);
    if (map)
        map->strings = strings;
    if (!map || !allocate(map, FIRST_GROUPS)) {
        free(map);
        return NULL;
    }
    return map;
}

static void destroy(struct container *map)
{
    for (size_t slot = 0; map->strings && slot < (map->last_group + 1) * GROUP_SLOTS; slot++)
        if (map->groups[slot / GROUP_SLOTS].tags[slot % GROUP_SLOTS] != EMPTY)
            slot_release(slot_after(map->slots, slot, true), true);
    free(map->groups);
    free(map->slots);
    free(map);
}

HASH_MAP_IMPLEMENTATION(.name = "tag-groups",
                        .idea = "groups of 15 slots, whose one-byte tags are matched by vector",
                        .cost = "O(1) expected", .tuned = true, .traits = SHARED_HASH, .create = create,
                        .destroy = destroy, .count = count, .play = play);
