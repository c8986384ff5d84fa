/* A trace: the instance of both map problems, and how one is built. */
#pragma once

#include "impl/core/implementation.h"
#include "impl/core/maps/key.h"

BEGIN_C_LINKAGE

enum { MOST_EPISODES = 64 };

enum verb {
    VERB_GET,
    VERB_PUT,
    VERB_COUNT, /* adds 1 to the key's value; a trace has only these, or none */
    VERB_ERASE,
    VERB_NEXT,
    VERB_SCAN, /* its value is the most keys to visit */
    VERB_SUM,  /* from here on, verbs take no key */
    VERB_NEW,  /* begins an episode */
    VERB_START_CLOCK,
    VERBS,
};

/* The steps that one map lives through. A small map is filled or emptied too soon to be timed, so a trace may
 * have several. */
struct episode {
    size_t first;
    size_t timed; /* the steps before this one only set the map up */
    size_t end;
};

struct trace {
    enum key_kind kind;
    size_t step_count;
    size_t episode_count;
    uint64_t operations; /* that are timed; a sum is one for each key that it visits */
    const struct episode *episodes;
    const uint64_t *keys; /* for each step, a word as in keys.h */
    const uint64_t *values;
    const uint8_t *verbs;
    const char *pool;
};

struct trace trace_of(const struct instance *instance);

static inline struct key trace_key(const char *pool, uint64_t word, bool is_string)
{
    const struct key key = {is_string ? key_string(pool, word).bytes : NULL,
                            {is_string ? key_string(pool, word).length : word}};
    return key;
}

/* The answer. */
struct totals {
    uint64_t held;
    uint64_t sum;
};

/* All zeros, with a kind, is an empty trace. After memory runs out it takes no more, and trace_finish fails.
 */
struct trace_builder {
    struct keys keys;
    struct buffer values;
    struct buffer verbs;
    bool failed;
};

/* Copies the key. There may be fewer than MOST_EPISODES of VERB_NEW. */
void trace_add(struct trace_builder *builder, enum verb verb, struct key key, uint64_t value);
/* Adds a verb that takes no key. */
void trace_mark(struct trace_builder *builder, enum verb verb);
/* Fills the empty `instance` and frees the builder. False: out of memory. */
bool trace_finish(struct trace_builder *builder, struct buffer *instance);

END_C_LINKAGE
