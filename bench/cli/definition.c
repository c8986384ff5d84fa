#include "bench/cli/definition.h"

#include "bench/kinds/commands/command.h"
#include "bench/kinds/commands/define.h"
#include "bench/kinds/gbench/benchmarks.h"
#include "bench/race/judge/judge.h"

#define DEFINING "tests generator reference checker checker-protocol gbench filter"

static bool check_options(struct cli *cli)
{
    static const struct {
        const char *option;
        const char *needs; /* one of these */
        const char *excludes;
    } rules[] = {
        {"gbench", NULL,
         "program tests generator input reference checker tolerance unchecked input-as output-as"},
        {"filter", "gbench"},
        {"tests", "program", "generator cases"},
        {"generator", "program", "input"},
        {"reference", "program", "unchecked"},
        {"checker", "program", "unchecked tolerance"},
        {"checker-protocol", "checker"},
        {"tolerance", NULL, "unchecked"},
        {"sizes", "generator"},
        {"cases", "generator"},
    };
    const struct options *const options = &cli->options;
    for (size_t index = 0; index < sizeof rules / sizeof *rules; index++) {
        if (!options_have(options, rules[index].option))
            continue;
        if (rules[index].needs && !options_have(options, rules[index].needs))
            return refuse(&cli->error, "--%s needs --%s", rules[index].option, rules[index].needs);
        char *rest = (char *)format(cli->arena, "%s", or_empty(rules[index].excludes));
        for (const char *other; (other = strsep(&rest, " "));)
            if (*other && options_have(options, other))
                return refuse(&cli->error, "--%s does not go with --%s", rules[index].option, other);
    }
    if (options_have(options, "workload set variant"))
        return refuse(&cli->error, "--workload, --set and --variant need the name of a problem");
    return options->choices.sizes.count == 0 || has_placeholder(options->choices.generator, "size") ||
           refuse(&cli->error, "--sizes needs {size} in the --generator");
}

bool define_own_problem(struct cli *cli)
{
    struct choices *const choices = &cli->options.choices;
    const bool is_defined = options_have(&cli->options, DEFINING);
    /* The command that repeats a failure names the problem. */
    const bool names_other = choices->operands.count > names_hold(&choices->operands, PROGRAMS_PROBLEM);
    if (choices->programs.count == 0 && options_have(&cli->options, PROGRAM_OPTIONS))
        return refuse(&cli->error, "--setup, --prepare, --cleanup, --warmup, --runs, --ignore-failure and "
                                   "--command-name go with --program or --gbench");
    if (names_other || choices->with.count > 0)
        return !is_defined ||
               refuse(&cli->error,
                      "--tests, --generator, --reference, --checker and --gbench define a problem, so they "
                      "do not go with %.80s",
                      names_other ? format(cli->arena, "'%s'", choices->operands.items[0]) : "--with");
    if (!is_defined && choices->programs.count == 0)
        return true;
    struct listed_problem *const listed = NEW(cli->arena, struct listed_problem, 1);
    cli->catalogue = (struct catalogue){.problem_count = 1, .problems = listed};
    return check_options(cli) && check_protocol(choices->checker_protocol, &cli->error) && cli_open(cli) &&
           (options_have(&cli->options, "gbench") ? define_benchmarks : define_programs)(&cli->environment,
                                                                                         listed, &cli->error);
}
