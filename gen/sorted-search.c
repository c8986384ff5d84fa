#include "impl/sorted-search/sorted-search.h"
#include "gen/draws.h"

/* Random gaps give keys that are in order already. They end near 2^63, and the queries spread as far. */
static bool spread(size_t size, uint64_t modes, struct random *random, struct buffer *instance)
{
    struct script_draft draft = {.modes = modes};
    uint64_t key = 0;
    for (size_t item = 0; item < size; item++)
        script_hold(&draft, key += draw_key(random) / size);
    for (size_t query = 0; query < operations_for(size); query++)
        script_step(&draft, SEARCH_FIND, 0, (uint64_t)((unsigned __int128)draw_key(random) * key >> 64));
    return script_finish(&search_grammar, &draft, instance);
}

static bool independent(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return spread(recipe->size, 0, random, instance);
}

static bool chained(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return spread(recipe->size, SEARCH_CHAINED, random, instance);
}

static bool edges(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    const uint32_t count = random_between(random, 1, (uint32_t)recipe->size);
    const uint64_t starts[] = {0, 1, (UINT64_C(1) << 63) - count / 2, UINT64_MAX - count / 2};
    const uint64_t strides[] = {0, 1, 3, UINT64_MAX / count};
    const uint64_t stride = strides[random_below(random, 4)];
    struct script_draft draft = {.modes = random_below(random, 4) ? 0 : SEARCH_CHAINED};
    uint64_t key = starts[random_below(random, 4)];
    for (size_t item = 0; item < count; item++) {
        script_hold(&draft, key);
        if (__builtin_add_overflow(key, random_below(random, 3) ? stride : 0, &key))
            key = UINT64_MAX;
    }
    const uint64_t *const keys = draft.held.data;
    for (size_t query = 0; !draft.out_of_memory && query < count + 8; query++) {
        const uint64_t near = query % 8 ? keys[random_below(random, count)] : draw_awkward_key(random, 1, 0);
        script_step(&draft, SEARCH_FIND, 0, near + random_below(random, 3) - 1);
    }
    script_step(&draft, SEARCH_FIND, 0, 0);
    script_step(&draft, SEARCH_FIND, 0, UINT64_MAX);
    return script_finish(&search_grammar, &draft, instance);
}

WORKLOAD(.problem = "sorted-search", .name = "independent", .keys = "integers",
         .shape = "random queries, spread like the keys",
         .exposes = "throughput: the processor may overlap one search with the next",
         .generate = independent);

WORKLOAD(.problem = "sorted-search", .name = "chained", .keys = "integers",
         .shape = "each query is made from the last answer",
         .exposes = "latency: no search can begin before the last one ends", .generate = chained);

WORKLOAD(.problem = "sorted-search", .name = "edges",
         .shape = "repeated and extreme keys; queries at, beside and beyond them",
         .exposes = "reserved keys, signed comparisons and ranks that are out by one", .verify_only = true,
         .generate = edges);
