/* Workloads and files. */
#include "bench/kinds/source.h"

#include "bench/base/hash.h"
#include "bench/kinds/rules.h"
#include "bench/kinds/settings.h"
#include "bench/worker/descriptors.h"

static bool generate_in(const struct environment *environment, const struct origin *origin,
                        const struct workload *workload, struct labels settings, struct draw draw,
                        struct bundle *inputs, struct error *error)
{
    struct order order = {job_about(JOB_GENERATE, workload->problem, workload->name), .out = inputs};
    order.job.seed = environment->choices->seed;
    order.job.first = draw.first;
    order.job.count = draw.count;
    order.job.recipe = make_recipe(workload, draw.size, settings);
    return rules_ask(environment, origin, &order, NULL, error) ||
           (!keepers_interruption() &&
            refuse(error, "cannot generate %s of size %zu: %s", workload->name, draw.size, error->message));
}

static bool generate(const struct environment *environment, const struct source *source, struct draw draw,
                     struct bundle *inputs, struct error *error)
{
    return generate_in(environment, source->workload->origin, source->workload->workload, source->settings,
                       draw, inputs, error);
}

struct source workload_source(const struct listed_problem *problem, const struct listed_workload *workload)
{
    return (struct source){workload->workload->name, generate, problem, workload};
}

static bool copy_instance(const struct environment *environment __attribute__((unused)),
                          const struct source *source, struct draw draw __attribute__((unused)),
                          struct bundle *inputs, struct error *error)
{
    const struct buffer *const instance = source->data;
    return bundle_add(inputs, instance->data, instance->size, error);
}

struct source given_source(struct arena *arena, const struct listed_problem *problem, const char *name,
                           const struct buffer *instance)
{
    return (struct source){name,
                           copy_instance,
                           problem,
                           .count = 1,
                           .hash = hash_bytes(instance->data, instance->size, 0),
                           .data = keep_blocks(arena, instance, 1)};
}

size_t source_place(const struct source *source, const struct buffer *input)
{
    const uint64_t hash = source->input_hashes ? hash_bytes(input->data, input->size, 0) : 0;
    for (size_t index = 0; source->input_hashes && index < source->count; index++)
        if (source->input_hashes[index] == hash)
            return index;
    return SIZE_MAX;
}

/* A twin's own descriptor for the problem, or for one of its workloads; or NULL. */
static const void *twins_own(const struct origin *twin, enum registered_kind kind,
                             const struct listed_problem *problem, const char *name)
{
    return find_descriptor(twin->registry, kind, problem->problem->name, name);
}

static bool refuse_twin(const struct listed_problem *problem, const struct origin *twin, const char *what,
                        struct error *error)
{
    return refuse(error,
                  "'%s' and '%s' both define %s, but make different instances of %s: their layouts or "
                  "contents differ, so neither can be given the other's. Let them share one definition of "
                  "the problem, or race them in separate runs",
                  problem->origin->label, twin->label, problem->problem->name, what);
}

bool file_source(const struct environment *environment, const struct listed_problem *problem,
                 const char *path, struct source *source, struct error *error)
{
    struct bundle instance = {0};
    struct bundle others = {0};
    struct facts facts;
    bool done = rules_read(environment, problem->problem, problem->origin, path, &instance, error) &&
                rules_facts(environment, problem, instance.blocks, &facts, error);
    for (size_t index = 0; done && index < problem->twin_count; index++) {
        const struct origin *const twin = problem->twins[index];
        const struct problem *const own =
            twins_own(twin, REGISTERED_PROBLEM, problem, problem->problem->name);
        done = rules_read(environment, own, twin, path, &others, error) &&
               (same_blocks(&instance, &others) || refuse_twin(problem, twin, path, error));
    }
    if (done) {
        *source = given_source(environment->arena, problem, path, instance.blocks);
        source->size = facts.size;
        source->from_file = true;
    }
    bundle_close(&instance);
    bundle_close(&others);
    return done;
}

/* The source's workload if the twin has its own copy. Otherwise another that it has shows whether their
 * layouts agree. NULL if there is none. */
static const struct listed_workload *shared_workload(const struct source *source, const struct origin *twin)
{
    const struct listed_problem *const problem = source->problem;
    const struct listed_workload *shared = NULL;
    for (size_t index = 0; index < problem->workload_count; index++) {
        const struct listed_workload *const each = &problem->workloads[index];
        if ((!shared || each == source->workload) && each->origin != twin &&
            twins_own(twin, REGISTERED_WORKLOAD, problem, each->workload->name))
            shared = each;
    }
    return shared;
}

static bool check_twin(const struct environment *environment, const struct source *source,
                       const struct origin *twin, struct draw draw, struct error *error)
{
    const struct listed_problem *const problem = source->problem;
    const struct listed_workload *const shared = shared_workload(source, twin);
    /* A workload from a third --with was written for both. */
    if (!shared)
        return (source->workload->origin != problem->origin && source->workload->origin != twin) ||
               refuse(error,
                      "'%s' and '%s' both define %s but share no workload, so nothing shows that their "
                      "instances are alike",
                      problem->origin->label, twin->label, problem->problem->name);
    const struct workload *const own = twins_own(twin, REGISTERED_WORKLOAD, problem, shared->workload->name);
    const struct labels settings = shared == source->workload ? source->settings : (struct labels){0};
    struct bundle ours = {0};
    struct bundle theirs = {0};
    const bool done =
        generate_in(environment, shared->origin, shared->workload, settings, draw, &ours, error) &&
        generate_in(environment, twin, own, settings, draw, &theirs, error) &&
        (same_blocks(&ours, &theirs) || refuse_twin(problem, twin, own->name, error));
    bundle_close(&ours);
    bundle_close(&theirs);
    return done;
}

bool check_sides_agree(const struct environment *environment, const struct source *source, size_t size,
                       struct error *error)
{
    enum { MOST_INPUTS = 16, ITEMS = 1 << 16 };
    const struct draw draw = {size, 0, smaller(MOST_INPUTS, ITEMS / or_else(size, 1) + 1)};
    for (size_t index = 0; source->workload && index < source->problem->twin_count; index++)
        if (!check_twin(environment, source, source->problem->twins[index], draw, error))
            return false;
    return true;
}
