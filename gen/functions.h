/* What RACE, in cranebench.h, expands to: the problem `functions`, whose instance is any bytes. */
#pragma once

#include "impl/core/implementation.h"

#include <string.h>

BEGIN_C_LINKAGE

enum function_kind { FUNCTION_UNKNOWN, FUNCTION_INTEGER, FUNCTION_REAL, FUNCTION_FILLING, FUNCTION_IN_PLACE };

struct raced_function {
    const char *name;
    enum outcome (*solve)(const struct task *task, struct buffer *answer);
};

struct raced_functions {
    const struct raced_function *functions; /* the first is the baseline and the reference */
    size_t count;
    enum function_kind kind;
    int item; /* for FUNCTION_IN_PLACE: an item's bytes, negated if it is signed */
    const char *compiler;
};

enum { MOST_RACED_FUNCTIONS = 16 };

/* Registers the problem, its workloads and an implementation for each function. Called once. */
void functions_register(const struct raced_functions *functions);

/* Whether `out` is a right output for `in`. For functions that work in place, both sizes count items. */
typedef bool function_check(const void *in, size_t size, const void *out, size_t out_size);

/* Has the check judge every output, in place of the first function. */
void functions_check_with(function_check *users_check);

/* The instance. Its bytes follow it, at any alignment that a check chooses. */
struct __attribute__((packed)) function_input {
    uint64_t size;
    uint64_t unused; /* so that the bytes of a timed input are aligned as malloc's are */
};

/* Wide enough to tell -1 from UINT64_MAX. */
__extension__ typedef __int128 function_integer;

static inline size_t function_size(const struct task *task)
{
    return (size_t)((const struct function_input *)task->instance)->size;
}

static inline const void *function_bytes(const struct task *task)
{
    return (const struct function_input *)task->instance + 1;
}

/* These are inline because they are timed: on a few bytes, a call costs as much as the function. */
static inline enum outcome function_answer(struct buffer *answer, const void *value, size_t size)
{
    if (answer->capacity < size && !buffer_reserve(answer, size))
        return OUT_OF_MEMORY;
    memcpy(answer->data, value, size);
    answer->size = size;
    return SOLVED;
}

static inline enum outcome function_answer_integer(struct buffer *answer, function_integer value)
{
    return function_answer(answer, &value, sizeof value);
}

static inline enum outcome function_answer_real(struct buffer *answer, double value)
{
    return function_answer(answer, &value, sizeof value);
}

/* How much a function may write to its output. */
static inline size_t function_room(const struct task *task)
{
    return 8 * function_size(task) + 256;
}

/* What a function writes to: its output, or its copy of the input. It is made and collected off the clock. */
struct function_target {
    size_t size;
    void *bytes;
};

static inline void *function_output(const struct task *task)
{
    return ((const struct function_target *)task->prepared)->bytes;
}

static inline enum outcome function_filled(const struct task *task, size_t size)
{
    ((struct function_target *)task->prepared)->size = size;
    return size <= function_room(task) ? SOLVED : LENGTH_PAST_ROOM;
}

END_C_LINKAGE
