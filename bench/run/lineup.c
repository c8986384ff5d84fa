#include "bench/run/lineup.h"

#include "bench/run/command.h"
#include "bench/run/pool.h"

static const char no_built_ins[] = "none";

static bool has_users_code(const struct listed_problem *problem)
{
    bool found = problem->origin != NULL;
    for (size_t index = 0; index < problem->implementation_count; index++)
        found |= problem->implementations[index].origin != NULL;
    for (size_t index = 0; index < problem->workload_count; index++)
        found |= problem->workloads[index].origin != NULL;
    return found;
}

/* With no problem named: those that the user's code is for, or else all. */
static bool choose_problems(const struct catalogue *catalogue, const struct choices *choices,
                            struct lineups *lineups, struct error *error)
{
    for (size_t index = 0; index < choices->operands.count; index++)
        if (!find_problem(catalogue, choices->operands.items[index], error))
            return false;
    struct line left_out = {0};
    bool any_wanted = false;
    for (size_t index = 0; index < catalogue->problem_count; index++) {
        const struct listed_problem *const problem = &catalogue->problems[index];
        const bool by_default = catalogue->origin_count == 0 || has_users_code(problem);
        if (choices->operands.count > 0 ? names_hold(&choices->operands, problem->problem->name)
                                        : by_default) {
            lineups->items[lineups->count++].problem = problem;
            any_wanted |= by_default;
        } else if (by_default) {
            line_add_item(&left_out, problem->problem->name);
        }
    }
    if (!any_wanted)
        return refuse(error, "the code in --with is for %s, and would take no part", left_out.text);
    if (lineups->count != 1 && (choices->programs.count > 0 || choices->inputs.count > 0))
        return refuse(error, "%s needs the name of one problem",
                      choices->inputs.count > 0 ? "--input" : "--program");
    return choices->input_as.count == 0 || choices->programs.count > 0 ||
           refuse(error, "--input-as goes with --program");
}

typedef bool name_test(const struct listed_problem *problem, const char *name, struct error *error);

static bool has_implementation(const struct listed_problem *problem, const char *name, struct error *error)
{
    return same_text(name, no_built_ins) || find_implementation(problem, name, error);
}

static bool has_workload(const struct listed_problem *problem, const char *name, struct error *error)
{
    return find_workload(problem, name, error) != NULL;
}

static bool has_variant(const struct listed_problem *problem, const char *name, struct error *error)
{
    return find_variant(problem->problem, name, &(unsigned){0}, error);
}

/* When no problem has the name, the message gives each one's choices. */
static bool some_problem_has(const struct lineups *lineups, name_test *has, const char *name,
                             struct error *error)
{
    struct line refusals = {0};
    for (size_t index = 0; index < lineups->count; index++) {
        if (has(lineups->items[index].problem, name, error))
            return true;
        line_add(&refusals, "%s%s", index > 0 ? ". And " : "", error->message);
    }
    return refuse(error, "%s", refusals.text);
}

static bool check_names(const struct lineups *lineups, const struct choices *choices, struct error *error)
{
    for (size_t index = 0; index < choices->implementations.count; index++) {
        const char *const name = choices->implementations.items[index];
        if (!some_problem_has(lineups, has_implementation, name, error))
            return false;
    }
    for (size_t index = 0; index < choices->workloads.count; index++)
        if (!some_problem_has(lineups, has_workload, choices->workloads.items[index], error))
            return false;
    for (size_t index = 0; index < choices->inputs.count; index++)
        for (size_t earlier = 0; earlier < index; earlier++)
            if (same_text(choices->inputs.items[earlier], choices->inputs.items[index]))
                return refuse(error, "--input names %.200s twice", choices->inputs.items[index]);
    if (choices->inputs.count > 0 &&
        choices->workloads.count + choices->sizes.count + choices->settings.count > 0)
        return refuse(error,
                      "--input replaces the workloads, so it does not go with --workload, --sizes or --set");
    return some_problem_has(lineups, has_variant, choices->variant, error);
}

