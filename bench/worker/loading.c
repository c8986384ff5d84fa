#include "bench/worker/loading.h"

#include "impl/core/registry.h"

#include <dlfcn.h>

bool load_registry(const char *library, const struct registration **registry, struct error *error)
{
    __typeof__(cranebench_registry) *list = cranebench_registry;
    if (*library) {
        void *const handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL);
        if (!handle)
            return refuse(error, "%s", dlerror());
        list = (__typeof__(list))dlsym(handle, "cranebench_registry");
    }
    *registry = list ? list() : NULL;
    return true;
}

struct registered_name registered_name(const struct registration *registration)
{
    if (registration->kind == REGISTERED_PROBLEM) {
        const struct problem *const problem = registration->descriptor;
        return (struct registered_name){problem->name, problem->name};
    }
    if (registration->kind == REGISTERED_WORKLOAD) {
        const struct workload *const workload = registration->descriptor;
        return (struct registered_name){workload->problem, workload->name};
    }
    const struct implementation *const implementation = registration->descriptor;
    return (struct registered_name){implementation->problem, implementation->name};
}
