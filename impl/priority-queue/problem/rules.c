#include "impl/priority-queue/priority-queue.h"

#include <stdlib.h>

static void fill_and_drain(struct script_draft *draft)
{
    const size_t count = draft->held.size / sizeof(uint64_t);
    script_add_held_by_steps(draft, QUEUE_PUSH);
    for (size_t popped = 0; popped < count; popped++)
        script_step(draft, QUEUE_POP, 0, 0);
}

const struct script_grammar queue_grammar = {
    .verbs = {[QUEUE_PUSH] = {"push", .has_value = true, .growth = 1},
              [QUEUE_POP] = {"pop", .growth = -1},
              [QUEUE_PUSH_AFTER] = {"push-after", .has_value = true, .growth = 1}},
    .complete_list = fill_and_drain};

static const struct queue_operations *operations_of(const struct replay *replay)
{
    return &((const struct queue_implementation *)replay->player->typed)->operations;
}

bool queue_open(struct replay *replay)
{
    const struct script *const script = replay->script;
    bool fits = (replay->container = operations_of(replay)->create()) != NULL;
    for (size_t item = 0; fits && item < script->held_count; item++)
        fits = operations_of(replay)->push(replay->container, script_held(script)[item] ^ script->sign_bit);
    return fits;
}

void queue_close(struct replay *replay)
{
    operations_of(replay)->destroy(replay->container);
}

/* The reference is a heap in its plainest form: numbered from 1, and mended by swaps. */

static void swap(uint64_t *heap, size_t first, size_t second)
{
    const uint64_t key = heap[first];
    heap[first] = heap[second];
    heap[second] = key;
}

static void add(uint64_t *heap, size_t *count, uint64_t key)
{
    heap[++*count] = key;
    for (size_t at = *count; at > 1 && heap[at] < heap[at / 2]; at /= 2)
        swap(heap, at, at / 2);
}

static uint64_t take_least(uint64_t *heap, size_t *count)
{
    swap(heap, 1, (*count)--);
    for (size_t child = 2; child <= *count; child *= 2) {
        child += child < *count && heap[child + 1] < heap[child];
        if (heap[child / 2] <= heap[child])
            break;
        swap(heap, child, child / 2);
    }
    return heap[*count + 1];
}

struct history {
    struct checksum checksum;
    bool fell; /* a key was pushed that is below the last one popped */
};

/* False: out of memory. */
static bool follow(const struct script *script, bool until_fall, struct history *history)
{
    uint64_t *const heap = calloc(script->most_held + 1, sizeof *heap);
    if (!heap)
        return false;
    size_t count = 0;
    for (size_t item = 0; item < script->held_count; item++)
        add(heap, &count, script_held(script)[item] ^ script->sign_bit);
    *history = (struct history){0};
    uint64_t least = 0;
    uint64_t popped = 0;
    for (size_t step = 0; step < script->step_count && !(until_fall && history->fell); step++) {
        const unsigned verb = script_verb(script_codes(script)[step]);
        const uint64_t value = script_values(script)[step];
        if (verb == QUEUE_POP) {
            least = take_least(heap, &count);
            popped = least ^ script->sign_bit;
            history->checksum = checksum_add(history->checksum, popped);
        } else {
            const uint64_t key = (verb == QUEUE_PUSH ? value : popped + value) ^ script->sign_bit;
            history->fell |= key < least;
            add(heap, &count, key);
        }
    }
    free(heap);
    return true;
}

enum outcome queue_reference(const struct task *task, struct buffer *answer)
{
    struct history history;
    return follow(script_of(task->instance), false, &history) ? answer_number(answer, history.checksum.sum)
                                                              : OUT_OF_MEMORY;
}

/* Spares most scripts the reference. After the first pop, only delays that cannot wrap round may be pushed.
 */
static bool plainly_rises(const struct script *script)
{
    uint64_t greatest = 0; /* no key is above it */
    for (size_t item = 0; item < script->held_count; item++)
        greatest |= script_held(script)[item] ^ script->sign_bit;
    bool has_popped = false;
    for (size_t step = 0; step < script->step_count; step++) {
        const unsigned verb = script_verb(script_codes(script)[step]);
        const uint64_t value = script_values(script)[step];
        if (verb == QUEUE_POP)
            has_popped = true;
        else if (!has_popped)
            greatest |= value ^ script->sign_bit;
        else if (verb == QUEUE_PUSH || __builtin_add_overflow(greatest, value, &greatest))
            return false;
    }
    return true;
}

const char *queue_declines(const struct replay *replay)
{
    const struct queue_implementation *const typed = replay->player->typed;
    if (!typed->needs_rising_keys || plainly_rises(replay->script))
        return NULL;
    struct history history;
    if (!follow(replay->script, true, &history))
        return "there is too little memory to tell whether the keys rise";
    return history.fell ? "it cannot take a key that is below the last one popped" : NULL;
}