static size_t times_entered(const struct lineup *lineup, const struct listed_implementation *listed)
{
    size_t times = 0;
    for (size_t index = 0; index < lineup->count; index++)
        times += lineup->contestants[index].entrant.listed == listed;
    return times;
}

static bool enter(struct lineup *lineup, const struct contestant *contestant, struct error *error)
{
    for (size_t index = 0; index < lineup->count; index++)
        if (same_text(lineup->contestants[index].entrant.name, contestant->entrant.name))
            return refuse(error, "two entries are called '%s'", contestant->entrant.name);
    if (lineup->count == MOST_CONTESTANTS)
        return refuse(error, "more than %d entries for %s", MOST_CONTESTANTS, lineup->problem->problem->name);
    lineup->contestants[lineup->count] = *contestant;
    lineup->contestants[lineup->count++].gated_against = "";
    return true;
}

static bool enter_implementation(struct lineup *lineup, const struct listed_implementation *listed,
                                 bool named, struct error *error)
{
    struct contestant contestant = {.entrant.listed = listed, .named = named};
    const size_t times = times_entered(lineup, listed);
    snprintf(contestant.entrant.name, NAME_BYTES, times > 0 ? "%.121s#%u" : "%s", listed->name,
             (uint8_t)(times + 1));
    return enter(lineup, &contestant, error);
}

static bool enter_program(struct lineup *lineup, const char *as_typed, struct error *error)
{
    const struct problem *const problem = lineup->problem->problem;
    const size_t length = strcspn(as_typed, "=");
    /* In `solve --part=1` the name was forgotten. */
    const bool is_option = memmem(as_typed, length, " -", strlen(" -"));
    if (length == 0 || length >= NAME_BYTES || is_option || !as_typed[length] || !as_typed[length + 1])
        return refuse(error, "--program: found '%.80s', expected NAME=COMMAND, such as 'py=python3 solve.py'",
                      as_typed);
    if (!problem->write || (!problem->read_answer && !problem->find_answer))
        return refuse(error, "--program needs text formats, and %s has none", problem->name);
    struct contestant contestant = {.entrant = {.command = as_typed + length + 1, .whole_process = true},
                                    .named = true};
    memcpy(contestant.entrant.name, as_typed, length);
    lineup->has_programs = true;
    return enter(lineup, &contestant, error);
}

static bool choose_contestants(struct lineup *lineup, const struct choices *choices, struct error *error)
{
    const struct listed_problem *const problem = lineup->problem;
    const struct names *const named = &choices->implementations;
    bool done = true;
    for (size_t index = 0; done && index < named->count; index++) {
        const struct listed_implementation *const listed =
            find_implementation(problem, named->items[index], NULL);
        done = !listed || enter_implementation(lineup, listed, true, error);
    }
    const struct listed_implementation *const baseline =
        find_implementation(problem, or_empty(choices->baseline), NULL);
    for (size_t index = 0; done && index < problem->implementation_count; index++) {
        const struct listed_implementation *const listed = &problem->implementations[index];
        const bool takes_part = listed->origin || named->count == 0 || listed == baseline;
        if (takes_part && times_entered(lineup, listed) == 0)
            done = enter_implementation(lineup, listed, listed->origin != NULL, error);
    }
    for (size_t index = 0; done && index < choices->programs.count; index++)
        done = enter_program(lineup, choices->programs.items[index], error);
    return done;
}

static void choose_workloads(struct lineup *lineup, const struct choices *choices, bool verifying)
{
    for (size_t index = 0; index < lineup->problem->workload_count; index++) {
        const struct listed_workload *const listed = &lineup->problem->workloads[index];
        if (choices->workloads.count > 0 ? names_hold(&choices->workloads, listed->workload->name)
                                         : verifying || !listed->workload->verify_only)
            lineup->workloads[lineup->workload_count++] = listed;
    }
}

