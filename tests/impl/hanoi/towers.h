/* Towers and plans for the tests of Strange Hanoi. */
#pragma once

#include "impl/core/registry.h"
#include "impl/hanoi/hanoi.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

static inline const struct problem *hanoi_problem(void)
{
    return registry_problem("hanoi");
}

/* The length of the implementation's plan, which must be valid. */
static inline uint64_t moves_of(const char *name, const struct buffer *instance)
{
    struct buffer answer = {0};
    const struct task task = {.instance = instance->data};
    assert_int_equal(implementation_solve(registry_implementation("hanoi", name), task.instance, 0, &answer),
                     SOLVED);
    uint64_t moves = 0;
    struct error error;
    if (!hanoi_problem()->check(&task, &answer, &moves, &error))
        fail_msg("%s: %s", name, error.message);
    buffer_free(&answer);
    return moves;
}

/* Over the seeds 0..seeds-1, rounded up. */
static inline uint64_t mean_moves(const char *name, const char *workload, size_t disks, unsigned seeds)
{
    uint64_t total = 0;
    for (unsigned seed = 0; seed < seeds; seed++) {
        struct buffer instance = generated(hanoi_problem(), workload, disks, seed);
        total += moves_of(name, &instance);
        buffer_free(&instance);
    }
    return (total + seeds - 1) / seeds;
}
