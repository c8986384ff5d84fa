/* What an implementation is, and how its file joins the registry. */
#pragma once

#include "impl/core/buffer.h"

#include <stdint.h>

BEGIN_C_LINKAGE

enum outcome {
    SOLVED,
    OUT_OF_MEMORY,
    ANSWER_TOO_LARGE, /* the answer would pass the problem's limit */
};

/* One input: a flat block of bytes without pointers or uninitialised padding, so that it can be hashed,
 * shared and mapped read-only. A problem either defines this struct or casts from it to a type of its own. */
struct instance;

/* What an implementation's `prepare` builds. Each file that needs it defines it in its own way. */
struct prepared;

struct task {
    const struct instance *instance;
    unsigned variant;                /* an index into the problem's variants; 0 if it has none */
    const struct prepared *prepared; /* NULL without `prepare` */
};

/* The fields that every problem's descriptor starts with. Only `name` is required. */
#define IMPLEMENTATION_FIELDS                                                                                \
    const char *name;                                                                                        \
    const char *idea;                                                                                        \
    const char *cost;                                                                                        \
    const char *design; /* implementations that share one cannot confirm each other; default: the name */    \
    size_t max_size;    /* the largest size that it accepts; 0 for any */                                    \
    size_t table_bytes; /* tables computed at build time */                                                  \
    bool tuned          /* written for speed, where the others are written plainly */

struct implementation {
    const char *problem;
    IMPLEMENTATION_FIELDS;
    /* Timed. `answer` arrives empty, with whatever capacity earlier calls left it. */
    enum outcome (*solve)(const struct task *task, struct buffer *answer);
    /* Optional and untimed: once for each instance, before and after all its solves. */
    enum outcome (*prepare)(const struct task *task, struct prepared **prepared);
    void (*release)(struct prepared *prepared);
};

/* Prepares, solves and releases. */
enum outcome implementation_solve(const struct implementation *implementation,
                                  const struct instance *instance, unsigned variant, struct buffer *answer);

/* For answers that are one number. */
enum outcome answer_number(struct buffer *answer, uint64_t number);

enum registered_kind { REGISTERED_PROBLEM, REGISTERED_WORKLOAD, REGISTERED_IMPLEMENTATION };

struct registration {
    enum registered_kind kind;
    const void *descriptor;
    int line;
    struct registration *next;
};

void registry_add(struct registration *registration);

END_C_LINKAGE

#define REGISTER_JOIN_(prefix, line) prefix##line
#define REGISTER_JOIN(prefix, line) REGISTER_JOIN_(prefix, line)
#define REGISTER_NAME(prefix) REGISTER_JOIN(registered_##prefix##_, __LINE__)

/* Registers the descriptor as the program loads; `complete` is a statement that runs first. */
#define REGISTER(kind, complete)                                                                             \
    __attribute__((constructor)) static void REGISTER_NAME(add)(void)                                        \
    {                                                                                                        \
        static struct registration registration = {kind, &REGISTER_NAME(descriptor), __LINE__, NULL};        \
        complete;                                                                                            \
        registry_add(&registration);                                                                         \
    }                                                                                                        \
    struct registration

#define IMPLEMENTATION(...)                                                                                  \
    static const struct implementation REGISTER_NAME(descriptor) = {__VA_ARGS__};                            \
    REGISTER(REGISTERED_IMPLEMENTATION, (void)0)

/* For a problem that gives its implementations types of their own. `type` is a struct of
 * IMPLEMENTATION_FIELDS and a typed `solve`; `adapter(solve, task, answer)` calls that. */
#define TYPED_IMPLEMENTATION(problem_name, type, adapter, ...)                                               \
    static const type REGISTER_NAME(typed) = {__VA_ARGS__};                                                  \
    static enum outcome REGISTER_NAME(solve)(const struct task *task, struct buffer *answer)                 \
    {                                                                                                        \
        return adapter(REGISTER_NAME(typed).solve, task, answer);                                            \
    }                                                                                                        \
    static struct implementation REGISTER_NAME(descriptor);                                                  \
    REGISTER(REGISTERED_IMPLEMENTATION, (REGISTER_NAME(descriptor) = (struct implementation){                \
                                             .problem = (problem_name),                                      \
                                             .name = REGISTER_NAME(typed).name,                              \
                                             .idea = REGISTER_NAME(typed).idea,                              \
                                             .cost = REGISTER_NAME(typed).cost,                              \
                                             .design = REGISTER_NAME(typed).design,                          \
                                             .max_size = REGISTER_NAME(typed).max_size,                      \
                                             .table_bytes = REGISTER_NAME(typed).table_bytes,                \
                                             .tuned = REGISTER_NAME(typed).tuned,                            \
                                             .solve = REGISTER_NAME(solve)}))
