/* From the options to a catalogue of all that can be raced. */
#include "bench/cli/deputy.h"
#include "bench/cli/revisions.h"
#include "bench/kinds/code/libraries.h"
#include "bench/kinds/code/with.h"
#include "bench/kinds/commands/hooks.h"
#include "bench/kinds/sweep.h"
#include "bench/report/report.h"
#include "impl/core/registry.h"

bool cli_open(struct cli *cli)
{
    return environment_open(&cli->environment, cli->arena, &cli->options.choices, &cli->error);
}

void cli_clean_up(const struct cli *cli)
{
    struct error error;
    if (!clean_up(&cli->environment, &error))
        say_warning("%s", error.message);
}

static bool check_column(struct cli *cli, const char *option, const char *name)
{
    return !(report_has_column(name) || same_text(name, REVISION_LABEL)) ||
           refuse(&cli->error, "%s: summary.csv has a column called %s; choose another name", option, name);
}

/* The name of whatever is swept becomes a column of summary.csv. */
static bool check_swept_names(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    bool done = true;
    for (size_t index = 0; done && index < choices->varied.count; index++) {
        const char *const typed = choices->varied.items[index];
        done = check_column(cli, "--vary", format(cli->arena, "%.*s", (int)strcspn(typed, "="), typed));
    }
    for (size_t index = 0; done && index < choices->settings.count; index++)
        if (choices->settings.items[index].value_count > 1)
            done = check_column(cli, "--set", choices->settings.items[index].name);
    return done;
}

bool cli_load(struct cli *cli)
{
    struct origin *const built_ins = catalogue_add_origin(cli->arena, &cli->catalogue, "", "");
    built_ins->shipped = true;
    built_ins->registry = cranebench_registry();
    cli->user_builds = string_new(cli->arena);
    if (!check_swept_names(cli) || !choose_sides(cli) ||
        !make_candidates(cli->arena, &cli->options.choices, &cli->error) || !build_sides(cli))
        return false;
    if (cli->options.choices.with.count > 0 &&
        (!cli_open(cli) ||
         !build_withs(&cli->environment, cli->sanitizes, &cli->catalogue, &cli->user_builds, &cli->error)))
        return false;
    return check_compiled_sides(cli) && load_compiled(cli) &&
           catalogue_fill(cli->arena, &cli->catalogue, &cli->error) && gather_input_files(cli) &&
           define_own_problem(cli);
}

const struct listed_problem *named_problem(struct cli *cli)
{
    return find_problem(&cli->catalogue, cli->options.choices.operands.items[0], &cli->error);
}

/* Whether the name means something that needs no library. A library's name means the library, even if a
 * user's LABEL/NAME would answer to it in its absence. */
static bool is_loaded(const struct cli *cli, const char *name)
{
    bool found = same_text(name, "none");
    for (size_t index = 0; index < cli->catalogue.problem_count; index++) {
        const struct listed_problem *const problem = &cli->catalogue.problems[index];
        if (!is_chosen(&cli->catalogue, &cli->options.choices, problem))
            continue;
        const struct code *const code = find_implementation(problem, name, NULL);
        if (!(code && same_text(code->name, name)) && names_a_library(cli->arena, problem, name))
            return false;
        found |= code || names_own_entry(problem, &cli->options.choices, name);
    }
    return found;
}

bool cli_load_libraries(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    struct catalogue *const catalogue = &cli->catalogue;
    const bool lists_all = cli->command == &list_command && choices->operands.count == 0;
    struct names problems = {0};
    bool wanted =
        choices->implementations.count == 0 || (choices->baseline && !is_loaded(cli, choices->baseline));
    for (size_t index = 0; index < choices->implementations.count; index++)
        wanted |= !is_loaded(cli, choices->implementations.items[index]);
    for (size_t index = 0; wanted && index < catalogue->problem_count; index++) {
        const struct listed_problem *const problem = &catalogue->problems[index];
        if ((lists_all || is_chosen(catalogue, choices, problem)) && has_adapters(cli->arena, problem))
            names_add(cli->arena, &problems, problem->problem->name);
    }
    return problems.count == 0 ||
           (cli_open(cli) && add_libraries(&cli->environment, catalogue, &problems, &cli->error));
}
