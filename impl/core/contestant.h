/* Registers an implementation whose author writes only the operations: its problem supplies the rest. */
#pragma once

#include "impl/core/implementation.h"

#define CONTESTANT_FIELDS                                                                                    \
    IMPLEMENTATION_FIELDS;                                                                                   \
    struct library library;                                                                                  \
    const char *traits

/* Compiled into each caller, so that its constant arguments cost nothing. It cannot recurse. */
#define SPECIALISED static inline __attribute__((always_inline))

/* REGISTERED(typed, number) begins with CONTESTANT_FIELDS. The hooks are FAMILY_prepare, FAMILY_solve and so
 * on; those that are given nothing prepared get `context` first. */
#define REGISTER_CONTESTANT(number, problem_name, family, context)                                           \
    REGISTER_COLLECTING(number, problem_name, family, context, NULL)

/* The same, for a family that has a `collect` hook. */
#define REGISTER_COLLECTING(number, problem_name, family, context, collect_hook)                             \
    static enum outcome REGISTERED(prepare, number)(const struct task *task, struct prepared **prepared)     \
    {                                                                                                        \
        return family##_prepare(context, task, prepared);                                                    \
    }                                                                                                        \
    static const char *REGISTERED(declines, number)(const struct task *task)                                 \
    {                                                                                                        \
        return family##_declines(context, task);                                                             \
    }                                                                                                        \
    static enum outcome REGISTERED(inspect, number)(const struct task *task, struct inspection *inspection)  \
    {                                                                                                        \
        return family##_inspect(context, task, inspection);                                                  \
    }                                                                                                        \
    static struct implementation REGISTERED(descriptor, number);                                             \
    REGISTER(REGISTERED_IMPLEMENTATION, number,                                                              \
             (REGISTERED(descriptor, number) =                                                               \
                  (struct implementation){.problem = (problem_name),                                         \
                                          IMPLEMENTATION_FIELDS_OF(REGISTERED(typed, number)),               \
                                          .solve = family##_solve,                                           \
                                          .prepare = REGISTERED(prepare, number),                            \
                                          .release = family##_release,                                       \
                                          .library = REGISTERED(typed, number).library,                      \
                                          .traits = REGISTERED(typed, number).traits,                        \
                                          .declines = REGISTERED(declines, number),                          \
                                          .inspect = REGISTERED(inspect, number),                            \
                                          .collect = (collect_hook)}))

/* How a container problem wants to be raced: fields for PROBLEM. */
#define CONTAINER_SIZES                                                                                      \
    .quick_sizes = {100, 1000, 10000}, .smallest_size = 100, .default_size = 100000, .survey_size = 500000,  \
    .full_size = 10000000, .max_size = 100000000, .advises_libraries = true
