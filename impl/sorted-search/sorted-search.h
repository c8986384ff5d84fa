/* Searching sorted keys: what an implementation sees. The rules are in docs/problems/sorted-search.md. */
#pragma once

#include "impl/core/replay.h"

BEGIN_C_LINKAGE

/* What an implementation's `build` makes. Each file that needs it defines it in its own way. */
struct layout;

struct sorted_keys {
    const uint64_t *keys;  /* ascending, perhaps with repeats; NULL if there is a layout */
    size_t count;          /* at least 1 */
    struct layout *layout; /* NULL without `build` */
};

struct search_implementation {
    CONTESTANT_FIELDS;
    /* How many keys are below `key`. */
    size_t (*rank)(const struct sorted_keys *sorted, uint64_t key);
    /* Optional, and timed apart. It copies what it needs of the keys. NULL: out of memory. */
    struct layout *(*build)(const uint64_t *keys, size_t count);
    void (*destroy)(struct layout *layout); /* default: free */
};

/* The rest plays a script on those operations. */

enum search_verb { SEARCH_FIND };
enum search_mode { SEARCH_CHAINED = 1 };

extern const struct script_grammar search_grammar;
enum outcome search_reference(const struct task *task, struct buffer *answer);
bool search_open(struct replay *replay);
void search_close(struct replay *replay);

SPECIALISED bool search_play(const struct search_implementation *typed, struct replay *replay, size_t first,
                             size_t end)
{
    const struct sorted_keys sorted = {typed->build ? NULL : (const uint64_t *)replay->container,
                                       replay->script->held_count,
                                       typed->build ? (struct layout *)replay->container : NULL};
    const uint64_t *const values = script_values(replay->script);
    const uint64_t sign_bit = replay->script->sign_bit;
    struct checksum checksum = replay->checksum;
    if (replay->script->modes & SEARCH_CHAINED) {
        uint64_t rank = replay->last_result;
        for (size_t step = first; step < end; step++) {
            rank = typed->rank(&sorted, values[step] ^ sign_bit ^ rank);
            checksum = checksum_add(checksum, rank);
        }
        replay->last_result = rank;
    } else {
        for (size_t step = first; step < end; step++)
            checksum = checksum_add(checksum, typed->rank(&sorted, values[step] ^ sign_bit));
    }
    replay->checksum = checksum;
    return true;
}

END_C_LINKAGE

#define SORTED_SEARCH_IMPLEMENTATION(...)                                                                    \
    REGISTER_PLAYER(__COUNTER__, "sorted-search", search, NULL, NULL, __VA_ARGS__)
