#include "impl/core/registry.h"

#include <string.h>

static struct registration *registrations;

void registry_add(struct registration *registration)
{
    registration->next = registrations;
    registrations = registration;
}

const struct registration *cranebench_registry(void)
{
    return registrations;
}

const struct problem *registry_problem(const char *name)
{
    for (const struct registration *each = registrations; each; each = each->next) {
        const struct problem *const problem = each->descriptor;
        if (each->kind == REGISTERED_PROBLEM && strcmp(problem->name, name) == 0)
            return problem;
    }
    return NULL;
}

const struct implementation *registry_implementation_at(const char *problem, size_t index)
{
    for (const struct registration *each = registrations; each; each = each->next) {
        const struct implementation *const implementation = each->descriptor;
        if (each->kind == REGISTERED_IMPLEMENTATION && strcmp(implementation->problem, problem) == 0 &&
            index-- == 0)
            return implementation;
    }
    return NULL;
}

const struct implementation *registry_implementation(const char *problem, const char *name)
{
    for (size_t index = 0;; index++) {
        const struct implementation *const implementation = registry_implementation_at(problem, index);
        if (!implementation || strcmp(implementation->name, name) == 0)
            return implementation;
    }
}
