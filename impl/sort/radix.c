/* Radix sort: deal the items into 256 piles by one byte of their keys, and compare nothing.
 *
 * Numbers are dealt by each byte from the lowest: a deal keeps the order within a pile, so the last one
 * leaves them sorted. Strings have no last byte in common, so they are dealt by their first, and each pile by
 * its next. Neither way gains from items that are in order already.
 */
#include "impl/sort/parts/insertion.h"

#include <stdlib.h>

enum { PILES = 256, KEY_BYTES = 8, SHORT_PILE = 32 };

SPECIALISED size_t byte_of(struct item item, size_t place)
{
    return item.kind == STRING_ITEMS ? (unsigned char)item.string.bytes[place] : item.key >> 8 * place & 0xFF;
}

/* `ends` arrives with the size of each pile, and leaves with where each ends. */
SPECIALISED void deal(struct items items, struct items dealt, size_t place, size_t ends[PILES])
{
    for (size_t pile = 0, start = 0; pile < PILES; pile++) {
        const size_t size = ends[pile];
        ends[pile] = start;
        start += size;
    }
    for (size_t index = 0; index < items.count; index++) {
        const struct item item = item_at(items, index);
        item_put(dealt, ends[byte_of(item, place)]++, item);
    }
}

SPECIALISED bool from_lowest_byte(struct items items)
{
    char *const spare = malloc(items.count * item_size(items));
    if (!spare)
        return false;
    size_t sizes[KEY_BYTES][PILES] = {0};
    for (size_t index = 0; index < items.count; index++)
        for (size_t place = 0; place < KEY_BYTES; place++)
            sizes[place][byte_of(item_at(items, index), place)]++;
    struct items from = items;
    for (size_t place = 0; place < KEY_BYTES; place++) {
        if (sizes[place][byte_of(item_at(from, 0), place)] == items.count)
            continue;
        const struct items dealt = {items.kind, from.bytes == spare ? items.bytes : spare, items.count};
        deal(from, dealt, place, sizes[place]);
        from = dealt;
    }
    if (from.bytes == spare)
        memcpy(items.bytes, spare, items.count * item_size(items));
    free(spare);
    return true;
}

SORT_OF_KIND(sort_integers, uint64_t, INTEGER_ITEMS, from_lowest_byte)
SORT_OF_KIND(sort_records, struct record, RECORD_ITEMS, from_lowest_byte)

/* The strings agree before `place`. Pile 0 holds those that end there. The loop goes on with the largest of
 * the other piles, so a call is for at most half of the strings. */
// NOLINTNEXTLINE(misc-no-recursion): log n deep
static void from_first_byte(struct string_key *strings, size_t count, size_t place, struct string_key *spare)
{
    for (; count > SHORT_PILE; place++) {
        const struct items items = {STRING_ITEMS, (char *)strings, count};
        size_t ends[PILES] = {0};
        for (size_t index = 0; index < count; index++)
            ends[byte_of(item_at(items, index), place)]++;
        size_t largest = 1;
        for (size_t pile = 2; pile < PILES; pile++)
            largest = ends[pile] > ends[largest] ? pile : largest;
        deal(items, (struct items){STRING_ITEMS, (char *)spare, count}, place, ends);
        memcpy(strings, spare, count * sizeof *strings);
        for (size_t pile = 1; pile < PILES; pile++)
            if (pile != largest && ends[pile] - ends[pile - 1] > 1)
                from_first_byte(strings + ends[pile - 1], ends[pile] - ends[pile - 1], place + 1, spare);
        strings += ends[largest - 1];
        count = ends[largest] - ends[largest - 1];
    }
    insertion_sort((struct items){STRING_ITEMS, (char *)strings, count});
}

static bool sort_strings(struct string_key *strings, size_t count)
{
    struct string_key *const spare = malloc(count * sizeof *spare);
    if (!spare)
        return false;
    from_first_byte(strings, count, 0, spare);
    free(spare);
    return true;
}

SORT_IMPLEMENTATION(.name = "radix", .idea = "deal the items into piles, a byte of the key at a time",
                    .cost = "O(n * bytes of a key)", .traits = SORT_STABLE,
                    .sorts = {sort_integers, sort_strings, sort_records});
