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

static bool write_starter(const char *part, const char *name, struct error *error)
{
    char template[PATH_MAX];
    char path[PATH_MAX];
    if (!check_name(name, error) || !installed_path(template, part, error) ||
        !path_format(path, error, "%s.c", name))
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

static bool write_new(struct cli *cli, const char *const *operands, size_t count)
{
    struct error *const error = &cli->error;
    if (same_text(operands[0], "problem") && count == 2)
        return write_starter("include/cranebench/gen/starter.c.in", operands[1], error);
    if (same_text(operands[0], "functions") && count == 2)
        return write_starter("include/cranebench/gen/functions.c.in", operands[1], error);
    if (!same_text(operands[0], "impl") || count != 3)
        return refuse(error, "usage: cranebench new %s", new_command.operands);
    const struct listed_problem *const problem = find_problem(&cli->catalogue, operands[1], error);
    if (problem && !problem->origin->shipped)
        return refuse(error, "%s is your own problem: copy one of its implementations", operands[1]);
    if (problem && find_implementation(problem, operands[2], NULL))
        return refuse(error, "%s has an implementation called '%s' already", operands[1], operands[2]);
    char part[PATH_MAX];
    return problem && path_format(part, error, "include/cranebench/impl/%s/starter.c.in", operands[1]) &&
           write_starter(part, operands[2], error);
}

static enum exit_status new_file(struct cli *cli)
{
    const struct names *const operands = &cli->options.choices.operands;
    if (!cli_load(cli, false) || !write_new(cli, operands->items, operands->count))
        return EXIT_REFUSED;
    const char *const name = operands->items[operands->count - 1];
    say(stdout, "Wrote %s.c. Check it, then race it:", name);
    const bool is_functions = same_text(operands->items[0], "functions");
    const char *const problem = is_functions ? "" : format(cli->arena, "%s ", operands->items[1]);
    say(stdout, "    cranebench verify %s--with %s.c", problem, name);
    say(stdout, "    cranebench run %s--with %s.c%s", problem, name, is_functions ? "" : " --profile quick");
    return EXIT_DONE;
}

const struct command new_command = {
    .name = "new",
    .operands = "functions NAME | impl PROBLEM NAME | problem NAME",
    .least_operands = 2,
    .most_operands = 3,
    .summary = "Write NAME.c, which already works: two functions, an implementation or a whole problem",
    .example = "cranebench new impl PROBLEM mine",
    .options = "with",
    .run = new_file,
};
