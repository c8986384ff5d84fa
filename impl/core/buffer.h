/* A growable block of bytes: it holds an instance or an answer. */
#pragma once

#include "impl/core/linkage.h"

#include <stdbool.h>
#include <stddef.h>

BEGIN_C_LINKAGE

/* All zeros is an empty buffer. `data` is aligned as malloc's is, and moves when the buffer grows. */
struct buffer {
    void *data;
    size_t size;
    size_t capacity;
    /* Stands in for realloc when set, so that an answer's bytes are not counted as an implementation's.
     * A capacity of 0 frees them. */
    void *(*reallocate)(void *data, size_t capacity);
};

/* Makes the capacity at least `capacity`, at least doubling it if it must grow. False: out of memory. */
bool buffer_reserve(struct buffer *buffer, size_t capacity);

/* Adds `count` uninitialised bytes and returns the first of them, or NULL when out of memory. */
void *buffer_extend(struct buffer *buffer, size_t count);

bool buffer_append(struct buffer *buffer, const void *bytes, size_t count);
bool buffer_equal(const struct buffer *first, const struct buffer *second);
void buffer_free(struct buffer *buffer);

END_C_LINKAGE
