/* A script: the integers that a container holds at first, and the steps that are then played on it.
 *
 * It is the instance of each problem whose steps a grammar can describe. As text:
 *
 *     mode WORD                    any of the grammar's modes
 *     VALUE                        a line for each item held at first
 *     VERB [INDEX] [VALUE]         a line for each step
 *     start                        optional: the steps above it are played before the clock starts
 */
#pragma once

#include "impl/core/contestant.h"
#include "impl/core/problem.h"

BEGIN_C_LINKAGE

enum { SCRIPT_VERB_BITS = 3, SCRIPT_VERBS = 1 << SCRIPT_VERB_BITS, SCRIPT_MODES = 2 };

struct script {
    size_t held_count;
    size_t step_count;
    size_t untimed_steps;
    size_t most_held;
    size_t fullest_step; /* after this many steps, most_held items are held */
    uint64_t operations; /* timed */
    uint64_t sign_bit;   /* flipping it makes a value sort as an unsigned one: 0 unless values are signed */
    uint64_t modes;      /* a bit for each of the grammar's */
};

/* The arrays follow the struct. */
static inline const uint64_t *script_held(const struct script *script)
{
    return (const uint64_t *)(script + 1);
}

static inline const uint64_t *script_values(const struct script *script)
{
    return script_held(script) + script->held_count;
}

/* A code is a step's index above the bits of its verb. */
static inline const uint32_t *script_codes(const struct script *script)
{
    return (const uint32_t *)(script_values(script) + script->step_count);
}

static inline unsigned script_verb(uint32_t code)
{
    return code % SCRIPT_VERBS;
}

static inline size_t script_index(uint32_t code)
{
    return code >> SCRIPT_VERB_BITS;
}

static inline const struct script *script_of(const struct instance *instance)
{
    return (const struct script *)instance;
}

/* The answer is `sum`. It adds up the running total after each result, so their order matters. */
struct checksum {
    uint64_t total;
    uint64_t sum;
};

static inline struct checksum checksum_add(struct checksum checksum, uint64_t result)
{
    checksum.total += result;
    checksum.sum += checksum.total;
    return checksum;
}

struct script_verb {
    const char *word;
    bool has_index;
    bool has_value;
    int growth;      /* in items held; a verb that adds none needs one to be there */
    bool visits_all; /* it counts as an operation for each item */
};

/* A script being written. All zeros is an empty one. */
struct script_draft {
    uint64_t modes;
    uint64_t sign_bit;
    size_t untimed_steps;
    struct buffer held;
    struct buffer values;
    struct buffer codes;
    bool out_of_memory;
};

struct script_grammar {
    struct script_verb verbs[SCRIPT_VERBS];
    const char *modes[SCRIPT_MODES];
    /* Gives steps to a draft that was read as a bare list. */
    void (*complete_list)(struct script_draft *draft);
    bool sorts_held; /* the reader puts the items held at first in order */
};

void script_hold(struct script_draft *draft, uint64_t value);
void script_step(struct script_draft *draft, unsigned verb, size_t index, uint64_t value);
/* The steps so far are untimed. */
void script_start_clock(struct script_draft *draft);
/* For `complete_list`: each item held becomes a step that adds it. */
void script_add_held_by_steps(struct script_draft *draft, unsigned verb);
/* Frees the draft. False: out of memory. */
bool script_finish(const struct script_grammar *grammar, struct script_draft *draft, struct buffer *instance);
void script_abandon(struct script_draft *draft);

/* Whether a step can be played when `held` items are held. */
bool script_allows(const struct script_grammar *grammar, uint32_t code, size_t held);

/* A problem's hooks. */
size_t script_size(const struct instance *instance);
uint64_t script_operations(const struct instance *instance);
bool script_read(const struct script_grammar *grammar, struct text text, struct buffer *instance,
                 struct error *error);
void script_write(const struct script_grammar *grammar, const struct instance *instance, FILE *stream);
bool script_read_answer(struct text *text, const struct task *task, struct buffer *answer,
                        struct error *error);
bool script_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                        struct buffer *answer, struct error *error);
enum shrink_step script_shrink(const struct script_grammar *grammar, const struct instance *instance,
                               size_t step, struct buffer *candidate);

END_C_LINKAGE

/* Registers a problem whose instances are scripts in `grammar`. */
#define SCRIPT_PROBLEM(grammar, ...)                                                                         \
    static bool read_script(struct text text, struct buffer *instance, struct error *error)                  \
    {                                                                                                        \
        return script_read(&(grammar), text, instance, error);                                               \
    }                                                                                                        \
    static void write_script(const struct instance *instance, FILE *stream)                                  \
    {                                                                                                        \
        script_write(&(grammar), instance, stream);                                                          \
    }                                                                                                        \
    static enum shrink_step shrink_script(const struct instance *instance, size_t step, struct buffer *made) \
    {                                                                                                        \
        return script_shrink(&(grammar), instance, step, made);                                              \
    }                                                                                                        \
    PROBLEM(__VA_ARGS__, CONTAINER_SIZES, .size_of = script_size, .operations = script_operations,           \
            .read = read_script, .write = write_script, .read_answer = script_read_answer,                   \
            .find_answer = script_find_answer, .write_answer = write_number_answer, .shrink = shrink_script)
