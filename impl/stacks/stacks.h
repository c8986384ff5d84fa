/* Supply Stacks: what an implementation sees. The rules are in docs/problems/stacks.md. */
#pragma once

#include "impl/core/implementation.h"

BEGIN_C_LINKAGE

enum { MOST_STACKS = 65535, MOST_CRATES = 1000000000, MOST_MOVES = 100000000 };

/* The top of a stack that ends empty. */
enum { NO_CRATE = '_' };

enum crane {
    CRANE_9000, /* lifts one crate at a time, so the crates land reversed */
    CRANE_9001, /* lifts them all at once, so they keep their order */
};

/* Stacks are numbered from 0. The source always holds `count` crates, but `count` may be 0, and `from` may
 * equal `to`: neither changes anything. */
struct move {
    uint32_t count;
    uint16_t from;
    uint16_t to;
};

struct stacks {
    size_t count; /* at least 1 */
    size_t crate_count;
    size_t move_count;
    const char *crates;     /* stack after stack, each from the bottom up */
    const uint32_t *floors; /* stack s is crates[floors[s]] to crates[floors[s + 1] - 1] */
    const struct move *moves;
};

/* Before the first move. */
static inline uint32_t stacks_height(const struct stacks *stacks, size_t stack)
{
    return stacks->floors[stack + 1] - stacks->floors[stack];
}

/* Before the first move, with `depth` crates above it; NO_CRATE if the stack is not that tall. */
static inline char crate_at_depth(const struct stacks *stacks, size_t stack, uint32_t depth)
{
    if (depth >= stacks_height(stacks, stack))
        return NO_CRATE;
    return stacks->crates[stacks->floors[stack + 1] - 1 - depth];
}

/* Writes the final top of each stack to `tops`, which has room for stacks->count. */
typedef enum outcome stacks_solver(const struct stacks *stacks, enum crane crane, char *tops);

struct stacks_implementation {
    IMPLEMENTATION_FIELDS;
    stacks_solver *solve;
};

struct stacks stacks_of(const struct instance *instance);
enum outcome stacks_answer(stacks_solver *solve, const struct task *task, struct buffer *answer);

END_C_LINKAGE

#define STACKS_IMPLEMENTATION(...)                                                                           \
    TYPED_IMPLEMENTATION("stacks", struct stacks_implementation, stacks_answer, __VA_ARGS__)
