/* The operations of b-plus-tree.c, for impl/core/vector.h. */

/* How many of the node's keys are below this one. `*found`: the next is the key. Only the first `known`
 * entries' strings are read. `word` is the key's in a node with no prefix. */
static inline size_t VECTOR(rank_in)(const struct node *node, size_t known, struct key key, int64_t word,
                                     bool by_words, bool *found)
{
    if (key.string && known == 0) {
        *found = false;
        return 0;
    }
    const bool has_prefix = key.string && node->shared > 0;
    if (has_prefix)
        word = word_after(node->shared, key);
    size_t low = by_words ? 0 : vector_rank_in_31(node->words, word);
    while (by_words && low < known && node->words[low] < word)
        low++;
    if (has_prefix) {
        /* Any of the strings would do. This one is the likeliest to be read anyway. */
        const char *const prefix = key_held(node->strings[low < known ? low : known - 1], true).string;
        const int order =
            memcmp(key.string, prefix, key.length < node->shared ? key.length + 1 : node->shared);
        *found = false;
        if (__builtin_expect(order != 0, false))
            return order < 0 ? 0 : known;
    }
    *found = low < known && node->words[low] == word;
    if (!key.string || !*found)
        return low;
    for (size_t high = word == INT64_MAX ? known : vector_rank_in_31(node->words, word + 1);
         low < high && low < known;) {
        const size_t middle = (low + high - 1) / 2;
        const int order = key_compare(key, node->strings[middle]);
        if (order == 0)
            return middle;
        if (order > 0)
            low = middle + 1;
        else
            high = middle;
    }
    *found = false;
    return low;
}

struct VECTOR(place) {
    struct node *leaf;
    size_t rank;
    bool found;
};

/* A vector cannot be read until the words just written to it have reached the cache. In a leaf or two each
 * change would wait for the one before, so there integers are sought and shifted a word at a time. */
static inline bool VECTOR(changes_by_words)(const struct container *map, struct key key)
{
    return !key.string && __builtin_expect(map->count <= 2 * NODE_ENTRIES, false);
}

/* `path` may be NULL. */
static inline struct VECTOR(place)
    VECTOR(seek)(const struct container *map, struct key key, struct path *path, bool by_words)
{
    const int64_t word = word_after(0, key);
    struct node *node = map->root;
    bool found;
    for (size_t depth = 0; depth < map->depth; depth++) {
        const size_t rank = VECTOR(rank_in)(node, node->count - 1, key, word, by_words, &found);
        if (path) {
            path->nodes[depth] = node;
            path->ranks[depth] = rank;
        }
        node = node->items[rank].child;
        prefetch_items(node);
    }
    if (path)
        path->nodes[map->depth] = node;
    const size_t rank = VECTOR(rank_in)(node, node->count, key, word, by_words, &found);
    return (struct VECTOR(place)){node, rank, found};
}

/* In an aligned row of 32 words, opens a gap at `rank` or closes one there. The 32nd word stays as it is. */
static inline void VECTOR(shift)(void *row, size_t rank, bool opening)
{
    enum { LANES = VECTOR_BYTES / 8, PARTS = 32 / LANES };
    /* Not memcpy, which GCC would do in halves, through the stack. */
    typedef vector_u64 __attribute__((may_alias)) row_part;
    vector_u64 parts[PARTS];
#pragma GCC unroll 16
    for (size_t part = 0; part < PARTS; part++)
        parts[part] = ((const row_part *)row)[part];
#pragma GCC unroll 16
    for (size_t part = 0; part < PARTS; part++) {
        vector_i32 ranks;
        for (size_t half = 0; half < 2 * LANES; half++)
            ranks[half] = part * LANES + half / 2 < NODE_ENTRIES ? (int32_t)(part * LANES + half / 2) : -1;
        const size_t first = part + PARTS - opening;
        const vector_u64 moved =
            vector_lanes_across(parts[first % PARTS], parts[(first + 1) % PARTS], opening);
        ((row_part *)row)[part] = (vector_u64)vector_if_less(ranks, (vector_i32){0} + (int32_t)rank,
                                                             (vector_u32)parts[part], (vector_u32)moved);
    }
}

