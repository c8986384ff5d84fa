/* The operations of tag-groups.c, for impl/core/vector.h. */

/* A bit for each slot of the group that has this tag. */
static inline uint32_t VECTOR(match)(const struct group *group, uint8_t tag)
{
    return vector_find_in_16((const uint8_t *)group, tag) & SLOT_BITS;
}

/* The key's slot or NULL, and its tag. Strides of 1, 2, 3, ... reach every group. */
static inline struct slot *VECTOR(find)(const struct container *map, struct key key, uint64_t hash,
                                        uint8_t **tag)
{
    size_t index = hash >> map->shift;
    for (size_t stride = 1;; stride++) {
        struct group *const group = &map->groups[index];
        uint32_t matches = VECTOR(match)(group, tag_of(hash));
        if (matches) {
            struct slot *const slots = &map->slots[index * GROUP_SLOTS];
            /* Where hits are usual this branch is predicted, so slots are on their way before the tags
             * arrive. */
            for (size_t lane = 1; lane < 12; lane += 4)
                __builtin_prefetch(&slots[lane]);
            do {
                const size_t lane = (size_t)__builtin_ctzll(matches);
                if (__builtin_expect(key_equals(key, slots[lane].key), true)) {
                    *tag = &group->tags[lane];
                    return &slots[lane];
                }
            } while (matches &= matches - 1);
        }
        if (__builtin_expect(!(group->passed & passing_bit(hash)), true) || stride > map->last_group)
            return NULL;
        index = (index + stride) & map->last_group;
    }
}

/* A bit for each full slot of four groups; slot_of gives its number among their 60. */
static inline uint64_t VECTOR(full_slots)(const struct group *groups)
{
    return ~vector_find_in_64((const char *)groups, EMPTY) & SLOT_BITS * UINT64_C(0x0001000100010001);
}

static inline size_t VECTOR(slot_of)(uint64_t full_slots)
{
    const size_t bit = (size_t)__builtin_ctzll(full_slots);
    return bit - bit / sizeof(struct group);
}

/* Groups are chosen by a hash's top bits, so both tables are gone through from front to back. */
static inline void VECTOR(move_keys)(const struct container old, const struct container map, bool strings)
{
    for (size_t index = 0; index <= old.last_group; index += 4)
        for (uint64_t full = VECTOR(full_slots)(&old.groups[index]); full; full &= full - 1) {
            const struct slot slot = old.slots[index * GROUP_SLOTS + VECTOR(slot_of)(full)];
            refill(&map, slot, key_hash(key_held(slot.key, strings)));
        }
    for (struct group *group = map.groups; group <= &map.groups[map.last_group]; group++)
        group->passed = group->tags[GROUP_SLOTS - 1] == EMPTY ? 0 : group->passed;
}

/* Doubles the table, unless it is erasures that have lowered its limit. */
__attribute__((noinline, flatten)) static bool VECTOR(rebuild)(struct container *map)
{
    const struct container old = *map;
    const size_t group_count = old.last_group + 1;
    if (!allocate(map, old.count + old.count / 64 < most_keys(group_count) ? group_count : 2 * group_count))
        return false;
    if (old.strings)
        VECTOR(move_keys)(old, *map, true);
    else
        VECTOR(move_keys)(old, *map, false);
    free(old.groups);
    return true;
}

static inline uint64_t *VECTOR(value_of)(struct container *map, struct key key)
{
    const uint64_t hash = key_hash(key);
    uint8_t *tag;
    struct slot *slot = VECTOR(find)(map, key, hash, &tag);
    if (slot)
        return &slot->value;
    union held_key held;
    if ((__builtin_expect(map->count == map->limit, false) && !VECTOR(rebuild)(map)) || !key_hold(key, &held))
        return NULL;
    size_t index = hash >> map->shift;
    uint32_t empty;
    for (size_t stride = 1; __builtin_expect(!(empty = VECTOR(match)(&map->groups[index], EMPTY)), false);
         stride++) {
        map->groups[index].passed |= passing_bit(hash);
        index = (index + stride) & map->last_group;
    }
    const size_t lane = (size_t)__builtin_ctzll(empty);
    slot = &map->slots[index * GROUP_SLOTS + lane];
    *slot = (struct slot){.key = held};
    map->count++;
    map->groups[index].tags[lane] = tag_of(hash);
    return &slot->value;
}

static inline uint64_t VECTOR(get)(struct container *map, struct key key)
{
    uint8_t *tag;
    const struct slot *const slot = VECTOR(find)(map, key, key_hash(key), &tag);
    return slot ? slot->value : 0;
}

static inline uint64_t VECTOR(erase)(struct container *map, struct key key)
{
    const uint64_t hash = key_hash(key);
    uint8_t *tag;
    const struct slot *const slot = VECTOR(find)(map, key, hash, &tag);
    if (!slot)
        return 0;
    /* A passing bit may outlive the key that set it, and then lengthens misses until the next rebuild. */
    map->limit -= (map->groups[hash >> map->shift].passed & passing_bit(hash)) != 0;
    map->count--;
    *tag = EMPTY;
    key_release(slot->key, key.string);
    return slot->value;
}

static uint64_t VECTOR(sum)(struct container *map)
{
    uint64_t total = 0;
    for (size_t index = 0; index <= map->last_group; index += 4)
        for (uint64_t full = VECTOR(full_slots)(&map->groups[index]); full; full &= full - 1)
            total += map->slots[index * GROUP_SLOTS + VECTOR(slot_of)(full)].value;
    return total;
}

static const struct map_implementation VECTOR(operations) = {
    .value_of = VECTOR(value_of), .get = VECTOR(get), .erase = VECTOR(erase), .sum = VECTOR(sum)};

MAP_PLAYER(VECTOR(play), VECTOR(operations))
