/* A quickheap in vectors: a quicksort that is carried only as far as the next pop needs.
 *
 * The keys lie unsorted in a stack of layers, with a pivot between each two, and each layer is about half of
 * the one below. A push compares its key with all the pivots at once and appends it to a layer. The least few
 * keys are kept sorted in a front, and when that runs out, the top layer is partitioned until it is short. So
 * a key is moved about log n times, as in a heap, but eight at a time and in order through memory. The price
 * is that a rare pop partitions half of the queue.
 *
 * It stores each key's complement, called a word, so that the next to leave is at the end of an array.
 */
#include "impl/priority-queue/priority-queue.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LAYERS = 32, FRONT_WORDS = 160, SHORT_WALK = 8 };

struct layer {
    uint64_t *words;
    uint32_t count;
    uint32_t capacity;
};

/* Layer i's words lie from bounds[i - 1] to bounds[i], and the front's from the last bound up. */
struct key_queue {
    _Alignas(64) uint64_t bounds[MOST_LAYERS]; /* UINT64_MAX from `depth` on */
    uint64_t front[FRONT_WORDS];               /* ascending */
    struct layer layers[MOST_LAYERS + 1];      /* those from `depth` on are empty, and keep their memory */
    size_t front_count;
    size_t depth;
    size_t most_words;
    uint64_t seed;
    bool (*push)(struct key_queue *queue, uint64_t word);
};

static bool resize(struct layer *layer, size_t capacity)
{
    uint64_t *const words = realloc(layer->words, capacity * sizeof *words);
    if (words)
        *layer = (struct layer){words, layer->count, (uint32_t)capacity};
    return words != NULL;
}

static size_t capacity_for(size_t count)
{
    return count + count / 4 + 16;
}

/* A layer that is split keeps its memory, since it is likely to fill again. So that this cannot add up, all
 * give back what they do not need before the queue would take twice the room of the most words it has held.
 */
static bool reserve(struct key_queue *queue, struct layer *layer, size_t added)
{
    if (layer->count + added <= layer->capacity)
        return true;
    const size_t capacity = capacity_for(layer->count + added);
    size_t words = FRONT_WORDS;
    size_t room = capacity - layer->capacity;
    for (size_t index = 0; index < MOST_LAYERS; index++) {
        words += queue->layers[index].count;
        room += queue->layers[index].capacity;
    }
    queue->most_words = words > queue->most_words ? words : queue->most_words;
    for (struct layer *each = queue->layers;
         room > 2 * queue->most_words && each < queue->layers + MOST_LAYERS; each++)
        if (each != layer && each->capacity > capacity_for(each->count))
            resize(each, capacity_for(each->count));
    return resize(layer, capacity);
}

/* The room must be reserved. */
static void append(struct layer *layer, const uint64_t *words, size_t count)
{
    if (count > 0)
        memcpy(layer->words + layer->count, words, count * sizeof *words);
    layer->count += (uint32_t)count;
}

/* The neighbours that are smallest beside all above them: the pops that reach them pay for splitting them
 * again. The top layer is never one of them. */
static size_t cheapest_pair(const struct layer *layers)
{
    size_t cheapest = 0;
    double least_cost = 0;
    double above = FRONT_WORDS;
    for (size_t lower = MOST_LAYERS - 2; lower-- > 0;) {
        const double cost = (layers[lower].count + layers[lower + 1].count) / above;
        if (lower == MOST_LAYERS - 3 || cost < least_cost) {
            cheapest = lower;
            least_cost = cost;
        }
        above += layers[lower + 1].count;
    }
    return cheapest;
}

/* Falling keys add layers without end, so at the limit two are merged. */
static bool make_room_for_layer(struct key_queue *queue)
{
    if (queue->depth < MOST_LAYERS)
        return true;
    const size_t lower = cheapest_pair(queue->layers);
    struct layer *const pair = &queue->layers[lower];
    const bool larger = pair[1].count > pair[0].count;
    if (!reserve(queue, &pair[larger], pair[!larger].count))
        return false;
    append(&pair[larger], pair[!larger].words, pair[!larger].count);
    free(pair[!larger].words);
    pair[1] = pair[larger];
    const size_t moved = --queue->depth - lower;
    memmove(pair, pair + 1, (moved + 1) * sizeof *pair);
    memmove(&queue->bounds[lower], &queue->bounds[lower + 1], moved * sizeof(uint64_t));
    queue->bounds[queue->depth] = UINT64_MAX;
    return true;
}

