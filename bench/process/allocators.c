#include "bench/process/allocators.h"

#include "bench/process/worker.h"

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

struct names allocator_names(struct arena *arena)
{
    struct names names = {0};
    for (const struct allocator *each = allocators; each < allocators_end; each++)
        names_add_once(arena, &names, each->name);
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
