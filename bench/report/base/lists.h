/* Lists: a struct with a `count` and its `items`. All zeros is an empty one. */
#pragma once

#include "bench/base/text.h"

/* Declares `item`, and gives it a copy of each item in turn. The outer loop only evaluates the list once. */
#define foreach(item, list)                                                                                  \
    for (__typeof__(list) item##_list = (list), *item##_once = &item##_list; item##_once;                    \
         item##_once = NULL)                                                                                 \
        for (__typeof__ (*item##_list.items)(item), *item##_at = item##_list.items;                          \
             item##_at && item##_at < item##_list.items + item##_list.count && ((item) = *item##_at, true);  \
             item##_at++)

/* Adds a zeroed item, and is that item. */
#define APPEND(arena, list) (*PUSH(arena, (list).items, (list).count))

/* Adds the item unless it is there already, and returns its index. */
size_t add_once(struct arena *arena, struct names *list, const char *item);

/* "a", "a and b", "a, b and c", where `last` is " and ". */
const char *listed(struct arena *arena, struct names list, const char *last);

/* One thing that is said of several subjects, so that they can share a sentence. */
struct remark {
    const char *text;
    struct names subjects;
};

struct remarks {
    size_t count;
    struct remark *items;
};

/* An empty text is left out. */
void add_remark(struct arena *arena, struct remarks *remarks, const char *subject, const char *text);
