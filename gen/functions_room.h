/* The memory that RACE's functions write to. It is mapped outside the allocator and used again, so it neither
 * disturbs the heap that is measured nor counts in any memory figure. */
#pragma once

#include <stddef.h>

/* Aligned to a cache line. Many may be in use at once. NULL: out of memory. */
void *room_take(size_t bytes);
/* Gives back one room. Their memory is used again once all of them are back. */
void room_give_back(void);

/* Memory that ends where any access faults. All zeros is none. */
struct fenced {
    char *end;
    size_t capacity;
};

/* Returns the end of at least `bytes`, whose contents are not kept; or NULL when out of memory. */
char *fenced_end(struct fenced *fenced, size_t bytes);
