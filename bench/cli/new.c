/* Writes a starter file from the template that lies among the problem's headers. */
#include "bench/cli/cli.h"

#include "bench/base/files.h"
#include "bench/base/input.h"

#include <ctype.h>
#include <unistd.h>

struct starter {
    const char *name;
    FILE *stream;
};

static bool fill_in(struct text template, void *context, struct error *error __attribute__((unused)))
{
    const struct starter *const starter = context;
    while (!text_ended(&template))
        if (text_skip_word(&template, "@name@"))
            fputs(starter->name, starter->stream);
        else
            fputc(*template.at++, starter->stream);
    return true;
}

static bool check_name(const char *name, struct error *error)
{
    enum { LONGEST = 40 };
    const char *at = name;
    while (isalnum((unsigned char)*at) || (unsigned char)*at >= 0x80 ||
           (at > name && (*at == '-' || *at == '_')))
        at++;
    return (!*at && at > name && at - name <= LONGEST) ||
           refuse(error, "found the name '%.80s', expected at most %d letters, digits, '-' and '_'", name,
                  LONGEST);
}

/* `source` is the template's path among the installed headers. */
static bool write_starter(struct cli *cli, const char *source, const char *name)
{
    struct error *const error = &cli->error;
    const char *const path = format(cli->arena, "%s.c", name);
    char template[PATH_MAX];
    if (!check_name(name, error) ||
        !installed_path(template, format(cli->arena, "include/cranebench/%s", source), error))
        return false;
    struct starter starter = {name, fopen(path, "wxe")};
    if (!starter.stream)
        return refuse_system(error, "cannot make %s", path);
    const bool filled = input_read(template, fill_in, &starter, error);
    if (close_written(starter.stream, path, error) && filled)
        return true;
    unlink(path);
    return false;
}

static bool write_implementation(struct cli *cli, const char *problem_name, const char *name)
{
    const struct listed_problem *const problem = find_problem(&cli->catalogue, problem_name, &cli->error);
    if (!problem)
        return false;
    if (!problem->origin->shipped)
        return refuse(&cli->error, "%s is your own problem: copy one of its implementations", problem_name);
    if (find_implementation(problem, name, NULL))
        return refuse(&cli->error, "%s has an implementation called '%s' already", problem_name, name);
    return write_starter(cli, format(cli->arena, "impl/%s/starter.c.in", problem_name), name);
}

static bool new_file(struct cli *cli)
{
    const struct names *const operands = &cli->options.choices.operands;
    const char *const kind = operands->items[0];
    const char *const name = operands->items[operands->count - 1];
    const bool is_functions = same_text(kind, "functions");
    const bool is_implementation = operands->count == 3;
    if (is_implementation ? !same_text(kind, "impl") : !is_functions && !same_text(kind, "problem"))
        return refuse(&cli->error, "usage: cranebench new %s", new_command.operands);
    if (!cli_load(cli) ||
        !(is_implementation
              ? write_implementation(cli, operands->items[1], name)
              : write_starter(cli, is_functions ? "gen/functions.c.in" : "gen/starter.c.in", name)))
        return false;
    const char *const problem = is_functions ? "" : format(cli->arena, "%s ", operands->items[1]);
    say(stdout, "Wrote %s.c. Check it, then race it:", name);
    say(stdout, "    cranebench verify %s--with %s.c", problem, name);
    say(stdout, "    cranebench run %s--with %s.c%s", problem, name, is_functions ? "" : " --profile quick");
    return true;
}

const struct command new_command = {
    .name = "new",
    .operands = "functions NAME | impl PROBLEM NAME | problem NAME",
    .least_operands = 2,
    .most_operands = 3,
    .summary = "Write a working NAME.c to start from: two functions, an implementation or a whole problem",
    .example = "cranebench new functions mine",
    .options = "with",
    .run = new_file,
};