static inline void VECTOR(shift_entries)(struct node *leaf, size_t rank, bool opening, bool strings,
                                         bool by_words)
{
    if (by_words) {
        for (size_t step = 0; rank + step + !opening < leaf->count; step++) {
            const size_t to = opening ? leaf->count - step : rank + step;
            leaf->words[to] = leaf->words[opening ? to - 1 : to + 1];
            leaf->items[to] = leaf->items[opening ? to - 1 : to + 1];
            __asm__ volatile(""); /* keeps the compiler from making vectors of this */
        }
        return;
    }
    VECTOR(shift)(leaf, rank, opening);
    VECTOR(shift)((char *)leaf + offsetof(struct node, items), rank, opening);
    if (strings)
        VECTOR(shift)(leaf->strings, rank, opening);
}

/* The key's place after splitting its leaf, which is full. No leaf: out of memory. */
__attribute__((noinline)) static struct VECTOR(place) VECTOR(make_room)(struct container *map, struct key key)
{
    for (struct path path;;) {
        const struct VECTOR(place) place = VECTOR(seek)(map, key, &path, false);
        if (place.leaf->count < NODE_ENTRIES)
            return place;
        if (!b_plus_split(map, &path, place.leaf == map->last_leaf && place.rank == NODE_ENTRIES))
            return (struct VECTOR(place)){0};
    }
}

static inline uint64_t *VECTOR(value_of)(struct container *map, struct key key)
{
    /* Times and serial numbers arrive in order, and need no search. */
    struct VECTOR(place) place = {map->last_leaf, map->last_leaf->count, false};
    const bool appends =
        place.rank > 0 && (place.leaf->shared > 0 && key.string
                               ? key_above(key, place.leaf->strings[place.rank - 1])
                               : word_after(place.leaf->shared, key) > place.leaf->words[place.rank - 1]);
    if (!appends)
        place = VECTOR(seek)(map, key, NULL, VECTOR(changes_by_words)(map, key));
    if (place.found)
        return &place.leaf->items[place.rank].value;
    if (__builtin_expect(place.leaf->count == NODE_ENTRIES, false))
        place = VECTOR(make_room)(map, key);
    union held_key held;
    if (!place.leaf || !key_hold(key, &held))
        return NULL;
    struct node *const leaf = place.leaf;
    const uint32_t count = leaf->count;
    if (!appends)
        VECTOR(shift_entries)(leaf, place.rank, true, key.string, VECTOR(changes_by_words)(map, key));
    leaf->words[place.rank] = word_after(leaf->shared, key);
    leaf->items[place.rank].value = 0;
    if (key.string)
        leaf->strings[place.rank] = held;
    leaf->count = count + 1;
    if (key.string && (place.rank == 0 || place.rank == count))
        b_plus_find_prefix(leaf);
    map->count++;
    return &leaf->items[place.rank].value;
}

static inline uint64_t VECTOR(get)(struct container *map, struct key key)
{
    const struct VECTOR(place) place = VECTOR(seek)(map, key, NULL, false);
    return place.found ? place.leaf->items[place.rank].value : 0;
}

static inline uint64_t VECTOR(erase)(struct container *map, struct key key)
{
    struct path path;
    const struct VECTOR(place) place = VECTOR(seek)(map, key, &path, VECTOR(changes_by_words)(map, key));
    if (!place.found)
        return 0;
    struct node *const leaf = place.leaf;
    const uint64_t value = leaf->items[place.rank].value;
    const uint32_t count = leaf->count - 1;
    if (key.string)
        key_release(leaf->strings[place.rank], true);
    VECTOR(shift_entries)(leaf, place.rank, false, key.string, VECTOR(changes_by_words)(map, key));
    leaf->words[VECTOR(changes_by_words)(map, key) ? count : NODE_ENTRIES - 1] = INT64_MAX;
    leaf->count = count;
    map->count--;
    if (count < FEW_ENTRIES && map->depth > 0)
        b_plus_join(map, &path);
    return value;
}

static inline uint64_t VECTOR(scan)(struct container *map, struct key key, uint64_t limit)
{
    const struct VECTOR(place) place = VECTOR(seek)(map, key, NULL, false);
    uint64_t sum = 0;
    size_t rank = place.rank;
    for (const struct node *leaf = place.leaf; leaf; leaf = leaf->next, rank = 0) {
        const size_t end = leaf->count - rank < limit ? leaf->count : rank + limit;
        limit -= end - rank;
        if (limit > 0 && leaf->next)
            prefetch_items(leaf->next);
        for (; rank < end; rank++)
            sum += leaf->items[rank].value;
        if (limit == 0)
            break;
    }
    return sum;
}

static const struct map_implementation VECTOR(operations) = {
    .value_of = VECTOR(value_of), .get = VECTOR(get), .erase = VECTOR(erase), .scan = VECTOR(scan)};

MAP_PLAYER(VECTOR(play), VECTOR(operations))