/* The top layer keeps its first `kept` words, which are at most `pivot`; the rest become a new layer. */
static bool split_top(struct key_queue *queue, size_t kept, uint64_t pivot)
{
    if (!make_room_for_layer(queue))
        return false;
    struct layer *const top = &queue->layers[queue->depth - 1];
    if (!reserve(queue, top + 1, top->count - kept))
        return false;
    append(top + 1, top->words + kept, top->count - kept);
    top->count = (uint32_t)kept;
    queue->bounds[queue->depth] = queue->bounds[queue->depth - 1];
    queue->bounds[queue->depth++ - 1] = pivot;
    return true;
}

static inline void insert_in_front(struct key_queue *queue, uint64_t word)
{
    size_t place = queue->front_count++;
    for (; place > 0 && queue->front[place - 1] > word; place--)
        queue->front[place] = queue->front[place - 1];
    queue->front[place] = word;
}

/* For a full layer, or the front. A front that fills up becomes a layer. */
__attribute__((noinline)) static bool push_slowly(struct key_queue *queue, size_t index, uint64_t word)
{
    /* Rising keys would each walk past the whole front, so they are given a layer just under it. */
    if (index == queue->depth && index < MOST_LAYERS && queue->front_count > SHORT_WALK &&
        word < queue->front[0])
        queue->bounds[queue->depth++] = queue->front[0];
    if (index < queue->depth) {
        if (!reserve(queue, &queue->layers[index], 1))
            return false;
        append(&queue->layers[index], &word, 1);
        return true;
    }
    insert_in_front(queue, word);
    if (queue->front_count < FRONT_WORDS)
        return true;
    if (!make_room_for_layer(queue) || !reserve(queue, &queue->layers[queue->depth], FRONT_WORDS))
        return false;
    append(&queue->layers[queue->depth], queue->front, FRONT_WORDS);
    queue->bounds[queue->depth++] = queue->front[FRONT_WORDS - 1];
    queue->front_count = 0;
    return true;
}

#define VECTOR_KERNEL "impl/priority-queue/parts/quickheap_kernel.h"
#include "impl/core/vector.h"

static struct key_queue *create(void)
{
    struct key_queue *const queue = aligned_alloc(_Alignof(struct key_queue), sizeof *queue);
    if (queue) {
        *queue = (struct key_queue){.push = VECTOR_CHOOSE(push)};
        memset(queue->bounds, 0xFF, sizeof queue->bounds);
    }
    return queue;
}

/* A queue of a few keys is only its front, and has no pivots to compare with. */
static inline bool push(struct key_queue *queue, uint64_t key)
{
    if (queue->depth > 0 || queue->front_count > SHORT_WALK)
        return queue->push(queue, ~key);
    insert_in_front(queue, ~key);
    return true;
}

/* A pop cannot fail, so without the memory to split the top layer it searches that. */
static uint64_t take_greatest(struct layer *layer)
{
    uint64_t *greatest = layer->words;
    for (uint64_t *at = layer->words; at < layer->words + layer->count; at++)
        greatest = *at > *greatest ? at : greatest;
    const uint64_t word = *greatest;
    *greatest = layer->words[--layer->count];
    return word;
}

static inline uint64_t pop(struct key_queue *queue)
{
    if (queue->front_count == 0 && !VECTOR_CHOOSE(refill)(queue))
        return ~take_greatest(&queue->layers[queue->depth - 1]);
    return ~queue->front[--queue->front_count];
}

static void destroy(struct key_queue *queue)
{
    for (size_t index = 0; index < MOST_LAYERS; index++)
        free(queue->layers[index].words);
    free(queue);
}

PRIORITY_QUEUE_IMPLEMENTATION(.name = "quickheap",
                              .idea = "unsorted layers between pivots, partitioned in vectors",
                              .cost = "O(log n), amortised and expected", .tuned = true,
                              .operations = {create, push, pop, destroy});
