/* Fills the catalogue. */
#include "bench/kinds/catalogue.h"

#include "bench/kinds/sweep.h"
#include "bench/worker/descriptors.h"

#include <stdlib.h>

enum { LONGEST_NAME = 60 };

struct origin *catalogue_add_origin(struct arena *arena, struct catalogue *catalogue, const char *label,
                                    const char *library)
{
    struct origin *const origin = *PUSH(arena, catalogue->origins, catalogue->origin_count) =
        NEW(arena, struct origin, 1);
    *origin =
        (struct origin){label, .as_typed = label, .library = library, .host = NEW(arena, struct worker, 1)};
    return origin;
}

struct worker origin_worker(const struct origin *origin)
{
    return (struct worker){origin->library, origin->verifier};
}

bool origin_describe(const struct environment *environment, struct origin *origin, struct error *error)
{
    struct bundle packed = {0};
    struct attempt attempt;
    *origin->host = origin_worker(origin);
    const bool done =
        worker_do(environment, origin->host, &(struct order){{JOB_DESCRIBE}, .out = &packed}, &attempt,
                  error) &&
        (attempt.status == STATUS_OK || refuse(error, "its descriptors cannot be read: %s", attempt.reason));
    origin->registry = done ? unpack_registry(environment->arena, &packed) : NULL;
    bundle_close(&packed);
    return done;
}

/* Problems by their `order`; the program's own implementations by name; all else as it stands in its file. */
static int in_order(const void *first_element, const void *second_element, void *origin)
{
    const struct registration *const first = *(const struct registration *const *)first_element;
    const struct registration *const second = *(const struct registration *const *)second_element;
    int order = first->line != second->line ? first->line - second->line : first->place - second->place;
    if (first->kind == REGISTERED_PROBLEM)
        order = ((const struct problem *)first->descriptor)->order -
                ((const struct problem *)second->descriptor)->order;
    if (first->kind == REGISTERED_IMPLEMENTATION && !*((const struct origin *)origin)->library)
        order = 0;
    return order != 0 ? order : strcmp(registered_name(first).name, registered_name(second).name);
}

/* Two versions of a library each bring the same problem along. The first one's serves both. */
static bool add_twin(struct arena *arena, struct listed_problem *first, const struct problem *problem,
                     const struct origin *origin, struct error *error)
{
    if (first->origin == origin)
        return refuse(error, "there is a problem called '%s' already", problem->name);
    for (size_t index = 0; index < MOST_VARIANTS; index++)
        if (!same_text(or_empty(first->problem->variants[index]), or_empty(problem->variants[index])))
            return refuse(error, "it and '%s' both define %s, with different variants", first->origin->label,
                          problem->name);
    *PUSH(arena, first->twins, first->twin_count) = origin;
    return true;
}

static bool add_problem(struct arena *arena, struct catalogue *catalogue, const struct problem *problem,
                        const struct origin *origin, struct error *error)
{
    /* A job about an implementation without a name is for the reference. */
    static const struct implementation nameless;
    struct listed_problem *listed = (struct listed_problem *)find_problem(catalogue, problem->name, NULL);
    if (!problem->reference && !problem->check)
        return refuse(error, "the problem '%s' needs a `reference` or a `check`", problem->name);
    if (listed && (listed->origin == origin || !listed->origin->shipped))
        return add_twin(arena, listed, problem, origin, error);
    if (!listed)
        listed = PUSH(arena, catalogue->problems, catalogue->problem_count);
    struct code *const reference = NEW(arena, struct code, 1);
    *reference = (struct code){"the reference", &nameless, origin};
    *listed = (struct listed_problem){
        problem, origin, problem->reference ? reference : NULL,
        .can = {problem->read, problem->write, problem->read_answer || problem->find_answer, problem->shrink},
        .judging = problem->check ? JUDGED_BY_CHECK : JUDGED_BY_COMPARISON};
    return true;
}

static bool add_workload(struct arena *arena, struct listed_problem *problem, const struct workload *workload,
                         const struct origin *origin, struct error *error)
{
    const struct listed_workload *const taken = find_workload(problem, workload->name, NULL);
    /* Of the users' workloads of one name, the first serves. */
    if (taken)
        return (!taken->origin->shipped && taken->origin != origin) ||
               refuse(error, "%s has a workload called '%s' already", workload->problem, workload->name);
    *PUSH(arena, problem->workloads, problem->workload_count) = (struct listed_workload){workload, origin};
    return workload->generate || refuse(error, "the workload '%s' has no `generate`", workload->name);
}

