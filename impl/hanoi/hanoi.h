/* Strange Hanoi: sort the disks of peg 1 onto peg 3. This header is all that an implementation needs. */
#pragma once

#include "impl/core/implementation.h"

BEGIN_C_LINKAGE

enum { HANOI_MOST_DISKS = 10000000, HANOI_MOST_MOVES = 1000000000 };

/* The pegs are numbered as in the answer's text. */
enum { START_PEG = 1, SPARE_PEG = 2, GOAL_PEG = 3, PEG_SLOTS = 4 };

struct hanoi {
    uint32_t disks;   /* at least 1 */
    uint32_t radii[]; /* from the bottom up; each in 1..disks, and they may repeat */
};

/* The peg that is neither of two different pegs. */
static inline unsigned third_peg(unsigned first, unsigned second)
{
    return first ^ second;
}

/* A peg that is neither of two, which may be the same. */
static inline unsigned spare_peg(unsigned first, unsigned second)
{
    return first != second ? third_peg(first, second) : first % 3 + 1;
}

/* A move is one byte, which reads in hexadecimal as its two pegs. */
static inline uint8_t move_of(unsigned from, unsigned to)
{
    return (uint8_t)(from << 4 | to);
}

static inline unsigned move_from(uint8_t move)
{
    return (unsigned)move >> 4;
}

static inline unsigned move_to(uint8_t move)
{
    return move & 0xFU;
}

/* The moves so far. They lie in the harness's answer buffer, so they do not count as a solver's memory. */
struct plan {
    uint8_t *moves;
    size_t length;
    size_t room;          /* the length that it can reach without growing */
    enum outcome outcome; /* SOLVED until it fails to grow */
    struct buffer *buffer;
};

/* This many bytes past a plan's room may be written, so that short runs of moves can be stored whole. */
enum { PLAN_SLACK = 32 };

/* Makes room for `count` more moves, or sets the plan's outcome and returns false. */
bool plan_grow(struct plan *plan, size_t count);

/* Adds `count` moves for the caller to fill in. NULL: the plan cannot grow. */
static inline uint8_t *plan_extend(struct plan *plan, size_t count)
{
    if (count > plan->room - plan->length && !plan_grow(plan, count))
        return NULL;
    plan->length += count;
    return plan->moves + plan->length - count;
}

/* Adds one move. False: the plan cannot grow. The harness then reports why, whatever `solve` returns. */
static inline bool plan_move(struct plan *plan, unsigned from, unsigned to)
{
    if (plan->length == plan->room && !plan_grow(plan, 1))
        return false;
    plan->moves[plan->length++] = move_of(from, to);
    return true;
}

typedef enum outcome hanoi_solver(const struct hanoi *hanoi, struct plan *plan);

struct hanoi_implementation {
    IMPLEMENTATION_FIELDS;
    hanoi_solver *solve;
};

static inline const struct hanoi *hanoi_of(const struct instance *instance)
{
    return (const struct hanoi *)instance;
}

/* Fills the empty `instance` with a tower whose radii the caller sets. NULL: out of memory. */
struct hanoi *hanoi_create(struct buffer *instance, size_t disks);

/* Runs `solve` on a plan that grows in `answer`. */
enum outcome hanoi_solve(hanoi_solver *solve, const struct task *task, struct buffer *answer);

END_C_LINKAGE

#define HANOI_IMPLEMENTATION(...)                                                                            \
    TYPED_IMPLEMENTATION("hanoi", struct hanoi_implementation, hanoi_solve, __VA_ARGS__)
