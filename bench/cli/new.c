/* Writes a starter file from the template that lies among the problem's headers. */
#include "bench/cli/cli.h"

#include "bench/base/files.h"

#include <ctype.h>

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
    struct arena *const arena = cli->arena;
    struct string text = string_new(arena);
    char path[PATH_MAX];
    if (!check_name(name, &cli->error) ||
        !installed_path(path, format(arena, "include/cranebench/%s", source), &cli->error))
        return false;
    const struct buffer *const template = file_bytes(arena, path, &cli->error);
    if (!template)
        return false;
    const char *rest = template->data;
    for (const char *mark; (mark = strstr(rest, "@NAME@")); rest = mark + strlen("@NAME@"))
        put_format(&text, "%.*s%s", (int)(mark - rest), rest, name);
    put(&text, rest);
    return write_new_file(format(arena, "%s.c", name), &(struct buffer){text.text, text.length}, &cli->error);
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
