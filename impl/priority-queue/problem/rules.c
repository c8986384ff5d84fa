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

enum outcome queue_reference(const struct task *task, struct buffer *answer)
{
    const struct script *const script = script_of(task->instance);
    uint64_t *const heap = calloc(script->most_held + 1, sizeof *heap);
    if (!heap)
        return OUT_OF_MEMORY;
    size_t count = 0;
    for (size_t item = 0; item < script->held_count; item++)
        add(heap, &count, script_held(script)[item] ^ script->sign_bit);
    struct checksum checksum = {0};
    uint64_t popped = 0;
    for (size_t step = 0; step < script->step_count; step++) {
        const unsigned verb = script_verb(script_codes(script)[step]);
        const uint64_t value = script_values(script)[step];
        if (verb == QUEUE_POP) {
            popped = take_least(heap, &count) ^ script->sign_bit;
            checksum = checksum_add(checksum, popped);
        } else {
            add(heap, &count, (verb == QUEUE_PUSH ? value : popped + value) ^ script->sign_bit);
        }
    }
    free(heap);
    return answer_number(answer, checksum.sum);
}
