/* Chooses the problems and their workloads, and checks the names that the user gave. */
#include "bench/plan/lineup.h"

#include "bench/kinds/settings.h"
#include "bench/kinds/sweep.h"
#include "bench/worker/descriptors.h"

bool is_chosen(const struct catalogue *catalogue, const struct choices *choices,
               const struct listed_problem *problem)
{
    bool any_own = false;
    for (size_t index = 0; index < catalogue->origin_count; index++)
        any_own |= !catalogue->origins[index]->shipped;
    return choices->operands.count > 0 ? names_hold(&choices->operands, problem->problem->name)
                                       : !any_own || has_users_code(problem);
}

static bool check_takes_part(const struct catalogue *catalogue, const struct choices *choices,
                             const struct origin *origin, struct error *error)
{
    const char *problem = "";
    for (const struct registration *each = origin->registry; each; each = each->next) {
        problem = registered_name(each).problem;
        if (is_chosen(catalogue, choices, find_problem(catalogue, problem, NULL)))
            return true;
    }
    return origin->shipped || refuse(error, "the code in --with is for %s, and would take no part: %.200s",
                                     problem, origin->as_typed);
}

/* A misspelt name would otherwise hand the part to another implementation in silence. */
static bool check_role(const struct listed_problem *problem, const char *role, const char *name,
                       struct error *error)
{
    bool found = !name || find_implementation(problem, name, error);
    for (size_t index = 0; !found && index < problem->implementation_count; index++)
        found = loosely_called(&problem->implementations[index], name);
    return found || refuse(error, "the problem's `.%s` is unknown: %s", role, error->message);
}

static bool choose_problems(struct arena *arena, const struct catalogue *catalogue,
                            const struct choices *choices, struct lineups *lineups, struct error *error)
{
    for (size_t index = 0; index < choices->operands.count; index++)
        if (!find_problem(catalogue, choices->operands.items[index], error))
            return false;
    for (size_t index = 0; index < catalogue->origin_count; index++)
        if (!check_takes_part(catalogue, choices, catalogue->origins[index], error))
            return false;
    for (const struct listed_problem *each = catalogue->problems;
         each < catalogue->problems + catalogue->problem_count; each++) {
        if (!is_chosen(catalogue, choices, each))
            continue;
        if (!each->origin->shipped && !(check_role(each, "baseline", each->problem->baseline, error) &&
                                        check_role(each, "recommended", each->problem->recommended, error)))
            return false;
        PUSH(arena, lineups->items, lineups->count)->problem = each;
    }
    return lineups->count == 1 || choices->programs.count + choices->inputs.count == 0 ||
           refuse(error, "%s needs the name of one problem",
                  choices->inputs.count > 0 ? "--input" : "--program");
}

typedef bool name_test(const struct listed_problem *problem, const struct choices *choices, const char *name,
                       struct error *error);

static bool has_implementation(const struct listed_problem *problem, const struct choices *choices,
                               const char *name, struct error *error)
{
    return same_text(name, "none") || names_own_entry(problem, choices, name) ||
           find_implementation(problem, name, error);
}

static bool has_workload(const struct listed_problem *problem,
                         const struct choices *choices __attribute__((unused)), const char *name,
                         struct error *error)
{
    return find_workload(problem, name, error) != NULL;
}

static bool has_variant(const struct listed_problem *problem,
                        const struct choices *choices __attribute__((unused)), const char *name,
                        struct error *error)
{
    return find_variant(problem->problem, name, &(unsigned){0}, error);
}

/* When no problem has one of the names, the message gives each one's choices. */
static bool check_names(struct arena *arena, const struct lineups *lineups, const struct choices *choices,
                        name_test *has, const struct names *names, struct error *error)
{
    for (size_t each = 0; each < names->count; each++) {
        struct string refusals = string_new(arena);
        size_t index = 0;
        for (; index < lineups->count &&
               !has(lineups->items[index].problem, choices, names->items[each], error);
             index++)
            put_item(&refusals, ". And ", error->message);
        if (index == lineups->count)
            return refuse(error, "%s", refusals.text);
    }
    return true;
}

