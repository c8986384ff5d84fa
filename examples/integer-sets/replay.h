/* Replays an instance on a set. Each structure includes this after defining `struct set` (empty when all
 * zeros), insert (false: out of memory), contains and clear, so that its calls are inlined. */
#pragma once

struct prepared {
    struct set set;
};

static enum outcome prepare(const struct task *task, struct prepared **prepared)
{
    struct set set = {0};
    bool fits = true;
    for (size_t i = 0; fits && i < task->instance->loaded; i++)
        fits = insert(&set, task->instance->operations[i].key);
    *prepared = fits ? malloc(sizeof **prepared) : NULL;
    if (*prepared)
        (*prepared)->set = set;
    else
        clear(&set);
    return *prepared ? SOLVED : OUT_OF_MEMORY;
}

static void release(struct prepared *prepared)
{
    clear(&prepared->set);
    free(prepared);
}

static enum outcome solve(const struct task *task, struct buffer *answer)
{
    const struct instance *instance = task->instance;
    struct set grown = {0};
    const struct set *set = instance->loaded > 0 ? &task->prepared->set : &grown;
    uint64_t sum = 0;
    bool fits = true;
    for (size_t i = instance->loaded; fits && i < instance->count; i++) {
        if (instance->operations[i].action == INSERT)
            fits = insert(&grown, instance->operations[i].key);
        else
            sum += contains(set, instance->operations[i].key) ? i + 1 : 0;
    }
    clear(&grown);
    return fits ? answer_number(answer, sum) : OUT_OF_MEMORY;
}

#define SET(...)                                                                                             \
    IMPLEMENTATION(.problem = "sets", .solve = solve, .prepare = prepare, .release = release, __VA_ARGS__)
