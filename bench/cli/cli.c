#include "bench/cli/cli.h"

#include "bench/cli/definition.h"
#include "bench/cli/input_files.h"
#include "bench/cli/revisions.h"
#include "bench/kinds/code/libraries.h"
#include "bench/kinds/code/with.h"
#include "bench/kinds/commands/hooks.h"
#include "bench/kinds/sweep.h"
#include "bench/process/stage.h"
#include "bench/report/report.h"
#include "impl/core/registry.h"

#include <stdarg.h>

bool cli_open(struct cli *cli)
{
    return environment_open(&cli->environment, cli->arena, &cli->options.choices, &cli->error);
}

/* Each name becomes a column of summary.csv. */
static bool check_label_names(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    for (size_t index = 0; index < choices->varied.count; index++) {
        const char *const typed = choices->varied.items[index];
        const char *const name = format(cli->arena, "%.*s", (int)strcspn(typed, "="), typed);
        if (report_has_column(name) || same_text(name, "revision"))
            return refuse(&cli->error, "--vary: summary.csv has a column called %s; choose another name",
                          name);
    }
    return true;
}

bool cli_load(struct cli *cli, bool checked)
{
    struct origin *const built_ins = catalogue_add_origin(cli->arena, &cli->catalogue, "", "");
    built_ins->shipped = true;
    built_ins->registry = cranebench_registry();
    cli->user_builds = string_new(cli->arena);
    return check_label_names(cli) && choose_sides(cli) &&
           make_candidates(cli->arena, &cli->options.choices, &cli->error) && build_sides(cli) &&
           (cli->options.choices.with.count == 0 ||
            (cli_open(cli) &&
             build_withs(&cli->environment, checked, &cli->catalogue, &cli->user_builds, &cli->error))) &&
           check_compiled_sides(cli) && load_compiled(cli) &&
           catalogue_fill(cli->arena, &cli->catalogue, &cli->error) && gather_input_files(cli) &&
           define_own_problem(cli);
}

void cli_clean_up(const struct cli *cli)
{
    struct error error;
    if (!clean_up(&cli->environment, &error))
        say(stderr, "cranebench: warning: %s", error.message);
}

/* A library's name means the library, though a user's LABEL/NAME would answer to it in its absence. */
static bool is_listed(const struct cli *cli, const char *name)
{
    bool found = same_text(name, "none");
    for (const struct listed_problem *each = cli->catalogue.problems;
         each < cli->catalogue.problems + cli->catalogue.problem_count; each++) {
        if (!is_chosen(&cli->catalogue, &cli->options.choices, each))
            continue;
        const struct code *const code = find_implementation(each, name, NULL);
        if (!(code && same_text(code->name, name)) && names_a_library(cli->arena, each, name))
            return false;
        found |= code || names_own_entry(each, &cli->options.choices, name);
    }
    return found;
}

bool cli_load_libraries(struct cli *cli)
{
    const struct choices *const choices = &cli->options.choices;
    struct catalogue *const catalogue = &cli->catalogue;
    struct names problems = {0};
    bool wanted =
        choices->implementations.count == 0 || (choices->baseline && !is_listed(cli, choices->baseline));
    for (size_t index = 0; index < choices->implementations.count; index++)
        wanted |= !is_listed(cli, choices->implementations.items[index]);
    for (const struct listed_problem *each = catalogue->problems;
         wanted && each < catalogue->problems + catalogue->problem_count; each++)
        if ((is_chosen(catalogue, choices, each) ||
             (cli->command == &list_command && choices->operands.count == 0)) &&
            has_adapters(cli->arena, each))
            names_add(cli->arena, &problems, each->problem->name);
    return problems.count == 0 ||
           (cli_open(cli) && add_libraries(&cli->environment, catalogue, &problems, &cli->error));
}

static bool build_stage(struct cli *cli, const struct lineup *lineup)
{
    const struct choices *const choices = &cli->options.choices;
    struct arena *const arena = cli->arena;
    struct names commands = {0};
    if (choices->input_as.count + choices->output_as.count == 0)
        return true;
    for (size_t index = 0; index < lineup->count; index++)
        if (lineup->entries[index].code->command)
            names_add(arena, &commands, lineup->entries[index].code->command);
    if (commands.count == 0)
        return refuse(&cli->error, "%s goes with --program",
                      choices->input_as.count > 0 ? "--input-as" : "--output-as");
    return (cli->environment.stage = stage_build(
                arena, cli->environment.scratch, names_list(arena, &choices->input_as),
                names_list(arena, &choices->output_as), names_list(arena, &commands), &cli->error));
}

bool cli_lineups(struct cli *cli, bool verifying, struct lineups *lineups)
{
    const struct choices *const choices = &cli->options.choices;
    if (!cli_load_libraries(cli) ||
        !lineups_choose(cli->arena, &cli->catalogue, choices, verifying, lineups, &cli->error) ||
        !cli_open(cli))
        return false;
    struct lineup *const lineup = lineups->items;
    for (size_t index = 0; index < choices->inputs.count; index++)
        if (!file_source(&cli->environment, lineup->problem, choices->inputs.items[index],
                         PUSH(cli->arena, lineup->sources, lineup->source_count), &cli->error))
            return false;
    return build_stage(cli, lineup);
}

const struct listed_problem *cli_problem(struct cli *cli)
{
    return cli_load(cli, false)
               ? find_problem(&cli->catalogue, cli->options.choices.operands.items[0], &cli->error)
               : NULL;
}

void say(FILE *stream, const char *format, ...)
{
    char text[1 << 15];
    char printable[sizeof text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_printable(text_of(text, strlen(text)), printable, sizeof printable);
    fprintf(stream, "%s\n", printable);
}
