#include "bench/worker/descriptors.h"

#include "bench/worker/pulse.h"
#include "impl/core/registry.h"

#include <dlfcn.h>
#include <string.h>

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

const void *find_descriptor(const struct registration *registry, enum registered_kind kind,
                            const char *problem, const char *name)
{
    for (; registry; registry = registry->next) {
        const struct registered_name found = registered_name(registry);
        if (registry->kind == kind && found.name && found.problem && strcmp(found.name, name) == 0 &&
            strcmp(found.problem, problem) == 0)
            return registry->descriptor;
    }
    return NULL;
}

/* A registration with its descriptor, in one block. Its texts follow it, a block each. */
struct record {
    struct registration registration;
    union {
        struct problem problem;
        struct workload workload;
        struct implementation implementation;
    };
};

/* The places of a record's texts that are not NULL. */
struct texts {
    size_t count;
    const char **fields[64];
};

#define ADD_TEXTS(texts, ...) add_texts(texts, (const char **const[]){__VA_ARGS__, NULL})

static void add_texts(struct texts *texts, const char **const *fields)
{
    for (; *fields; fields++)
        if (**fields)
            texts->fields[texts->count++] = *fields;
}

/* Every text that the record has. A descriptor's new text field must be listed here. */
static struct texts texts_of(struct record *record)
{
    struct texts texts = {0};
    ADD_TEXTS(&texts, &record->registration.compiler);
    if (record->registration.kind == REGISTERED_PROBLEM) {
        struct problem *const problem = &record->problem;
        ADD_TEXTS(&texts, &problem->name, &problem->title, &problem->summary, &problem->item, &problem->items,
                  &problem->baseline, &problem->recommended, &problem->score, &problem->judge_domain);
        for (size_t index = 0; index < MOST_VARIANTS; index++)
            ADD_TEXTS(&texts, &problem->variants[index]);
        for (size_t index = 0; index < MOST_HEADLINES; index++)
            ADD_TEXTS(&texts, &problem->headlines[index].challenger, &problem->headlines[index].against,
                      &problem->headlines[index].question);
    } else if (record->registration.kind == REGISTERED_WORKLOAD) {
        struct workload *const workload = &record->workload;
        ADD_TEXTS(&texts, &workload->problem, &workload->name, &workload->shape, &workload->exposes,
                  &workload->keys);
        for (size_t index = 0; index < MOST_SETTINGS; index++)
            ADD_TEXTS(&texts, &workload->settings[index].key, &workload->settings[index].about);
    } else {
        struct implementation *const code = &record->implementation;
        ADD_TEXTS(&texts, &code->problem, &code->name, &code->idea, &code->cost, &code->design,
                  &code->library.name, &code->library.version, &code->traits);
    }
    return texts;
}

bool pack_registry(const struct registration *registry, struct bundle *out, struct error *error)
{
    static const size_t sizes[] = {[REGISTERED_PROBLEM] = sizeof(struct problem),
                                   [REGISTERED_WORKLOAD] = sizeof(struct workload),
                                   [REGISTERED_IMPLEMENTATION] = sizeof(struct implementation)};
    bool done = true;
    for (; done && registry; registry = registry->next) {
        struct record record = {*registry};
        memcpy(&record.problem, registry->descriptor, sizes[registry->kind]);
        const struct texts texts = texts_of(&record);
        done = bundle_add(out, &record, sizeof record, error);
        for (size_t index = 0; done && index < texts.count; index++)
            done = bundle_add(out, *texts.fields[index], strlen(*texts.fields[index]), error);
    }
    return done;
}

const struct registration *unpack_registry(struct arena *arena, const struct bundle *packed)
{
    struct registration *registry = NULL;
    for (size_t at = 0; at < packed->count;) {
        struct record *const record =
            memcpy(NEW(arena, struct record, 1), packed->blocks[at++].data, sizeof *record);
        const struct texts texts = texts_of(record);
        for (size_t index = 0; index < texts.count && at < packed->count; index++, at++)
            *texts.fields[index] =
                format(arena, "%.*s", (int)packed->blocks[at].size, (const char *)packed->blocks[at].data);
        record->registration.descriptor = &record->problem;
        record->registration.next = registry;
        registry = &record->registration;
    }
    return registry;
}

void print_answer(const struct problem *problem, const struct buffer *answer, FILE *stream)
{
    if (problem->write_answer) {
        HOOK(problem, write_answer)(answer, stream);
    } else if (answer->size == sizeof(uint64_t)) {
        write_number_answer(answer, stream);
    } else {
        for (size_t index = 0; index < answer->size; index++)
            fprintf(stream, "%02x", ((const uint8_t *)answer->data)[index]);
        fputc('\n', stream);
    }
}
