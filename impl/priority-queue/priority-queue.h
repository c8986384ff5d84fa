/* Priority queues: what an implementation sees. The rules are in docs/problems/priority-queue.md. */
#pragma once

#include "impl/core/replay.h"

BEGIN_C_LINKAGE

/* Each implementation defines this in its own way. */
struct key_queue;

struct queue_operations {
    struct key_queue *(*create)(void);                   /* NULL: out of memory */
    bool (*push)(struct key_queue *queue, uint64_t key); /* false: out of memory */
    uint64_t (*pop)(struct key_queue *queue);            /* removes the least key; there is always one */
    void (*destroy)(struct key_queue *queue);
};

struct queue_implementation {
    CONTESTANT_FIELDS;
    struct queue_operations operations;
    bool needs_rising_keys; /* it is skipped where a key is pushed that is below the last one popped */
};

/* The rest plays a script on those operations. */

enum queue_verb { QUEUE_PUSH, QUEUE_POP, QUEUE_PUSH_AFTER };

extern const struct script_grammar queue_grammar;
enum outcome queue_reference(const struct task *task, struct buffer *answer);
bool queue_open(struct replay *replay);
void queue_close(struct replay *replay);
const char *queue_declines(const struct replay *replay);

SPECIALISED bool queue_play(const struct queue_implementation *typed, struct replay *replay, size_t first,
                            size_t end)
{
    struct key_queue *const queue = (struct key_queue *)replay->container;
    const uint64_t *const values = script_values(replay->script);
    const uint32_t *const codes = script_codes(replay->script);
    const uint64_t sign_bit = replay->script->sign_bit;
    struct checksum checksum = replay->checksum;
    uint64_t popped = replay->last_result;
    for (size_t step = first; step < end; step++) {
        if (codes[step] == QUEUE_POP) {
            popped = typed->operations.pop(queue) ^ sign_bit;
            checksum = checksum_add(checksum, popped);
            continue;
        }
        const uint64_t key = values[step] + (codes[step] == QUEUE_PUSH_AFTER ? popped : 0);
        if (!typed->operations.push(queue, key ^ sign_bit))
            return false;
    }
    replay->checksum = checksum;
    replay->last_result = popped;
    return true;
}

END_C_LINKAGE

#define PRIORITY_QUEUE_IMPLEMENTATION(...)                                                                   \
    REGISTER_PLAYER(__COUNTER__, "priority-queue", queue, NULL, queue_declines, __VA_ARGS__)

#ifdef __cplusplus
#include <new>

/* The operations of a class with push, pop and top, whose top is its least key. */
template <typename Queue>
constexpr queue_operations queue_operations_of = {
    []() { return reinterpret_cast<key_queue *>(new (std::nothrow) Queue); },
    [](key_queue *queue, uint64_t key) {
        try {
            reinterpret_cast<Queue *>(queue)->push(key);
            return true;
        } catch (const std::bad_alloc &) {
            return false;
        }
    },
    [](key_queue *queue) -> uint64_t {
        const uint64_t least = reinterpret_cast<Queue *>(queue)->top();
        reinterpret_cast<Queue *>(queue)->pop();
        return least;
    },
    [](key_queue *queue) { delete reinterpret_cast<Queue *>(queue); }};
#endif
