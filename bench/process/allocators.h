/* The allocators that a worker can be given. */
#pragma once

#include "bench/base/text.h"

struct environment;

struct allocator {
    const char *name;
    const char *preload; /* empty for none */
    const char *owner;   /* part of the name of the file that malloc must then come from */
    const char *package;
};

/* The names of the allocators that this build can use, the default first. */
struct names allocator_names(struct arena *arena);

/* NULL unless a worker can prove that it has that allocator. */
const struct allocator *prove_allocator(struct environment *environment, const char *name,
                                        struct error *error);

/* One that has been proved. For any other name NULL, which leaves a worker with the system's. */
const struct allocator *proved_allocator(const struct environment *environment, const char *name);
