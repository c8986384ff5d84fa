/* What all of a command's child processes run under. */
#pragma once

#include "bench/model/choices.h"
#include "bench/process/allocators.h"
#include "bench/process/keeper.h"

/* What the programs' --setup has left in place; see kinds/commands/hooks.c. */
struct setups {
    struct keeper *keeper; /* or NULL until one is needed */
    struct buffer served;  /* pointers to the candidates that have run since */
    struct error trouble;  /* the last failure of a cleanup */
};

struct environment {
    struct arena *arena;
    const struct choices *choices;
    double (*now)(void);       /* awake_seconds, or a test's clock */
    const char *scratch;       /* a folder that is removed at the end */
    const char *worker;        /* the program's path */
    struct keeper *keeper;     /* for programs */
    const struct stage *stage; /* or NULL */
    struct setups *setups;
    uint64_t memory_limit;
    cpu_set_t cores; /* of the current race; none for any */
    size_t allocator_count;
    const struct allocator **allocators; /* those that have been proved */
};

/* Does nothing if it is open. keepers_close closes it. */
bool environment_open(struct environment *environment, struct arena *arena, const struct choices *choices,
                      struct error *error);

/* The user's cache; or where that cannot hold code, the scratch folder. */
const char *cache_folder(const struct environment *environment);
