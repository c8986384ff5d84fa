#include "impl/sequence/sequence.h"
#include "gen/draws.h"

/* Each shape adds the steps to a draft that holds `size` items. Those that edit take an item and then add
 * one. */
typedef void shape(struct script_draft *draft, size_t size, struct random *random);

static void append(struct script_draft *draft, size_t size, struct random *random)
{
    (void)size, (void)random;
    script_add_held_by_steps(draft, SEQUENCE_APPEND);
}

/* An array takes linear time for each turn, so they are few. */
static void queue(struct script_draft *draft, size_t size, struct random *random)
{
    for (size_t turn = 0; turn < clamped(size / 2, 2048, 8192); turn++) {
        script_step(draft, SEQUENCE_TAKE_FIRST, 0, 0);
        script_step(draft, SEQUENCE_APPEND, 0, random_word(random));
    }
}

static void scan(struct script_draft *draft, size_t size, struct random *random)
{
    (void)random;
    for (size_t visited = 0; visited < operations_for(size); visited += size)
        script_step(draft, SEQUENCE_SCAN, 0, 0);
}

static void scan_scattered(struct script_draft *draft, size_t size, struct random *random)
{
    draft->modes |= SEQUENCE_SCATTERED;
    scan(draft, size, random);
}

/* Every design takes linear time for each of these steps, so a long sequence gets fewer of them. */
static void insert(struct script_draft *draft, size_t size, struct random *random)
{
    for (size_t turn = 0; turn < clamped(1000000 / size, 64, 2048); turn++) {
        script_step(draft, SEQUENCE_TAKE, random_below(random, (uint32_t)size), 0);
        const size_t index = random_below(random, (uint32_t)size);
        script_step(draft, SEQUENCE_INSERT, index, random_word(random));
    }
}

enum { LONGEST_MOVE = 8 };

static size_t moved(size_t cursor, size_t size, struct random *random)
{
    return clamped(cursor + random_between(random, 0, 2 * LONGEST_MOVE), LONGEST_MOVE,
                   LONGEST_MOVE + size - 1) -
           LONGEST_MOVE;
}

/* The first turn takes the cursor to the middle, before the clock starts. */
static void cursor(struct script_draft *draft, size_t size, struct random *random)
{
    size_t index = size / 2;
    for (size_t turn = 0; turn <= 2048; turn++) {
        script_step(draft, SEQUENCE_TAKE, index = moved(index, size, random), 0);
        index = moved(index, size, random);
        script_step(draft, SEQUENCE_INSERT, index, random_word(random));
        if (turn == 0)
            script_start_clock(draft);
    }
}

static bool generate(shape *add_steps, uint64_t modes, size_t size, struct random *random,
                     struct buffer *instance)
{
    struct script_draft draft = {.modes = modes};
    for (size_t item = 0; item < size; item++)
        script_hold(&draft, random_word(random));
    add_steps(&draft, size, random);
    return script_finish(&sequence_grammar, &draft, instance);
}

#define IN_MODE(function, add_steps, modes, ...)                                                             \
    static bool function(const struct recipe *recipe, struct random *random, struct buffer *instance)        \
    {                                                                                                        \
        return generate(add_steps, modes, recipe->size, random, instance);                                   \
    }                                                                                                        \
    WORKLOAD(.problem = "sequence", .generate = (function), __VA_ARGS__)

#define IN_BOTH_SIZES(add_steps, word, steps, finding)                                                       \
    IN_MODE(add_steps##_narrow, add_steps, 0, .name = (word), .keys = "integers",                            \
            .shape = steps "; 8-byte items", .exposes = (finding));                                          \
    IN_MODE(add_steps##_wide, add_steps, SEQUENCE_WIDE, .name = word "-wide", .keys = "records",             \
            .shape = steps "; 128-byte items", .exposes = (finding))

IN_BOTH_SIZES(append, "append", "append to an empty sequence", "the cost of growing");
IN_BOTH_SIZES(queue, "queue", "take the first item and append one", "designs with only one cheap end");
IN_BOTH_SIZES(scan, "scan", "read every item of a fresh sequence", "a list's best case: nodes in order");
IN_BOTH_SIZES(scan_scattered, "scan-scattered", "read every item, after churn", "a cache miss for each node");
IN_BOTH_SIZES(insert, "insert", "take and insert at random indices",
              "walking to a place against moving items");
IN_BOTH_SIZES(cursor, "cursor", "take and insert up to 8 places from the last edit",
              "designs that cannot remember a place");

static bool edges(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    struct script_draft draft = {.modes = random_below(random, 4)};
    const unsigned style = random_below(random, AWKWARD_STYLES);
    const unsigned adds_in_four = random_between(random, 1, 3);
    size_t held = random_below(random, 2) ? random_below(random, (uint32_t)recipe->size) : 0;
    for (size_t item = 0; item < held; item++)
        script_hold(&draft, draw_awkward_key(random, style, item));
    size_t index = 0;
    for (size_t step = random_between(random, 1, 3 * (uint32_t)recipe->size); step > 0; step--) {
        const bool adds = held == 0 || (held < recipe->size && random_below(random, 4) < adds_in_four);
        const bool at_end = random_below(random, 3) == 0;
        const size_t last = adds ? held++ : --held;
        const size_t near = moved(index, last + 1, random);
        const size_t places[] = {0, last, near, random_between(random, 0, (uint32_t)last)};
        index = at_end ? index : places[random_below(random, 4)];
        if (adds)
            script_step(&draft, at_end ? SEQUENCE_APPEND : SEQUENCE_INSERT, at_end ? 0 : index,
                        draw_awkward_key(random, style, step));
        else
            script_step(&draft, at_end ? SEQUENCE_TAKE_FIRST : SEQUENCE_TAKE, at_end ? 0 : index, 0);
        if (held > 0 && random_below(random, 64) == 0)
            script_step(&draft, SEQUENCE_SCAN, 0, 0);
    }
    return script_finish(&sequence_grammar, &draft, instance);
}

WORKLOAD(.problem = "sequence", .name = "edges", .shape = "every step in turn, at the ends and in the middle",
         .exposes = "stale cursors, wrapping round, and a sequence that empties", .verify_only = true,
         .generate = edges);
