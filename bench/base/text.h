/* Lists of names, and small helpers for text and bytes. */
#pragma once

#include "bench/base/arena.h"
#include "impl/core/buffer.h"

#include <string.h>

/* All zeros is an empty list. */
struct names {
    size_t count;
    const char **items;
};

void names_add(struct arena *arena, struct names *names, const char *name);
/* Adds it unless the list holds it already. */
void names_add_once(struct arena *arena, struct names *names, const char *name);
bool names_hold(const struct names *names, const char *name);
/* A copy that ends with NULL. */
const char *const *names_list(struct arena *arena, const struct names *names);
/* "a, b, c" */
const char *names_joined(struct arena *arena, const struct names *names);

/* Adds the index-th name to a message that ends in "choose from". */
void offer_choice(struct error *error, size_t index, const char *name);

/* At most `most` bytes of valid UTF-8 on one line, without control characters. */
const char *one_line(struct arena *arena, const char *text, size_t most);

/* Copies of `count` blocks. A NUL follows each. */
const struct buffer *keep_blocks(struct arena *arena, const struct buffer *blocks, size_t count);

static inline bool same_text(const char *first, const char *second)
{
    return strcmp(first, second) == 0;
}

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static inline const char *or_empty(const char *text)
{
    return text ? text : "";
}

static inline size_t smaller(size_t first, size_t second)
{
    return first < second ? first : second;
}

static inline size_t or_else(size_t count, size_t otherwise)
{
    return count > 0 ? count : otherwise;
}
