/* Quicksort in vectors: a partition deals a whole vector with no branch. A range that fits the cache is
 * finished in buckets if its keys are spread evenly, and a short one in registers. The kernels are in parts/.
 *
 * It sorts 64-bit words. A string or a record becomes a word with its index in the low bits and
 * as much of its key as fits above them. Words that tie are given the next part of their keys and sorted
 * again, and the items themselves move once, at the end. Ties that remain are in the order of their indices.
 * Items that lie in a few long runs, or that have few keys, are quicker to move as they are.
 */
#include "impl/core/string_words.h"
#include "impl/sort/parts/heap.h"
#include "impl/sort/parts/long_runs.h"

#include <stdlib.h>

/* At least 1. */
static unsigned bits_of(uint64_t number)
{
    return 64 - (unsigned)__builtin_clzll(number | 1);
}

enum { MOST_ROOM_KEYS = 32768, SPARE_WORDS = 512, CACHE_LINE = 64 };
enum { RECORD_KEY_LANES = 0xAA }; /* a record is two lanes, and its key the second */

/* Working memory for a range of up to `keys` keys: two words for each, and SPARE_WORDS more. */
struct room {
    uint64_t *words;
    size_t keys;
};

/* It fits the second cache, and is never larger than the keys. The sort can do without it. */
static struct room room_for(size_t count)
{
    if (count < 2 * SPARE_WORDS)
        return (struct room){0};
    const size_t fitting = (count - SPARE_WORDS) / 16 * 8;
    const size_t keys = fitting < MOST_ROOM_KEYS ? fitting : MOST_ROOM_KEYS;
    uint64_t *const words = aligned_alloc(CACHE_LINE, (2 * keys + SPARE_WORDS) * sizeof *words);
    return (struct room){words, words ? keys : 0};
}

static bool sort_integers(uint64_t *keys, size_t count);

/* Words whose keys agree in their first `depth` bits. */
struct tie {
    uint64_t *words;
    size_t count;
    size_t depth;
};

/* The key's 64 bits from `depth` on, padded with zeros. */
SPECIALISED uint64_t key_from(struct item item, size_t depth)
{
    return item.kind == RECORD_ITEMS ? item.key << depth : string_sorting_word(item.string, depth / 8);
}

/* Moves a tie's depth on to where its strings first differ. One pass finds that, where sorting would take
 * many. False: they are all equal. */
static bool find_difference(const struct string_key *strings, struct tie *tie, uint64_t index_mask)
{
    const struct string_key first = strings[tie->words[0] & index_mask];
    const size_t known = tie->depth / 8;
    size_t shared = first.length + 1; /* with the NUL */
    for (size_t at = 1; at < tie->count && shared > known; at++) {
        const struct string_key other = strings[tie->words[at] & index_mask];
        if (other.length + 1 < shared ||
            memcmp(first.bytes + known, other.bytes + known, shared - known) != 0)
            shared = string_shared_bytes(first, other, known, shared);
    }
    tie->depth = 8 * shared;
    return shared <= first.length;
}

/* Sorts a tie by the next `step` bits of its keys, and adds the ties that remain to `waiting`. */
SPECIALISED bool break_tie(struct items items, struct tie tie, unsigned step, struct buffer *waiting)
{
    const uint64_t index_mask = UINT64_MAX >> step;
    if (items.kind == STRING_ITEMS &&
        !find_difference((const struct string_key *)items.bytes, &tie, index_mask))
        return true;
    for (size_t at = 0; at < tie.count; at++) {
        const uint64_t index = tie.words[at] & index_mask;
        tie.words[at] = (key_from(item_at(items, index), tie.depth) & ~index_mask) | index;
    }
    sort_integers(tie.words, tie.count);
    if (items.kind == RECORD_ITEMS && tie.depth + step >= 64)
        return true;
    for (size_t first = 0, end = 1; end < tie.count; first = end++) {
        while (end < tie.count && (tie.words[first] ^ tie.words[end]) <= index_mask)
            end++;
        const bool ended = items.kind == STRING_ITEMS && (uint8_t)(tie.words[first] >> (64 - step)) == 0;
        const struct tie rest = {tie.words + first, end - first, tie.depth + step};
        if (rest.count > 1 && !ended && !buffer_append(waiting, &rest, sizeof rest))
            return false;
    }
    return true;
}

/* Moves the items to the places of their words. An item is two words long: its first half takes the place of
 * its word, so only the second needs more memory. */
