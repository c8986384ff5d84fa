/* The operations of tag-groups.c, for impl/core/vector.h. */

/* A bit for each slot of the group that has this tag. */
static inline uint32_t VECTOR(match)(const struct group *group, uint8_t tag)
{
    return vector_find_in_16((const uint8_t *)group, tag) & SLOT_BITS;
}

/* Strides of 1, 2, 3, ... reach every group. */
static inline struct place VECTOR(find)(const struct container *map, const struct sought *sought)
{
    const bool strings = sought->key.string;
    size_t index = sought->hash >> map->shift;
    for (size_t stride = 1;; stride++) {
        struct group *const group = &map->groups[index];
        uint32_t matches = VECTOR(match)(group, tag_of(sought->hash));
        if (matches) {
            struct slot *const slots = slot_after(map->slots, index * GROUP_SLOTS, strings);
            /* Where hits are usual this branch is predicted, so slots are on their way before the tags
             * arrive. */
            for (size_t lane = 1; lane < 12; lane += CACHE_LINE / slot_bytes(strings))
                __builtin_prefetch(slot_after(slots, lane, strings));
            do {
                const size_t lane = (size_t)__builtin_ctzll(matches);
                if (__builtin_expect(slot_holds(slot_after(slots, lane, strings), sought), true))
                    return (struct place){slot_after(slots, lane, strings), &group->tags[lane]};
            } while (matches &= matches - 1);
        }
        if (__builtin_expect(!(group->passed & passing_bit(sought->hash)), true) || stride > map->last_group)
            return (struct place){0};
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

/* The keys move within the one array of slots. Groups are chosen by a hash's top bits, so when it has doubled
 * a key goes about twice as far along; from back to front, few find a key in their way. */
static inline void VECTOR(move_keys)(const struct container old, const struct container map, bool strings)
{
    for (size_t index = old.last_group + 1; (index -= 4) <= old.last_group;) /* until it wraps round */
        for (uint64_t full = VECTOR(full_slots)(&old.groups[index]); full; full &= full - 1)
            if (take_tag((uint8_t *)&old.groups[index] + __builtin_ctzll(full)))
                move_key(&old, &map, index * GROUP_SLOTS + VECTOR(slot_of)(full), (index + 4) * GROUP_SLOTS,
                         strings);
    for (struct group *group = map.groups; group <= &map.groups[map.last_group]; group++)
        group->passed = group->tags[GROUP_SLOTS - 1] == EMPTY ? 0 : group->passed;
}

/* Doubles the table, unless it is erasures that have lowered its limit and it has room to spare. */
__attribute__((noinline, flatten)) static bool VECTOR(rebuild)(struct container *map)
{
    const struct container old = *map;
    const size_t group_count = old.last_group + 1;
    if (!allocate(map, old.count + old.count / 16 < most_keys(group_count) ? group_count : 2 * group_count))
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
    const struct sought sought = sought_for(key);
    const uint64_t hash = sought.hash;
    struct slot *slot = VECTOR(find)(map, &sought).slot;
    if (slot)
        return &slot->value;
    if (__builtin_expect(map->count == map->limit, false) && !VECTOR(rebuild)(map))
        return NULL;
    size_t index = hash >> map->shift;
    uint32_t empty;
    for (size_t stride = 1; __builtin_expect(!(empty = VECTOR(match)(&map->groups[index], EMPTY)), false);
         stride++) {
        map->groups[index].passed |= passing_bit(hash);
        index = (index + stride) & map->last_group;
    }
    const size_t lane = (size_t)__builtin_ctzll(empty);
    slot = slot_after(map->slots, index * GROUP_SLOTS + lane, key.string);
    if (!slot_fill(slot, &sought))
        return NULL;
    map->count++;
    map->groups[index].tags[lane] = tag_of(hash);
    return &slot->value;
}

static inline uint64_t VECTOR(get)(struct container *map, struct key key)
{
    const struct sought sought = sought_for(key);
    const struct slot *const slot = VECTOR(find)(map, &sought).slot;
    return slot ? slot->value : 0;
}

static inline uint64_t VECTOR(erase)(struct container *map, struct key key)
{
    const struct sought sought = sought_for(key);
    const uint64_t hash = sought.hash;
    const struct place place = VECTOR(find)(map, &sought);
    if (!place.slot)
        return 0;
    /* A passing bit may outlive the key that set it, and then lengthens misses until the next rebuild. */
    map->limit -= (map->groups[hash >> map->shift].passed & passing_bit(hash)) != 0;
    map->count--;
    *place.tag = EMPTY;
    slot_release(place.slot, key.string);
    return place.slot->value;
}

static uint64_t VECTOR(sum)(struct container *map)
{
    uint64_t total = 0;
    for (size_t index = 0; index <= map->last_group; index += 4)
        for (uint64_t full = VECTOR(full_slots)(&map->groups[index]); full; full &= full - 1)
            total += slot_after(map->slots, index * GROUP_SLOTS + VECTOR(slot_of)(full), map->strings)->value;
    return total;
}

static const struct map_implementation VECTOR(operations) = {
    .value_of = VECTOR(value_of), .get = VECTOR(get), .erase = VECTOR(erase), .sum = VECTOR(sum)};

MAP_PLAYER(VECTOR(play), VECTOR(operations))
