#include "bench/worker/own_memory.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

/* A block's capacity stands before it. */
enum { HEADER_BYTES = 16, CHUNK_BYTES = 32 << 10 };

static void *take(size_t capacity)
{
    static char *next;
    static size_t left;
    const size_t bytes = (capacity + 2 * HEADER_BYTES - 1) / HEADER_BYTES * HEADER_BYTES;
    if (!next || bytes > left) {
        const size_t length = bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES;
        char *const chunk =
            mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
        if (chunk == MAP_FAILED)
            return NULL;
        next = chunk;
        left = length;
    }
    char *const block = next + HEADER_BYTES;
    memcpy(next, &capacity, sizeof capacity);
    next += bytes;
    left -= bytes;
    return block;
}

void *own_reallocate(void *data, size_t capacity)
{
    char *const block = capacity > 0 && capacity < SIZE_MAX / 2 ? take(capacity) : NULL;
    if (block && data)
        memcpy(block, data, *(const size_t *)((const char *)data - HEADER_BYTES));
    return block;
}