/* A source for each combination of the workload's settings. */
static void add_workload(struct arena *arena, struct lineup *lineup, const struct listed_workload *workload,
                         struct dimensions settings)
{
    const struct dimensions own = settings_of(arena, workload->workload, settings);
    for (size_t index = 0; index < combination_count(own); index++) {
        struct source *const source = PUSH(arena, lineup->sources, lineup->source_count);
        *source = workload_source(lineup->problem, workload);
        source->settings = combination(arena, own, index);
    }
}

static bool choose_workloads(struct arena *arena, struct lineup *lineup, const struct choices *choices,
                             bool verifying, struct error *error)
{
    const struct listed_problem *const problem = lineup->problem;
    if (choices->inputs.count > 0)
        return true;
    for (size_t index = 0; index < problem->source_count; index++)
        *PUSH(arena, lineup->sources, lineup->source_count) = problem->sources[index];
    for (size_t index = 0; index < problem->workload_count; index++) {
        const struct workload *const workload = problem->workloads[index].workload;
        const bool is_named = names_hold(&choices->workloads, workload->name);
        if (is_named && workload->verify_only && !verifying)
            return refuse(error, "the workload '%s' is for verify alone: its sizes vary", workload->name);
        if (choices->workloads.count > 0 ? is_named : verifying || !workload->verify_only)
            add_workload(arena, lineup, &problem->workloads[index], choices->settings);
    }
    return true;
}

static bool check_sizes_and_settings(struct arena *arena, const struct lineups *lineups,
                                     const struct choices *choices, struct error *error)
{
    const struct sizes *const sizes = &choices->sizes;
    const struct workload **workloads = NULL;
    size_t count = 0;
    bool any_real = false;
    for (const struct lineup *lineup = lineups->items; lineup < lineups->items + lineups->count; lineup++) {
        if (sizes->count > 0 && !check_size(lineup->problem->problem, sizes->items[sizes->count - 1], error))
            return false;
        any_real |= lineup->problem->problem->real_answers;
        for (size_t each = 0; each < lineup->source_count; each++) {
            const struct listed_workload *const listed = lineup->sources[each].workload;
            /* --set may have made several sources of one workload. */
            if (listed && (count == 0 || workloads[count - 1] != listed->workload))
                *PUSH(arena, workloads, count) = listed->workload;
        }
    }
    if (choices->tolerance >= 0 && !any_real)
        return refuse(error, "--tolerance is for answers in floating point, and these are compared exactly");
    return check_settings(arena, workloads, count, choices->settings, error);
}

bool lineups_choose(struct arena *arena, const struct catalogue *catalogue, const struct choices *choices,
                    bool verifying, struct lineups *lineups, struct error *error)
{
    struct lineups all = {0};
    if (!choose_problems(arena, catalogue, choices, &all, error) ||
        !check_names(arena, &all, choices, has_implementation, &choices->implementations, error) ||
        !check_names(arena, &all, choices, has_workload, &choices->workloads, error) ||
        !check_names(arena, &all, choices, has_variant,
                     &(struct names){1, (const char *[]){choices->variant}}, error))
        return false;
    bool narrows_own = false;
    for (size_t index = 0; index < all.count; index++)
        for (size_t name = 0; name < choices->implementations.count; name++)
            narrows_own |=
                names_own_entry(all.items[index].problem, choices, choices->implementations.items[name]);
    *lineups = (struct lineups){0};
    for (struct lineup *lineup = all.items; lineup < all.items + all.count; lineup++) {
        if (!choose_entries(arena, lineup, choices, narrows_own, error) ||
            !choose_workloads(arena, lineup, choices, verifying, error))
            return false;
        if (lineup->count > 0 && lineup->source_count + choices->inputs.count > 0 &&
            find_variant(lineup->problem->problem, choices->variant, &lineup->variant, error))
            *PUSH(arena, lineups->items, lineups->count) = *lineup;
    }
    if (lineups->count == 0)
        return refuse(
            error, "nothing to do: no problem has both an implementation and a workload among those chosen");
    return check_sizes_and_settings(arena, lineups, choices, error);
}
