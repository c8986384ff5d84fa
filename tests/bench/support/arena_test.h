#pragma once

#include "bench/base/arena.h"
#include "tests/support/test.h"

/* Defines a test whose body has an `arena`. */
#define ARENA_TEST(name)                                                                                     \
    static void name##_in(struct arena *arena);                                                              \
    static bool name##_work(struct arena *arena, const void *context __attribute__((unused)),                \
                            struct error *unset __attribute__((unused)))                                     \
    {                                                                                                        \
        name##_in(arena);                                                                                    \
        return true;                                                                                         \
    }                                                                                                        \
    TEST(name)                                                                                               \
    {                                                                                                        \
        assert_true(arena_run(name##_work, NULL, &(struct error){0}));                                       \
    }                                                                                                        \
    static void name##_in(struct arena *arena)
