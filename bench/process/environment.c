#include "bench/process/environment.h"

#include "bench/base/build_facts.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/process/worker.h"

#include <stdlib.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Rows of one name are versions, tried in order: two of them in one process would crash it. */
static const struct allocator allocators[] = {
#ifdef CRANEBENCH_SANITIZED
    /* No other allocator works under AddressSanitizer. */
    {"sanitizer", "", "", ""},
#else
    {"jemalloc", "libjemalloc.so.2", "libjemalloc", "libjemalloc2"},
    {"system", "", "libc.so", "libc6"},
    {"mimalloc", "libmimalloc.so.3", "libmimalloc", "libmimalloc3"},
    {"mimalloc", "libmimalloc.so.2", "libmimalloc", "libmimalloc2.0 or libmimalloc3"},
#endif
};

static const struct allocator *const allocators_end = allocators + sizeof allocators / sizeof *allocators;

bool environment_open(struct environment *environment, struct arena *arena, const struct choices *choices,
                      struct error *error)
{
    char worker[PATH_MAX];
    if (environment->scratch)
        return true;
    if (!installed_path(worker, "lib/cranebench/cranebench-worker", error))
        return false;
    *environment = (struct environment){.arena = arena,
                                        .choices = choices,
                                        .now = awake_seconds,
                                        .worker = format(arena, "%s", worker),
                                        .scratch = keepers_open(error),
                                        .setups = NEW(arena, struct setups, 1),
                                        .memory_limit = or_else(choices->memory, machine_memory_bytes() / 2)};
    return environment->scratch && (environment->keeper = keeper_take(error));
}

struct names allocator_names(struct arena *arena)
{
    struct names names = {0};
    for (const struct allocator *each = allocators; each < allocators_end; each++)
        if (!names_hold(&names, each->name))
            names_add(arena, &names, each->name);
    return names;
}

const struct allocator *proved_allocator(const struct environment *environment, const char *name)
{
    for (size_t index = 0; index < environment->allocator_count; index++)
        if (same_text(environment->allocators[index]->name, name))
            return environment->allocators[index];
    return NULL;
}

const struct allocator *prove_allocator(struct environment *environment, const char *name,
                                        struct error *error)
{
    const struct names known = allocator_names(environment->arena);
    error_set(error, ERROR_INVALID, 0, "no allocator '%.80s'; choose from %s", name,
              names_joined(environment->arena, &known));
    for (const struct allocator *each = allocators;
         each < allocators_end && !proved_allocator(environment, name); each++) {
        struct worker worker = {.allocator = each};
        if (!same_text(each->name, name))
            continue;
        if (worker_await_start(environment, &worker, error))
            *PUSH(environment->arena, environment->allocators, environment->allocator_count) = each;
        else if (!keepers_interruption())
            error_set(error, ERROR_INVALID, 0, "cannot run on the allocator %s (its package is %s): %s", name,
                      each->package, error->message);
        worker_stop(&worker);
    }
    return proved_allocator(environment, name);
}

const char *cache_folder(const struct environment *environment)
{
    const char *const chosen = or_empty(getenv("XDG_CACHE_HOME"));
    const char *const folder =
        *chosen == '/' ? format(environment->arena, "%s/cranebench", chosen)
                       : format(environment->arena, "%s/.cache/cranebench", or_empty(getenv("HOME")));
    struct statvfs system;
    const bool usable = (*chosen == '/' || getenv("HOME")) && make_folders(folder, &(struct error){0}) &&
                        access(folder, W_OK) == 0 && statvfs(folder, &system) == 0 &&
                        !(system.f_flag & ST_NOEXEC);
    return usable ? folder : environment->scratch;
}
