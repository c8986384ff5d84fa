#include "bench/cli/own_problem.h"

#include "bench/kinds/commands/command.h"
#include "bench/kinds/commands/texts.h"
#include "bench/kinds/gbench/benchmarks.h"
#include "bench/race/judge/outputs.h"

#include <stdlib.h>

#define PROGRAMS "programs"
#define DEFINING "tests generator reference checker checker-protocol gbench filter"

/* A hook that only shows that there is one: do_text_job does its work. */
#define PRESENT(hook) ((__typeof__((struct problem){0}.hook))(void (*)(void))abort)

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

static bool rule_on_time_only(struct judge *judge, struct seat *const *seats __attribute__((unused)),
                              size_t count __attribute__((unused)),
                              struct error *error __attribute__((unused)))
{
    judge->doubt = "a benchmark's answers are not checked";
    return true;
}

static bool define_benchmarks(struct cli *cli, struct listed_problem *listed, struct problem *problem)
{
    struct choices *const choices = &cli->options.choices;
    struct names names = {0};
    struct source *sources = NULL;
    problem->name = "benchmarks";
    problem->title = "Benchmarks";
    listed->runner = &benchmark_runner;
    listed->kind = RACE_BENCHMARKS;
    listed->rule = rule_on_time_only;
    for (size_t index = 0; index < choices->programs.count; index++) {
        const struct code *const program =
            program_code(cli->arena, "--gbench", choices->programs.items[index], listed->runner, &cli->error);
        if (!program || !list_benchmarks(&cli->environment, program, &names, &cli->error))
            return false;
    }
    for (size_t index = 0; index < names.count; index++)
        *PUSH(cli->arena, sources, listed->source_count) =
            benchmark_source(cli->arena, listed, names.items[index]);
    listed->sources = sources;
    return names.count > 0 ||
           (choices->filter
                ? refuse(&cli->error, "--filter: no benchmark matches the regular expression '%.200s'",
                         choices->filter)
                : refuse(&cli->error, "--gbench: no program has a benchmark"));
}

static bool define_programs(struct cli *cli, struct listed_problem *listed, struct problem *problem)
{
    const struct choices *const choices = &cli->options.choices;
    struct source *const source = NEW(cli->arena, struct source, 1);
    struct code *const reference = NEW(cli->arena, struct code, 1);
    *reference = (struct code){"the reference", .command = choices->reference, .runner = &program_runner};
    *source = choices->generator ? generator_source(listed, choices->generator)
                                 : given_source(cli->arena, listed, "no input", &(struct buffer){0});
    problem->read = PRESENT(read);
    problem->check = choices->checker ? PRESENT(check) : NULL;
    problem->shrink = choices->generator ? PRESENT(shrink) : NULL;
    problem->item = choices->inputs.count > 0 ? "byte" : choices->tests.count > 0 ? "test" : NULL;
    problem->items = problem->item ? format(cli->arena, "%ss", problem->item) : NULL;
    listed->reference = choices->reference ? reference : NULL;
    listed->rule = choices->checker ? rule_by_command : rule_by_outputs;
    listed->same_output = true;
    listed->sources = source;
    listed->source_count = 1;
    return check_protocol(choices->checker_protocol, &cli->error) &&
           (choices->tests.count == 0 ||
            tests_source(&cli->environment, listed, source,
                         choices->reference || choices->unchecked ? NULL : &listed->reference, &cli->error));
}

bool define_own_problem(struct cli *cli)
{
    struct choices *const choices = &cli->options.choices;
    const bool is_defined = options_have(&cli->options, DEFINING);
    /* The command that repeats a failure names the problem. */
    const bool names_other = choices->operands.count > names_hold(&choices->operands, PROGRAMS);
    if (names_other || choices->with.count > 0)
        return !is_defined ||
               refuse(&cli->error,
                      "--tests, --generator, --reference, --checker and --gbench define a problem, so they "
                      "do not go with %.80s",
                      names_other ? format(cli->arena, "'%s'", choices->operands.items[0]) : "--with");
    if (!is_defined && choices->programs.count == 0)
        return true;
    struct problem *const problem = NEW(cli->arena, struct problem, 1);
    struct listed_problem *const listed = NEW(cli->arena, struct listed_problem, 1);
    static const struct origin origin = {"", .do_job = do_text_job};
    *problem = (struct problem){
        PROGRAMS,    "Programs",          .write = PRESENT(write), .read_answer = PRESENT(read_answer),
        .raw = true, .real_answers = true};
    *listed = (struct listed_problem){problem, &origin};
    cli->catalogue = (struct catalogue){.problem_count = 1, .problems = listed};
    return check_options(cli) && cli_open(cli) &&
           (options_have(&cli->options, "gbench") ? define_benchmarks : define_programs)(cli, listed,
                                                                                         problem);
}