bool check_settings(const struct listed_workload *const *workloads, size_t count,
                    const struct names *settings, struct error *error)
{
    struct line keys = {0};
    for (size_t index = 0; index < count; index++) {
        const struct workload *const workload = workloads[index]->workload;
        if (!make_recipe(workload, 0, settings, &(struct recipe){0}, error))
            return false;
        for (size_t each = 0; each < MOST_SETTINGS && workload->settings[each].key; each++) {
            line_add_item(&keys, workload->settings[each].key);
            if (count > 1)
                line_add(&keys, " (%s)", workload->name);
        }
    }
    for (size_t each = 0; each < settings->count; each++) {
        bool known = false;
        for (size_t index = 0; index < count; index++)
            known |= workload_has_setting(workloads[index]->workload, settings->items[each]);
        if (!known)
            return refuse(error, "--set: found '%.80s', expected KEY=VALUE; %s%s", settings->items[each],
                          keys.length > 0 ? "choose from " : "there is nothing to set here", keys.text);
    }
    return true;
}

static bool check_workloads(const struct lineups *lineups, const struct choices *choices, bool verifying,
                            struct error *error)
{
    const struct listed_workload *workloads[MOST_PROBLEMS * MOST_WORKLOADS];
    size_t count = 0;
    for (size_t index = 0; index < lineups->count; index++) {
        const struct lineup *const lineup = &lineups->items[index];
        const struct sizes *const sizes = &choices->sizes;
        if (sizes->count > 0 && !check_size(lineup->problem->problem, sizes->items[sizes->count - 1], error))
            return false;
        for (size_t each = 0; each < lineup->workload_count; each++) {
            const struct workload *const workload = lineup->workloads[each]->workload;
            if (workload->verify_only && !verifying)
                return refuse(error, "the workload '%s' is for verify alone: its sizes vary", workload->name);
            workloads[count++] = lineup->workloads[each];
        }
    }
    return check_settings(workloads, count, &choices->settings, error);
}

bool lineups_choose(const struct catalogue *catalogue, const struct choices *choices, bool verifying,
                    struct lineups *lineups, struct error *error)
{
    if (!choose_problems(catalogue, choices, lineups, error) || !check_names(lineups, choices, error))
        return false;
    size_t kept = 0;
    for (size_t index = 0; index < lineups->count; index++) {
        struct lineup *const lineup = &lineups->items[kept];
        *lineup = (struct lineup){.problem = lineups->items[index].problem};
        if (!choose_contestants(lineup, choices, error))
            return false;
        choose_workloads(lineup, choices, verifying);
        kept += lineup->count > 0 && lineup->workload_count + choices->inputs.count > 0 &&
                find_variant(lineup->problem->problem, choices->variant, &lineup->variant, error);
    }
    lineups->count = kept;
    if (kept == 0)
        return refuse(
            error, "nothing to do: no problem has both an implementation and a workload among those chosen");
    return check_workloads(lineups, choices, verifying, error);
}

static bool wants_variant(const struct lineup *lineup, const char *command, unsigned variant)
{
    const bool one_at_a_time =
        problem_variant_count(lineup->problem->problem) == 1 || command_chooses_variant(command);
    return one_at_a_time == (variant != ALL_VARIANTS);
}

bool lineup_asks(const struct lineup *lineup, const struct contestant *contestant, unsigned variant)
{
    if (lineup->variant != ALL_VARIANTS)
        return variant == lineup->variant;
    if (variant != ALL_VARIANTS && variant >= problem_variant_count(lineup->problem->problem))
        return false;
    if (contestant->entrant.command)
        return wants_variant(lineup, contestant->entrant.command, variant);
    if (!lineup->has_programs)
        return variant != ALL_VARIANTS;
    /* Beside programs, an implementation does whatever one of them does. */
    for (size_t index = 0; index < lineup->count; index++) {
        const char *const command = lineup->contestants[index].entrant.command;
        if (command && wants_variant(lineup, command, variant))
            return true;
    }
    return false;
}
