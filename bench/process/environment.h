/* What all of a command's child processes run under. */
#pragma once

#include "bench/model/choices.h"
#include "bench/process/keeper.h"

struct allocator {
    const char *name;
    const char *preload; /* empty for none */
    const char *owner;   /* part of the name of the file that malloc must then come from */
    const char *package;
};

/* What the programs' --setup has left in place; see kinds/commands/hooks.c. */
struct setups {
    struct keeper *keeper; /* or NULL until one is needed */
    struct buffer served;  /* pointers to the candidates that have run since */
    struct error trouble;  /* the last failure of a cleanup */
};

struct environment {
    struct arena *arena;
    const struct choices *choices;
    double (*now)(void);
    const char *scratch;
    const char *worker;        /* the program's path */
    struct keeper *keeper;     /* for programs */
    const struct stage *stage; /* or NULL */
    struct setups *setups;
    uint64_t memory_limit;
    cpu_set_t cores; /* of the race in hand; none for any */
    size_t allocator_count;
    const struct allocator **allocators; /* those that have been proved */
};

/* Does nothing if it is open. keepers_close closes it. */
bool environment_open(struct environment *environment, struct arena *arena, const struct choices *choices,
                      struct error *error);

/* The names of the allocators that this build can use, the default first. */
struct names allocator_names(struct arena *arena);

/* NULL unless a worker can prove that it has that allocator. */
const struct allocator *prove_allocator(struct environment *environment, const char *name,
                                        struct error *error);

/* One that has been proved; NULL, which is the worker's own, for any other name. */
const struct allocator *proved_allocator(const struct environment *environment, const char *name);

/* The user's cache; or where that cannot hold code, the scratch folder. */
const char *cache_folder(const struct environment *environment);
