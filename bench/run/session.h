/* What all of a command's races share: the keeper, the limits and the pool of instances. */
#pragma once

#include "bench/run/catalogue.h"
#include "bench/system/keeper.h"
#include "bench/worker/bundle.h"

#include <sys/stat.h>

struct allocator {
    const char *name;
    const char *preload; /* the libraries to try, between spaces; empty for none */
    const char *owner;   /* part of the name of the file that malloc must then come from */
    const char *package;
};

enum { MOST_ALLOCATORS = 3 };

/* MALLOC_CONF outside allocator races. As it ships, jemalloc hands blocks of 8 MiB back to the system at
 * once, which draws a cliff that no data structure has. */
#define STEADY_JEMALLOC "oversize_threshold:0,dirty_decay_ms:-1"

struct session {
    struct keeper keeper;
    char worker[PATH_MAX];
    const char *verifier; /* the worker for checked libraries, if there are any */
    const struct choices *choices;
    uint64_t memory_limit;
    int core;
    const struct allocator *allocator; /* the one for work that is not a race of allocators */
    struct bundle pool;
    /* Where programs find their input, and which instance that holds. */
    char stage[PATH_MAX];
    uint64_t staged_digest;
    struct stat staged_file;
};

/* The allocators that this build can use, the default first; NULL after the last. */
const struct allocator *allocator_at(size_t index);

/* Starts the keeper and finds the worker. */
bool session_open(struct session *session, const struct choices *choices, struct error *error);
void session_close(struct session *session);

/* Refuses an allocator that a worker cannot prove it has. */
bool session_find_allocator(struct session *session, const char *name, const struct allocator **allocator,
                            struct error *error);

/* Refuses a user's code that cannot even be loaded, before the harness loads it. */
bool session_try_loading(struct session *session, const struct origin *origin, struct error *error);

/* Clears the mailbox and prepares a worker's launch, for the caller to complete. */
struct job *session_prepare(struct session *session, enum job_kind kind, const struct listed_problem *problem,
                            const struct allocator *allocator);

/* Sets the job's subject. After this, a job that involves checked libraries goes to the verifier. */
void session_set_subject(struct session *session, const char *name, const struct origin *origin);

/* How a process that did not finish ended, with the most telling line of its standard error. */
void session_describe_ending(const struct session *session, const struct ending *ending, char *text,
                             size_t capacity);

/* The last process's standard error: its start if a sanitizer wrote it, else its end. */
void session_read_errors(const struct session *session, char *text, size_t capacity);
