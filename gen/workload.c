#include "gen/workload.h"

#include "impl/core/registry.h"

#include <string.h>

struct recipe workload_recipe(const struct workload *workload, size_t size)
{
    struct recipe recipe = {.size = size};
    for (size_t index = 0; index < MOST_SETTINGS; index++)
        recipe.settings[index] = workload->settings[index].standard;
    return recipe;
}

bool workload_generate(const struct workload *workload, const struct recipe *recipe, uint64_t seed,
                       uint64_t index, struct buffer *instance)
{
    struct random random = random_seeded(seed, index);
    instance->size = 0;
    return workload->generate(recipe, &random, instance);
}

const struct workload *registry_workload(const char *problem, const char *name)
{
    for (const struct registration *each = cranebench_registry(); each; each = each->next) {
        const struct workload *const workload = each->descriptor;
        if (each->kind == REGISTERED_WORKLOAD && strcmp(workload->problem, problem) == 0 &&
            strcmp(workload->name, name) == 0)
            return workload;
    }
    return NULL;
}
