/* What an implementation is, and how its file joins the registry. */
#pragma once

#include "impl/core/buffer.h"
#include "impl/core/error.h"

#include <stdint.h>

BEGIN_C_LINKAGE

enum outcome {
    SOLVED,
    OUT_OF_MEMORY,
    ANSWER_TOO_LARGE, /* the answer would pass the problem's limit */
    LENGTH_PAST_ROOM, /* a function in a RACE said that it wrote more than it had room for */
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
    unsigned later_answers;          /* for `find_answer`: how many variants' answers follow this one's */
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

/* Initialisers that copy those fields from a descriptor. */
#define IMPLEMENTATION_FIELDS_OF(from)                                                                       \
    .name = (from).name, .idea = (from).idea, .cost = (from).cost, .design = (from).design,                  \
    .max_size = (from).max_size, .table_bytes = (from).table_bytes, .tuned = (from).tuned

/* Someone else's code that an implementation calls. All zeros for none. */
struct library {
    const char *name;
    const char *version;
    bool standard; /* it comes with C or C++ */
    bool prebuilt; /* its work is done in code that was not compiled with our flags */
};

/* Figures that only an implementation can take of itself. Each starts negative, for "not taken". */
struct inspection {
    /* The heap bytes now live. Counting them slows allocation, so `inspect` is called twice for an input:
     * with this for bytes and counts, and with NULL here for times. */
    int64_t (*live_bytes)(void);
    double item_bytes;  /* for one item held */
    double comparisons; /* for one operation */
    double longest_ns;  /* the longest single operation */
};

/* One more solve of an input, in the step-th of the ways in which a real caller might ask for it. */
struct examination {
    const struct implementation *implementation;
    const struct task *task;
    const struct buffer *answer; /* that the ordinary solve gave */
    double tolerance;
    unsigned step;
};

/* An input gets at least the first number of steps, and the rest while they are quick. */
enum { LEAST_EXAMINATIONS = 4, MOST_EXAMINATIONS = 67 };

struct implementation {
    const char *problem;
    IMPLEMENTATION_FIELDS;
    /* Timed. `answer` arrives empty, with whatever capacity earlier calls left it. */
    enum outcome (*solve)(const struct task *task, struct buffer *answer);
    /* Optional and untimed: before and after every solve, which may change or consume what `prepare` built.
     */
    enum outcome (*prepare)(const struct task *task, struct prepared **prepared);
    void (*release)(struct prepared *prepared);

    struct library library;
    const char *traits; /* what a chooser should know besides speed: "stable addresses" */
    /* Optional and untimed: why it cannot hold this input, or NULL if it can. */
    const char *(*declines)(const struct task *task);
    /* Optional and untimed. The task has nothing prepared. */
    enum outcome (*inspect)(const struct task *task, struct inspection *inspection);
    /* Optional and untimed: between `solve` and `release`, adds to the answer what the solve left in
     * `prepared`. */
    enum outcome (*collect)(const struct task *task, struct buffer *answer);
    /* Optional, and only for checks: refuses if the step shows a fault. Before it solves, it leaves in the
     * error what a crash would mean. */
    bool (*examine)(const struct examination *examination, struct error *error);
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
    int place; /* among its file's registrations */
    const char *compiler;
    struct registration *next;
};

void registry_add(struct registration *registration);

END_C_LINKAGE

#ifdef __clang__
#define THIS_COMPILER "Clang " __clang_version__
#else
#define THIS_COMPILER "GCC " __VERSION__
#endif

/* Each macro below takes a number of its own from __COUNTER__, so one line may register many things. */
#define REGISTERED(part, number) registered_##part##_##number

/* Registers REGISTERED(descriptor, number) as the program loads; `complete` is a statement that runs first.
 */
#define REGISTER(kind, number, complete)                                                                     \
    __attribute__((constructor)) static void REGISTERED(add, number)(void)                                   \
    {                                                                                                        \
        static struct registration registration = {                                                          \
            kind, &REGISTERED(descriptor, number), __LINE__, number, THIS_COMPILER, NULL};                   \
        complete;                                                                                            \
        registry_add(&registration);                                                                         \
    }                                                                                                        \
    struct registration

#define REGISTER_CONSTANT(kind, type, number, ...)                                                           \
    static const type REGISTERED(descriptor, number) = {__VA_ARGS__};                                        \
    REGISTER(kind, number, (void)0)

#define IMPLEMENTATION(...)                                                                                  \
    REGISTER_CONSTANT(REGISTERED_IMPLEMENTATION, struct implementation, __COUNTER__, __VA_ARGS__)

/* For a problem that gives its implementations types of their own. `type` is a struct of
 * IMPLEMENTATION_FIELDS and a typed `solve`; `adapter(solve, task, answer)` calls that. */
#define TYPED_IMPLEMENTATION(problem_name, type, adapter, ...)                                               \
    REGISTER_TYPED(__COUNTER__, problem_name, type, adapter, __VA_ARGS__)

#define REGISTER_TYPED(number, problem_name, type, adapter, ...)                                             \
    static const type REGISTERED(typed, number) = {__VA_ARGS__};                                             \
    static enum outcome REGISTERED(solve, number)(const struct task *task, struct buffer *answer)            \
    {                                                                                                        \
        return adapter(REGISTERED(typed, number).solve, task, answer);                                       \
    }                                                                                                        \
    static struct implementation REGISTERED(descriptor, number);                                             \
    REGISTER(REGISTERED_IMPLEMENTATION, number,                                                              \
             (REGISTERED(descriptor, number) =                                                               \
                  (struct implementation){.problem = (problem_name),                                         \
                                          IMPLEMENTATION_FIELDS_OF(REGISTERED(typed, number)),               \
                                          .solve = REGISTERED(solve, number)}))
