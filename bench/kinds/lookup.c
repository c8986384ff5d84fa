/* Finds things in the catalogue. */
#include "bench/kinds/catalogue.h"

const struct listed_problem *find_problem(const struct catalogue *catalogue, const char *name,
                                          struct error *error)
{
    for (size_t index = 0; index < catalogue->problem_count; index++)
        if (same_text(catalogue->problems[index].problem->name, name))
            return &catalogue->problems[index];
    if (error)
        error_set(error, ERROR_INVALID, 0, "no problem '%.80s'; choose from", name);
    for (size_t index = 0; error && index < catalogue->problem_count; index++)
        offer_choice(error, index, catalogue->problems[index].problem->name);
    return NULL;
}

const struct listed_workload *find_workload(const struct listed_problem *problem, const char *name,
                                            struct error *error)
{
    for (size_t index = 0; index < problem->workload_count; index++)
        if (same_text(problem->workloads[index].workload->name, name))
            return &problem->workloads[index];
    if (error)
        error_set(error, ERROR_INVALID, 0, "no workload '%.80s' for %s; choose from", name,
                  problem->problem->name);
    for (size_t index = 0; error && index < problem->workload_count; index++)
        offer_choice(error, index, problem->workloads[index].workload->name);
    return NULL;
}

bool loosely_called(const struct code *code, const char *name)
{
    return code->origin && !code->origin->shipped &&
           (same_text(code->implementation->name, name) || same_text(code->origin->label, name) ||
            same_text(code->family, name));
}

const struct code *find_implementation(const struct listed_problem *problem, const char *name,
                                       struct error *error)
{
    const struct code *loose = NULL;
    size_t loose_count = 0;
    for (size_t index = 0; index < problem->implementation_count; index++) {
        const struct code *const each = &problem->implementations[index];
        if (same_text(each->name, name))
            return each;
        if (loosely_called(each, name)) {
            loose = each;
            loose_count++;
        }
    }
    if (loose_count == 1)
        return loose;
    if (error)
        error_set(error, ERROR_INVALID, 0, "%s implementation '%.80s' for %s; choose from",
                  loose ? "more than one" : "no", name, problem->problem->name);
    for (size_t index = 0; error && index < problem->implementation_count; index++)
        offer_choice(error, index, problem->implementations[index].name);
    return NULL;
}

bool find_variant(const struct problem *problem, const char *name, unsigned *variant, struct error *error)
{
    *variant = ALL_VARIANTS;
    if (!name)
        return true;
    if (!problem->variants[0])
        return refuse(error, "%s has no variants", problem->name);
    for (*variant = 0; *variant < problem_variant_count(problem); ++*variant)
        if (same_text(problem->variants[*variant], name))
            return true;
    error_set(error, ERROR_INVALID, 0, "no variant '%.80s' for %s; choose from", name, problem->name);
    for (size_t index = 0; index < problem_variant_count(problem); index++)
        offer_choice(error, index, problem->variants[index]);
    return false;
}

const char *variant_name(const struct problem *problem, unsigned variant)
{
    if (!problem->variants[0])
        return "";
    return variant == ALL_VARIANTS ? "all" : problem->variants[variant];
}

const struct code *recommended_implementation(const struct listed_problem *problem)
{
    const struct code *const recommended =
        find_implementation(problem, or_empty(problem->problem->recommended), NULL);
    return recommended || problem->implementation_count == 0 ? recommended : &problem->implementations[0];
}

bool check_size(const struct problem *problem, size_t size, struct error *error)
{
    const size_t limit = problem->max_size > 0 ? problem->max_size : UINT32_MAX;
    return size <= limit || refuse(error, "the size %zu is past the limit for %s, which is %zu %s", size,
                                   problem->name, limit, problem_items(problem));
}

const char *problem_item(const struct problem *problem)
{
    return problem->item ? problem->item : "item";
}

const char *problem_items(const struct problem *problem)
{
    return problem->items ? problem->items : "items";
}

bool has_users_code(const struct listed_problem *problem)
{
    bool found = !problem->origin->shipped;
    for (size_t index = 0; index < problem->implementation_count; index++)
        found |= !is_shipped(&problem->implementations[index]);
    for (size_t index = 0; index < problem->workload_count; index++)
        found |= !problem->workloads[index].origin->shipped;
    return found;
}

size_t typical_size(const struct problem *problem)
{
    enum { SMALL = 1000 };
    return smaller(or_else(problem->judge_size, or_else(problem->quick_sizes[1], SMALL)),
                   or_else(problem->max_size, SIZE_MAX));
}

size_t default_size(const struct problem *problem)
{
    enum { USUAL = 100000 };
    return smaller(or_else(problem->default_size, USUAL), or_else(problem->max_size, SIZE_MAX));
}
