#include "impl/priority-queue/priority-queue.h"
#include "gen/draws.h"

#include <math.h>

/* Exponential, with a mean of 2^40. Such a wait has no memory, so a queue of them is already in its steady
 * state, and a new key is as likely to fall at one rank as at another. */
static uint64_t draw_delay(struct random *random)
{
    return (uint64_t)(-log((random_word(random) + 0.5) * 0x1p-32) * 0x1p40);
}

/* `fall` is taken off every delay. */
static void pop_then_push(struct script_draft *draft, size_t count, uint64_t fall, struct random *random)
{
    for (size_t popped = 0; popped < count; popped++)
        script_step(draft, QUEUE_POP, 0, 0);
    for (size_t pushed = 0; pushed < count; pushed++)
        script_step(draft, QUEUE_PUSH_AFTER, 0, draw_delay(random) - fall);
}

/* A lazy queue leaves the work of filling to its first pops, so some are played before the clock starts. It
 * also leaves its largest keys unsorted for long, so as many pops are timed as there are keys. */
static bool in_bursts(size_t size, size_t longest, uint64_t fall, struct random *random,
                      struct buffer *instance)
{
    enum { MOST_POPS = 50000000 };
    struct script_draft draft = {0};
    const uint64_t room_to_fall = fall << 16;
    for (size_t item = 0; item < size; item++)
        script_hold(&draft, room_to_fall + draw_delay(random));
    for (size_t turn = 0; turn < clamped(size / 16, 1, 8192); turn++)
        pop_then_push(&draft, 1, fall, random);
    script_start_clock(&draft);
    for (size_t left = clamped(size, operations_for(1) / 2, MOST_POPS); left > 0;) {
        const size_t count = random_between(random, 1, (uint32_t)clamped(longest, 1, left));
        pop_then_push(&draft, count, fall, random);
        left -= count;
    }
    return script_finish(&queue_grammar, &draft, instance);
}

static bool steady(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return in_bursts(recipe->size, 1, 0, random, instance);
}

/* A delay is below a quarter of its mean 22 times in 100. Those that are not are still exponential. */
static bool rise_and_fall(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return in_bursts(recipe->size, 1, UINT64_C(1) << 38, random, instance);
}

static bool bursts(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return in_bursts(recipe->size, clamped(recipe->size / 2, 1, recipe->settings[0]), 0, random, instance);
}

static bool fill_drain(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct script_draft draft = {0};
    for (size_t item = 0; item < recipe->size; item++)
        script_hold(&draft, draw_key(random));
    queue_grammar.complete_list(&draft);
    return script_finish(&queue_grammar, &draft, instance);
}

static bool edges(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct script_draft draft = {0};
    size_t held = 0;
    for (unsigned phase = 0; phase < 6; phase++) {
        const unsigned style = random_below(random, AWKWARD_STYLES);
        const unsigned pops_in_four = random_below(random, 5);
        const unsigned verb = random_below(random, 4) ? QUEUE_PUSH : QUEUE_PUSH_AFTER;
        for (size_t step = random_between(random, 1, (uint32_t)recipe->size); step > 0; step--) {
            const bool pops = held == recipe->size || (held > 0 && random_below(random, 4) < pops_in_four);
            script_step(&draft, pops ? QUEUE_POP : verb, 0, pops ? 0 : draw_awkward_key(random, style, step));
            held = pops ? held - 1 : held + 1;
        }
    }
    for (size_t left = random_below(random, 4) ? held : 0; left > 0; left--)
        script_step(&draft, QUEUE_POP, 0, 0);
    return script_finish(&queue_grammar, &draft, instance);
}

WORKLOAD(.problem = "priority-queue", .name = "steady", .keys = "integers",
         .shape = "pop the least key and push a later one, as a simulation or Dijkstra's search does",
         .exposes = "a pop's walk from the top of a heap to its bottom", .generate = steady);

WORKLOAD(.problem = "priority-queue", .name = "rise-and-fall", .keys = "integers",
         .shape =
             "as steady, but one new key in five is below the last one popped, as in a best-first search",
         .exposes = "queues that need keys to rise", .generate = rise_and_fall);

WORKLOAD(.problem = "priority-queue", .name = "fill-drain", .keys = "integers",
         .shape = "push random keys, then pop them all", .exposes = "growth, and work that a push puts off",
         .generate = fill_drain);

WORKLOAD(.problem = "priority-queue", .name = "bursts", .keys = "integers",
         .shape = "a run of pops, then as many pushes of later keys",
         .exposes = "queues that count on a push after each pop",
         .settings = {{"burst", "the longest run; at most half of the size", 1000, 1, 100000000}},
         .generate = bursts);

WORKLOAD(.problem = "priority-queue", .name = "edges",
         .shape = "equal, extreme, rising and falling keys; a queue that empties",
         .exposes = "reserved keys, signed comparisons, and code that needs keys to rise",
         .verify_only = true, .generate = edges);
