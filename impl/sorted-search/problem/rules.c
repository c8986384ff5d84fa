#include "impl/sorted-search/sorted-search.h"

#include "gen/random.h"

#include <stdlib.h>

/* A file of keys is often in order, and searching for them in that order would flatter every entry. */
static void find_at_random(struct script_draft *draft)
{
    const uint64_t *const keys = draft->held.data;
    const uint32_t count = (uint32_t)(draft->held.size / sizeof *keys);
    struct random random = random_seeded(0, 0);
    for (uint32_t query = 0; query < count; query++)
        script_step(draft, SEARCH_FIND, 0, keys[random_below(&random, count)]);
}

const struct script_grammar search_grammar = {.verbs = {[SEARCH_FIND] = {"find", .has_value = true}},
                                              .modes = {"chained"},
                                              .complete_list = find_at_random,
                                              .sorts_held = true};

static uint64_t *copy_keys(const struct script *script)
{
    uint64_t *const keys = malloc(script->held_count * sizeof *keys);
    for (size_t item = 0; keys && item < script->held_count; item++)
        keys[item] = script_held(script)[item] ^ script->sign_bit;
    return keys;
}

/* An entry that builds nothing gets a copy of the keys, so that all search memory of the same kind. */
bool search_open(struct replay *replay)
{
    const struct search_implementation *const typed = replay->player->typed;
    const struct script *const script = replay->script;
    if (!typed->build) {
        replay->container = copy_keys(script);
    } else if (!script->sign_bit) {
        replay->container = typed->build(script_held(script), script->held_count);
    } else {
        uint64_t *const keys = copy_keys(script);
        replay->container = keys ? typed->build(keys, script->held_count) : NULL;
        free(keys);
    }
    return replay->container != NULL;
}

void search_close(struct replay *replay)
{
    const struct search_implementation *const typed = replay->player->typed;
    if (typed->build && typed->destroy)
        typed->destroy(replay->container);
    else
        free(replay->container);
}

/* Finds each rank a bit at a time, from the highest. */
enum outcome search_reference(const struct task *task, struct buffer *answer)
{
    const struct script *const script = script_of(task->instance);
    struct checksum checksum = {0};
    size_t rank = 0;
    for (size_t step = 0; step < script->step_count; step++) {
        const uint64_t key = script_values(script)[step] ^ (script->modes & SEARCH_CHAINED ? rank : 0);
        rank = 0;
        for (size_t bit = (size_t)1 << 31; bit > 0; bit /= 2)
            if (rank + bit <= script->held_count &&
                (script_held(script)[rank + bit - 1] ^ script->sign_bit) < (key ^ script->sign_bit))
                rank += bit;
        checksum = checksum_add(checksum, rank);
    }
    return answer_number(answer, checksum.sum);
}
