/* The blocks that a loaded run is made of, freed together. */
#pragma once

#include <stddef.h>

struct run_memory;

/* Zeroed room for `count` items, or NULL. `*memory` starts as NULL. */
void *run_memory_take(struct run_memory **memory, size_t count, size_t size);
void run_memory_free(struct run_memory *memory);
