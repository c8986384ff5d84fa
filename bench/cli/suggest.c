#include "bench/cli/suggest.h"

#include "bench/base/shell.h"

#include <errno.h>

/* The start of another command: its name, the problem unless that is NULL, and the options that it keeps. */
static struct names retyped(const struct cli *cli, const struct command *command, const char *problem,
                            const char *left_out)
{
    struct names words = {0};
    names_add(cli->arena, &words, program_invocation_name);
    names_add(cli->arena, &words, command->name);
    if (problem)
        names_add(cli->arena, &words, problem);
    add_typed(cli->arena, &cli->options, command, format(cli->arena, STORAGE_OPTIONS " %s", left_out),
              &words);
    return words;
}

static void add_option(struct arena *arena, struct names *words, const char *option, const char *value)
{
    names_add(arena, words, option);
    names_add(arena, words, value);
}

const char *repeating_command(const struct cli *cli, const struct batch *batch, const struct code *code,
                              const char *input)
{
    struct arena *const arena = cli->arena;
    const struct problem *const problem = batch->problem->problem;
    if (!input)
        return shell_line(arena, retyped(cli, cli->command, NULL, ""));
    /* A plain program is given again alone. Anything else is picked by name from all that were typed. */
    const bool stands_alone =
        code->command && !options_have(&cli->options, "vary " PROGRAM_OPTIONS) && !strpbrk(code->name, "= ");
    const char *const others = !code->command ? "program input-as output-as " HOOK_OPTIONS
                               : stands_alone ? "program"
                                              : "";
    struct names words = retyped(
        cli, &verify_command, problem->name,
        format(arena, OPERAND " impl variant workload sizes set input cases seed generator %s", others));
    if (stands_alone)
        add_option(arena, &words, "--program", format(arena, "%s=%s", code->name, code->command));
    else /* A comma would part the name in two, so then all of the user's entries are tried. */
        add_option(arena, &words, "--impl", strchr(code->name, ',') ? "none" : code->name);
    if (problem->variants[0] && batch->variant != ALL_VARIANTS)
        add_option(arena, &words, "--variant", problem->variants[batch->variant]);
    add_option(arena, &words, "--input", input);
    return shell_line(arena, words);
}

const char *with_moved_input(struct arena *arena, const char *command, const char *input)
{
    const char *last = NULL;
    for (const char *at = strstr(command, " verify "); at && (at = strstr(at + 1, " --input "));)
        last = at;
    return last ? format(arena, "%.*s --input %s", (int)(last - command), command, shell_word(arena, input))
                : command;
}

/* `why` is told the very race, and its two entries. */
static struct names why_for_functions(const struct cli *cli, const struct race *race,
                                      const struct entry *before, const struct entry *after)
{
    struct arena *const arena = cli->arena;
    const struct choices *const choices = &cli->options.choices;
    struct names words = retyped(cli, &why_command, race->problem,
                                 OPERAND " baseline impl variant workload sizes set input allocator profile");
    const bool has_comma = strchr(before->implementation, ',') || strchr(after->implementation, ',');
    if (race->entry_count > 2 || options_have(&cli->options, "impl"))
        add_option(arena, &words, "--impl",
                   has_comma ? "none"
                             : format(arena, "%s,%s", before->implementation, after->implementation));
    if (*race->variant)
        add_option(arena, &words, "--variant", race->variant);
    add_option(arena, &words, race->from_file ? "--input" : "--workload", race->workload);
    if (!race->from_file)
        add_option(arena, &words, "--sizes", format(arena, "%zu", race->size));
    for (size_t index = 0; index < choices->settings.count; index++) {
        const struct dimension *const setting = &choices->settings.items[index];
        const char *const swept = label_value(race->labels, setting->name);
        add_option(arena, &words, "--set",
                   format(arena, "%s=%s", setting->name, swept ? swept : *setting->values));
    }
    if (choices->allocators.count > 0)
        add_option(arena, &words, "--allocator", after->allocator);
    return words;
}

/* The operands of `time` become programs, with its defaults spelt out. */
static struct names why_for_commands(const struct cli *cli)
{
    struct arena *const arena = cli->arena;
    const struct choices *const choices = &cli->options.choices;
    struct names words =
        retyped(cli, &why_command, NULL, OPERAND " baseline command-name tolerance unchecked cores");
    for (size_t index = 0; index < choices->programs.count; index++) {
        /* In a --program, what comes before an equals sign is a name. */
        const char *const program = choices->programs.items[index];
        const bool needs_name = program[strcspn(program, "= ")] == '=';
        add_option(arena, &words, "--program",
                   needs_name ? format(arena, "command%zu=%s", index + 1, program) : program);
    }
    add_option(arena, &words, "--cores", format(arena, "%zu", (size_t)choices->cores));
    names_add(arena, &words, "--unchecked");
    return words;
}

const char *explaining_command(const struct cli *cli, const struct race *race, const struct entry *before,
                               const struct entry *after)
{
    struct names words = same_text(race->kind, KIND_IN_PROCESS) ? why_for_functions(cli, race, before, after)
                         : cli->options.choices.at_prompt       ? why_for_commands(cli)
                                                          : retyped(cli, &why_command, NULL, "baseline");
    if (cli->command == &bisect_command)
        add_option(cli->arena, &words, "--revisions",
                   format(cli->arena, "%s,%s", label_value(before->labels, REVISION_LABEL),
                          label_value(after->labels, REVISION_LABEL)));
    return shell_line(cli->arena, words);
}
