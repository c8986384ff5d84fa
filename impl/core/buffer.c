#include "impl/core/buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool resize(struct buffer *buffer, size_t capacity)
{
    void *const data = (buffer->reallocate ? buffer->reallocate : realloc)(buffer->data, capacity);
    if (!data)
        return false;
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

bool buffer_reserve(struct buffer *buffer, size_t capacity)
{
    if (buffer->data && capacity <= buffer->capacity)
        return true;
    const size_t doubled = buffer->capacity < 32 ? 64 : buffer->capacity * 2;
    return resize(buffer, capacity > doubled ? capacity : doubled);
}

void *buffer_extend(struct buffer *buffer, size_t count)
{
    if (count > SIZE_MAX - buffer->size || !buffer_reserve(buffer, buffer->size + count))
        return NULL;
    buffer->size += count;
    return (char *)buffer->data + buffer->size - count;
}

bool buffer_append(struct buffer *buffer, const void *bytes, size_t count)
{
    void *const room = buffer_extend(buffer, count);
    if (room && count > 0)
        memcpy(room, bytes, count);
    return room != NULL;
}

bool buffer_equal(const struct buffer *first, const struct buffer *second)
{
    return first->size == second->size &&
           (first->size == 0 || memcmp(first->data, second->data, first->size) == 0);
}

void buffer_free(struct buffer *buffer)
{
    if (buffer->reallocate && buffer->data)
        buffer->reallocate(buffer->data, 0);
    else
        free(buffer->data);
    *buffer = (struct buffer){.reallocate = buffer->reallocate};
}
