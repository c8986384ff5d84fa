/* Lets a sort in C be written once for integers, strings and records, as a template would be.
 *
 * Its functions are SPECIALISED and take a `struct items`. SORTS_FROM makes a copy of them for each kind of
 * item, in which `kind` is a constant, so the tests of it below cost nothing.
 */
#pragma once

#include "impl/sort/sort.h"

enum item_kind { INTEGER_ITEMS, STRING_ITEMS, RECORD_ITEMS };

struct items {
    enum item_kind kind;
    char *bytes;
    size_t count;
};

/* An item in a variable. The compiler drops the fields that its kind does not use. */
struct item {
    enum item_kind kind;
    uint64_t key;
    uint64_t payload;
    struct string_key string;
};

SPECIALISED size_t item_size(struct items items)
{
    return items.kind == INTEGER_ITEMS  ? sizeof(uint64_t)
           : items.kind == STRING_ITEMS ? sizeof(struct string_key)
                                        : sizeof(struct record);
}

SPECIALISED struct item item_at(struct items items, size_t index)
{
    const void *const at = items.bytes + index * item_size(items);
    const struct record *const record = at;
    if (items.kind == INTEGER_ITEMS)
        return (struct item){items.kind, .key = *(const uint64_t *)at};
    if (items.kind == STRING_ITEMS)
        return (struct item){items.kind, .string = *(const struct string_key *)at};
    return (struct item){items.kind, .key = record->key, .payload = record->payload};
}

SPECIALISED void item_put(struct items items, size_t index, struct item item)
{
    void *const at = items.bytes + index * item_size(items);
    if (items.kind == INTEGER_ITEMS)
        *(uint64_t *)at = item.key;
    else if (items.kind == STRING_ITEMS)
        *(struct string_key *)at = item.string;
    else
        *(struct record *)at = (struct record){.payload = item.payload, .key = item.key};
}

SPECIALISED bool item_less(struct item first, struct item second)
{
    return first.kind == STRING_ITEMS ? sort_compare(first.string, second.string) < 0
                                      : first.key < second.key;
}

SPECIALISED bool item_equal(struct item first, struct item second)
{
    return first.kind == STRING_ITEMS ? sort_compare(first.string, second.string) == 0
                                      : first.key == second.key;
}

/* 1 or 0, to add to an index. Numbers are best compared with no branch. Strings are not: a guess lets the
 * next string's load begin, so the empty statement keeps the compiler from taking the branch away. */
SPECIALISED size_t item_less_as_step(struct item first, struct item second)
{
    if (!item_less(first, second))
        return 0;
    if (first.kind == STRING_ITEMS)
        __asm__ volatile("");
    return 1;
}

SPECIALISED void items_swap(struct items items, size_t first, size_t second)
{
    const struct item item = item_at(items, first);
    item_put(items, first, item_at(items, second));
    item_put(items, second, item);
}

SPECIALISED struct items items_between(struct items items, size_t first, size_t end)
{
    return (struct items){items.kind, items.bytes + first * item_size(items), end - first};
}

/* Defines sort_integers, sort_strings and sort_records from `bool sort(struct items)`. */
#define SORTS_FROM(sort)                                                                                     \
    SORT_OF_KIND(sort_integers, uint64_t, INTEGER_ITEMS, sort)                                               \
    SORT_OF_KIND(sort_strings, struct string_key, STRING_ITEMS, sort)                                        \
    SORT_OF_KIND(sort_records, struct record, RECORD_ITEMS, sort)                                            \
    struct items

#define SORT_OF_KIND(name, type, kind, sort)                                                                 \
    static bool name(type items[], size_t count)                                                             \
    {                                                                                                        \
        return sort((struct items){kind, (char *)items, count});                                             \
    }
