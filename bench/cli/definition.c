/* Problems that the command line defines: programs on tests, a generator, files or nothing; and benchmarks.
 */
#include "bench/cli/cli.h"
#include "bench/kinds/commands/command.h"
#include "bench/kinds/commands/define.h"
#include "bench/kinds/gbench/benchmarks.h"
#include "bench/race/judge/judge.h"

static bool check_options(const struct options *options, struct error *error)
{
    const struct choices *const choices = &options->choices;
    if (options_have(options, "workload set variant"))
        return refuse(error, "--workload, --set and --variant need the name of a problem; to put values into "
                             "a command, use --vary");
    if (!choices->generator && options_have(options, "sizes cases"))
        return refuse(error, "--%s needs --generator", choices->cases > 0 ? "cases" : "sizes");
    if (choices->sizes.count > 0 && !has_placeholder(choices->generator, "size"))
        return refuse(error, "--sizes needs {size} in the --generator");
    return check_protocol(choices->checker_protocol, error);
}

bool define_own_problem(struct cli *cli)
{
    const struct options *const options = &cli->options;
    const struct choices *const choices = &options->choices;
    /* The command that repeats a failure names the programs' own problem. */
    const bool names_other = choices->operands.count > names_hold(&choices->operands, PROGRAMS_PROBLEM);
    if (choices->programs.count == 0)
        return !options_have(options, PROGRAM_OPTIONS) ||
               refuse(&cli->error, "--setup, --prepare, --cleanup, --warmup, --runs, --ignore-failure and "
                                   "--command-name go with --program or --gbench");
    if (names_other || choices->with.count > 0)
        return !options_have(options, PROBLEM_OPTIONS " gbench") ||
               refuse(&cli->error,
                      "--tests, --generator, --reference, --checker and --gbench define a problem, so they "
                      "do not go with %.80s",
                      names_other ? format(cli->arena, "'%s'", choices->operands.items[0]) : "--with");
    struct listed_problem *const listed = NEW(cli->arena, struct listed_problem, 1);
    cli->catalogue = (struct catalogue){.problem_count = 1, .problems = listed};
    if (!check_options(options, &cli->error) || !cli_open(cli))
        return false;
    return options_have(options, "gbench") ? define_benchmarks(&cli->environment, listed, &cli->error)
                                           : define_programs(&cli->environment, listed, &cli->error);
}
