/* The problem: its plain reference and its workloads. */
#include "sets.h"

/* Quadratic. Where that is too slow, the structures confirm each other. */
static enum outcome reference(const struct task *task, struct buffer *answer)
{
    const struct operation *operations = task->instance->operations;
    uint64_t sum = 0;
    for (size_t i = 0; i < task->instance->count; i++) {
        bool found = false;
        for (size_t earlier = 0; operations[i].action == LOOK_UP && earlier < i && !found; earlier++)
            found = operations[earlier].action == INSERT && operations[earlier].key == operations[i].key;
        sum += found ? i + 1 : 0;
    }
    return answer_number(answer, sum);
}

/* Half of the look-ups, and one insert in ten, repeat the key of an earlier operation. */
static bool generate(size_t loaded, size_t timed, uint64_t insert_percent, struct random *random,
                     struct buffer *bytes)
{
    const size_t count = loaded + timed;
    struct instance *instance = buffer_extend(bytes, sizeof *instance + count * sizeof(struct operation));
    if (!instance)
        return false;
    *instance = (struct instance){.loaded = loaded, .count = count};
    for (size_t i = 0; i < count; i++) {
        const bool inserts = i < loaded || random_below(random, 100) < insert_percent;
        const uint32_t earlier = (uint32_t)(loaded > 0 && i > loaded ? loaded : i);
        const bool repeats = earlier > 0 && random_below(random, inserts ? 10 : 2) == 0;
        const uint32_t key = repeats ? instance->operations[random_below(random, earlier)].key
                                     : random_between(random, 1, UINT32_MAX);
        instance->operations[i] = (struct operation){inserts ? INSERT : LOOK_UP, key};
    }
    return true;
}

static bool mixed(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return generate(0, recipe->size, recipe->settings[0], random, instance);
}

static bool look_ups(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return generate(recipe->size, recipe->size, 0, random, instance);
}

PROBLEM(.name = "sets", .title = "Integer sets", .item = "operation", .items = "operations",
        .reference = reference, .write_answer = write_number_answer, .max_size = 100000000,
        .baseline = "chaining");
WORKLOAD(.problem = "sets", .name = "mixed", .shape = "inserts and look-ups, from an empty set",
         .exposes = "the cost of growing", .settings = {{"inserts", "percent of the operations", 50, 0, 100}},
         .generate = mixed);
WORKLOAD(.problem = "sets", .name = "look-ups",
         .shape = "as many look-ups as keys, in a set built beforehand",
         .exposes = "cache misses and mispredicted branches", .generate = look_ups);
