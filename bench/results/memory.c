#include "bench/results/memory.h"

#include <stdlib.h>

struct run_memory {
    struct run_memory *next;
    max_align_t data[];
};

void *run_memory_take(struct run_memory **memory, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || __builtin_add_overflow(bytes, sizeof **memory, &bytes))
        return NULL;
    struct run_memory *const block = calloc(1, bytes);
    if (!block)
        return NULL;
    block->next = *memory;
    *memory = block;
    return block->data;
}

void run_memory_free(struct run_memory *memory)
{
    while (memory) {
        struct run_memory *const next = memory->next;
        free(memory);
        memory = next;
    }
}