SPECIALISED bool move_items(struct items items, uint64_t *words, unsigned step)
{
    typedef uint64_t __attribute__((may_alias)) half;
    half *const halves = (half *)items.bytes;
    uint64_t *const seconds = malloc(items.count * sizeof *seconds);
    if (!seconds)
        return false;
    for (size_t at = 0; at < items.count; at++) {
        const size_t index = words[at] & UINT64_MAX >> step;
        words[at] = halves[2 * index];
        seconds[at] = halves[2 * index + 1];
    }
    for (size_t at = 0; at < items.count; at++) {
        halves[2 * at] = words[at];
        halves[2 * at + 1] = seconds[at];
    }
    free(seconds);
    return true;
}

SPECIALISED bool sort_by_words(struct items items)
{
    const unsigned key_bits = 64 - bits_of(items.count - 1);
    const unsigned step = items.kind == STRING_ITEMS ? key_bits / 8 * 8 : key_bits;
    uint64_t *const words = malloc(items.count * sizeof *words);
    if (!words)
        return false;
    uint64_t differing = items.kind == RECORD_ITEMS ? 0 : UINT64_MAX;
    for (size_t index = 0; index < items.count; index++) {
        words[index] = index;
        differing |= item_at(items, index).key ^ item_at(items, 0).key;
    }
    struct tie tie = {words, items.count, 64 - bits_of(differing)};
    struct buffer waiting = {0};
    bool fits = true;
    while ((fits = break_tie(items, tie, step, &waiting)) && waiting.size > 0) {
        waiting.size -= sizeof tie;
        memcpy(&tie, (char *)waiting.data + waiting.size, sizeof tie);
    }
    buffer_free(&waiting);
    fits = fits && move_items(items, words, step);
    free(words);
    return fits;
}

#define VECTOR_KERNEL "impl/sort/parts/records_kernel.h"
#include "impl/core/vector.h"

static bool sort_integers(uint64_t *keys, size_t count)
{
    VECTOR_CHOOSE(sort_words)(keys, count);
    return true;
}

/* For strings or records. */
static bool sort_varied(struct items items)
{
    enum { FEWEST_SPLIT_RECORDS = 256, MOST_LEVELS = 12 };
    if (items.kind == STRING_ITEMS)
        return sort_if_long_runs(items) || sort_by_words(items);
    return VECTOR_CHOOSE(sort_records)((struct record *)items.bytes, items.count,
                                       items.count < FEWEST_SPLIT_RECORDS ? 0 : MOST_LEVELS);
}

/* Where nearly all items have one key, only the others need sorting. This tries a key that two quartiles
 * have, and gives up if over an eighth of the items have another. Equal items stay in their order either way.
 */
SPECIALISED bool sort_items(struct items items)
{
    enum { FEWEST_ITEMS = 64, SLACK = 8 };
    const size_t size = item_size(items);
    const struct item lower = item_at(items, items.count / 4);
    const struct item middle = item_at(items, items.count / 2);
    const struct item upper = item_at(items, items.count / 4 * 3);
    if (items.count < FEWEST_ITEMS ||
        !(item_equal(lower, middle) || item_equal(lower, upper) || item_equal(middle, upper)))
        return sort_varied(items);
    const struct item common = item_equal(lower, middle) ? middle : upper;
    struct items others = {items.kind, malloc((SLACK + items.count / 8) * size), 0};
    if (!others.bytes)
        return false;
    size_t at = 0;
    for (; at < items.count; at++) {
        const struct item item = item_at(items, at);
        if (item_equal(item, common))
            item_put(items, at - others.count, item);
        else if (others.count < SLACK + at / 8)
            item_put(others, others.count++, item);
        else
            break;
    }
    const size_t kept = at - others.count;
    const bool sorted = at == items.count && sort_varied(others);
    const size_t below = sorted ? gallop(others, common, false) : 0;
    memmove(items.bytes + below * size, items.bytes, kept * size);
    memcpy(items.bytes, others.bytes, below * size);
    memcpy(items.bytes + (below + kept) * size, others.bytes + below * size, (others.count - below) * size);
    free(others.bytes);
    return sorted || sort_varied(items);
}

SORT_OF_KIND(sort_strings, struct string_key, STRING_ITEMS, sort_items)
SORT_OF_KIND(sort_records, struct record, RECORD_ITEMS, sort_items)

SORT_IMPLEMENTATION(.name = "vector-quick",
                    .idea = "quicksort in vectors, with sorting networks for short ranges",
                    .cost = "O(n log n)", .tuned = true, .traits = SORT_STABLE,
                    .sorts = {sort_integers, sort_strings, sort_records});
