/* Replays an instance on a set. Each structure includes this after defining `struct set` (empty when all
 * zeros), insert (false: out of memory), contains and clear, so that its calls are inlined. `prepare` and
 * `release` run outside the clock, so loading the set and freeing it are not timed. */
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
    struct set *set = (struct set *)&task->prepared->set;
    uint64_t sum = 0;
    bool fits = true;
    for (size_t i = instance->loaded; fits && i < instance->count; i++) {
        if (instance->operations[i].action == INSERT)
            fits = insert(set, instance->operations[i].key);
        else
            sum += contains(set, instance->operations[i].key) ? i + 1 : 0;
    }
    return fits ? answer_number(answer, sum) : OUT_OF_MEMORY;
}

#define SET(...)                                                                                             \
    IMPLEMENTATION(.problem = "sets", .solve = solve, .prepare = prepare, .release = release, __VA_ARGS__)
