#include "impl/sort/parts/partition_kernel.h"

static bool VECTOR(push)(struct key_queue *queue, uint64_t word)
{
    size_t index = lanes_rank_in_16(queue->bounds, lanes_all(word));
    if (index == 16)
        index += lanes_rank_in_16(queue->bounds + 16, lanes_all(word));
    struct layer *const layer = &queue->layers[index];
    if (index == queue->depth || layer->count == layer->capacity)
        return push_slowly(queue, index, word);
    layer->words[layer->count++] = word;
    return true;
}

/* Splits the top layer until it is short, and sorts that into the empty front. False: out of memory. */
static bool VECTOR(refill)(struct key_queue *queue)
{
    while (queue->front_count == 0) {
        struct layer *const top = &queue->layers[queue->depth - 1];
        const uint64_t least = queue->depth > 1 ? queue->bounds[queue->depth - 2] : 0;
        if (top->count <= NETWORK_KEYS) {
            if (top->count > 0)
                VECTOR(sort_few)(queue->front, top->words, top->count);
            queue->front_count = top->count;
            top->count = 0;
            queue->bounds[--queue->depth] = UINT64_MAX;
        } else if (least == queue->bounds[queue->depth - 1]) {
            queue->front_count = NETWORK_KEYS;
            top->count -= (uint32_t)NETWORK_KEYS;
            memcpy(queue->front, top->words + top->count, NETWORK_KEYS * sizeof(uint64_t));
        } else {
            /* A pivot at the lower bound would split nothing off, so its equals get a layer of their own. */
            const uint64_t pivot = VECTOR(choose_pivot)(top->words, top->count, &queue->seed);
            if (!split_top(queue, VECTOR(partition)(top->words, top->count, pivot + (pivot == least)), pivot))
                return false;
        }
    }
    return true;
}