/* The candidates of one --with share a family, and their labels tell them apart. */
static bool family_is_taken(const struct listed_problem *problem, const struct code *code)
{
    for (size_t index = 0; index < problem->implementation_count; index++) {
        const struct code *const other = &problem->implementations[index];
        if (other->origin->as_typed != code->origin->as_typed && same_text(other->family, code->family))
            return true;
    }
    return false;
}

static bool add_implementation(struct arena *arena, struct listed_problem *problem,
                               const struct registration *registration, const struct origin *origin,
                               struct error *error)
{
    const struct implementation *const implementation = registration->descriptor;
    struct code code = {implementation->name,
                        implementation,
                        origin,
                        registration->compiler,
                        .candidate = origin->candidate,
                        .family = implementation->name};
    if (!implementation->solve)
        return refuse(error, "the implementation '%s' has no `solve`", code.name);
    for (size_t index = 0; index < problem->implementation_count; index++) {
        const struct code *const other = &problem->implementations[index];
        if (other->origin == origin && same_text(other->implementation->name, code.name))
            return refuse(error, "two implementations of %s are called '%s': change one's `.name`",
                          implementation->problem, code.name);
    }
    if (origin->named || family_is_taken(problem, &code))
        code.family = format(arena, "%s/%s", one_line(arena, origin->label, LONGEST_NAME), code.name);
    code.name = code.candidate ? labelled_name(arena, code.family, code.candidate->labels) : code.family;
    if (family_is_taken(problem, &code))
        return refuse(error, "two implementations of %s are called '%s': give each --with a NAME=",
                      implementation->problem, code.name);
    struct code *place = PUSH(arena, problem->implementations, problem->implementation_count);
    if (same_text(code.name, or_empty(problem->problem->baseline))) {
        place = problem->implementations;
        memmove(place + 1, place, (problem->implementation_count - 1) * sizeof *place);
    }
    *place = code;
    return true;
}

static bool add_descriptor(struct arena *arena, struct catalogue *catalogue,
                           const struct registration *registration, const struct origin *origin,
                           struct error *error)
{
    /* A candidate that did not build has another's registry, only so that its entries have names. */
    if (origin->failure && registration->kind != REGISTERED_IMPLEMENTATION)
        return true;
    if (registration->kind == REGISTERED_PROBLEM)
        return add_problem(arena, catalogue, registration->descriptor, origin, error);
    struct listed_problem *const problem =
        (struct listed_problem *)find_problem(catalogue, registered_name(registration).problem, error);
    if (!problem)
        return false;
    /* A user's problem has taken the place of the one that this was written for. */
    if (origin->shipped && !problem->origin->shipped)
        return true;
    return registration->kind == REGISTERED_WORKLOAD
               ? add_workload(arena, problem, registration->descriptor, origin, error)
               : add_implementation(arena, problem, registration, origin, error);
}

static bool add_kind(struct arena *arena, struct catalogue *catalogue, enum registered_kind kind,
                     struct origin *origin, struct error *error)
{
    if (!origin->registry)
        return refuse(error, "it defines no implementation, workload or problem (`cranebench new` writes "
                             "one; race a program that has its own main with --program)");
    const struct registration **found = NULL;
    size_t count = 0;
    for (const struct registration *each = origin->registry; each; each = each->next) {
        const struct registered_name name = registered_name(each);
        if (!name.problem || !name.name || !*name.name || strlen(name.name) > LONGEST_NAME)
            return refuse(error,
                          "the descriptor on line %d needs a `problem`, and a `name` of at most %d bytes",
                          each->line, LONGEST_NAME);
        if (each->kind == kind)
            *PUSH(arena, found, count) = each;
    }
    if (count > 0)
        qsort_r((void *)found, count, sizeof(const struct registration *), in_order, origin);
    for (size_t index = 0; index < count; index++)
        if (!add_descriptor(arena, catalogue, found[index], origin, error))
            return false;
    return true;
}

bool catalogue_fill(struct arena *arena, struct catalogue *catalogue, struct error *error)
{
    catalogue->problem_count = 0;
    /* Every problem comes first, because one --with may implement another's. */
    for (enum registered_kind kind = REGISTERED_PROBLEM; kind <= REGISTERED_IMPLEMENTATION; kind++)
        for (int shipped = 1; shipped >= 0; shipped--)
            for (size_t index = 0; index < catalogue->origin_count; index++) {
                struct origin *const origin = catalogue->origins[index];
                if (origin->shipped == shipped && !add_kind(arena, catalogue, kind, origin, error))
                    return refuse(error, "%s%.200s: %s", origin->shipped ? "" : "--with ", origin->as_typed,
                                  error->message);
            }
    return true;
}
