/* Fills the catalogue. */
#include "bench/run/catalogue.h"

#include "bench/worker/loading.h"

#include <stdlib.h>

enum { MOST_REGISTERED = 256, LONGEST_NAME = NAME_BYTES / 2 - 4 };

/* Problems by their `order`; implementations of a program by name; all else as it stands in its file. */
static int in_order(const void *first_element, const void *second_element, void *origin)
{
    const struct registration *const first = *(const struct registration *const *)first_element;
    const struct registration *const second = *(const struct registration *const *)second_element;
    int order = first->line - second->line;
    if (first->kind == REGISTERED_PROBLEM)
        order = ((const struct problem *)first->descriptor)->order -
                ((const struct problem *)second->descriptor)->order;
    if (first->kind == REGISTERED_IMPLEMENTATION && !origin)
        order = 0;
    return order != 0 ? order : strcmp(registered_name(first).name, registered_name(second).name);
}

static bool add_problem(struct catalogue *catalogue, const struct problem *problem,
                        const struct origin *origin, struct error *error)
{
    const struct listed_problem *const taken = find_problem(catalogue, problem->name, NULL);
    /* Two versions of a library each bring the same problem along; the first one's serves both. */
    if (taken)
        return (taken->origin && taken->origin != origin) ||
               refuse(error, "there is a problem called '%s' already", problem->name);
    if (!problem->reference && !problem->check)
        return refuse(error, "the problem '%s' needs a `reference` or a `check`", problem->name);
    if (catalogue->problem_count == MOST_PROBLEMS)
        return refuse(error, "more than %d problems", MOST_PROBLEMS);
    catalogue->problems[catalogue->problem_count].problem = problem;
    catalogue->problems[catalogue->problem_count++].origin = origin;
    return true;
}

static bool add_workload(struct listed_problem *problem, const struct workload *workload,
                         const struct origin *origin, struct error *error)
{
    const struct listed_workload *const taken = find_workload(problem, workload->name, NULL);
    if (taken)
        return (taken->origin && taken->origin != origin) ||
               refuse(error, "%s has a workload called '%s' already", workload->problem, workload->name);
    if (!workload->generate)
        return refuse(error, "the workload '%s' has no `generate`", workload->name);
    if (problem->workload_count == MOST_WORKLOADS)
        return refuse(error, "%s has more than %d workloads", workload->problem, MOST_WORKLOADS);
    problem->workloads[problem->workload_count++] = (struct listed_workload){workload, origin};
    return true;
}

static bool name_is_taken(const struct listed_problem *problem, const char *name)
{
    const struct listed_implementation *const found = find_implementation(problem, name, NULL);
    return found && same_text(found->name, name);
}

static bool add_implementation(struct listed_problem *problem, const struct implementation *implementation,
                               const struct origin *origin, struct error *error)
{
    if (!implementation->solve)
        return refuse(error, "the implementation '%s' has no `solve`", implementation->name);
    if (problem->implementation_count == MOST_IMPLEMENTATIONS)
        return refuse(error, "%s has more than %d implementations", implementation->problem,
                      MOST_IMPLEMENTATIONS);
    struct listed_implementation listed = {implementation, origin};
    const bool labelled = origin && (origin->named || name_is_taken(problem, implementation->name));
    char label[LONGEST_NAME + 1] = "";
    if (labelled)
        text_printable(text_of(origin->label, strlen(origin->label)), label, sizeof label);
    snprintf(listed.name, sizeof listed.name, "%s%s%s", label, labelled ? "/" : "", implementation->name);
    for (size_t index = 0; index < problem->implementation_count; index++) {
        const struct listed_implementation *const other = &problem->implementations[index];
        if (other->origin == origin && same_text(other->implementation->name, implementation->name))
            return refuse(error, "two implementations of %s are called '%s': change one's `.name`",
                          implementation->problem, implementation->name);
    }
    if (name_is_taken(problem, listed.name))
        return refuse(error, "two implementations of %s are called '%s': give each --with a NAME=",
                      implementation->problem, listed.name);
    size_t place = problem->implementation_count++;
    if (same_text(listed.name, or_empty(problem->problem->baseline)))
        for (; place > 0; place--)
            problem->implementations[place] = problem->implementations[place - 1];
    problem->implementations[place] = listed;
    return true;
}

static bool add(struct catalogue *catalogue, const struct registration *registration,
                const struct origin *origin, struct error *error)
{
    if (registration->kind == REGISTERED_PROBLEM)
        return add_problem(catalogue, registration->descriptor, origin, error);
    const struct listed_problem *const found =
        find_problem(catalogue, registered_name(registration).problem, error);
    if (!found)
        return false;
    struct listed_problem *const problem = &catalogue->problems[found - catalogue->problems];
    return registration->kind == REGISTERED_WORKLOAD
               ? add_workload(problem, registration->descriptor, origin, error)
               : add_implementation(problem, registration->descriptor, origin, error);
}

static bool add_kind(struct catalogue *catalogue, enum registered_kind kind, struct origin *origin,
                     struct error *error)
{
    const struct registration *each = NULL;
    if (!load_registry(origin ? origin->library : "", &each, error))
        return false;
    if (!each)
        return refuse(error,
                      "it defines no implementation, workload or problem (`cranebench new` writes one; "
                      "race a program that has its own main with --program)");
    const struct registration *found[MOST_REGISTERED];
    size_t count = 0;
    for (; each; each = each->next) {
        const struct registered_name name = registered_name(each);
        if (!name.problem || !name.name || !*name.name || strlen(name.name) > LONGEST_NAME)
            return refuse(error,
                          "the descriptor on line %d needs a `problem`, and a `name` of at most %d bytes",
                          each->line, LONGEST_NAME);
        if (count == MOST_REGISTERED)
            return refuse(error, "more than %d descriptors", MOST_REGISTERED);
        if (each->kind == kind)
            found[count++] = each;
    }
    qsort_r((void *)found, count, sizeof(const struct registration *), in_order, origin);
    for (size_t index = 0; index < count; index++)
        if (!add(catalogue, found[index], origin, error))
            return false;
    return true;
}

bool catalogue_fill(struct catalogue *catalogue, struct error *error)
{
    /* Every problem comes first, because one --with may implement another's. */
    for (enum registered_kind kind = REGISTERED_PROBLEM; kind <= REGISTERED_IMPLEMENTATION; kind++) {
        if (!add_kind(catalogue, kind, NULL, error))
            return false;
        for (size_t index = 0; index < catalogue->origin_count; index++)
            if (!add_kind(catalogue, kind, &catalogue->origins[index], error))
                return refuse(error, "--with %.200s: %s", catalogue->origins[index].as_typed, error->message);
    }
    return true;
}
