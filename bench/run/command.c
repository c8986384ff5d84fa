#include "bench/run/command.h"

#include "bench/system/linux.h"

/* After a dollar sign it is one of the shell's variables. */
static bool is_placeholder(const char *command, const char *at, const char *placeholder)
{
    return strncmp(at, placeholder, strlen(placeholder)) == 0 && (at == command || at[-1] != '$');
}

bool command_chooses_variant(const char *command)
{
    for (const char *at = command; (at = strchr(at, '{')); at++)
        if (is_placeholder(command, at, "{variant}") || is_placeholder(command, at, "{part}"))
            return true;
    return false;
}

/* Replaces the placeholder at `at`, and returns its last character. People put quotes round a placeholder; a
 * value that needs quotes of its own steps out of theirs. */
static const char *add_value(struct line *line, const char *command, const char *at, const char *value)
{
    const char *const last = strchr(at, '}');
    const int quoted = !is_plain_word(value) && at > command && at[-1] == last[1] && strchr("'\"", at[-1]);
    line_add(line, "%.*s", quoted, last + 1);
    line_add_quoted(line, value);
    line_add(line, "%.*s", quoted, last + 1);
    return last;
}

static void fill_in_command(struct line *line, const char *command, const struct truth *truth,
                            const char *input)
{
    const struct problem *const problem = truth->problem->problem;
    char part[16];
    snprintf(part, sizeof part, "%u", variant_range(problem, truth->variant).first + 1);
    for (const char *at = command; *at; at++) {
        if (is_placeholder(command, at, "{input}"))
            at = add_value(line, command, at, input);
        else if (is_placeholder(command, at, "{variant}"))
            at = add_value(line, command, at, variant_name(problem, truth->variant));
        else if (is_placeholder(command, at, "{part}"))
            at = add_value(line, command, at, part);
        else
            line_add(line, "%c", *at);
    }
}

static void add_library(struct line *line, const char *label, const struct origin *origin)
{
    line_add(line, " --load %s=", label);
    line_add_quoted(line, origin->library);
}

static bool write_solve_command(struct line *line, const struct truth *truth,
                                const struct listed_implementation *listed, struct error *error)
{
    const struct problem *const problem = truth->problem->problem;
    char program[PATH_MAX];
    if (!linux_program_path(program))
        return refuse_system(error, "cannot find the program's own path");
    line_add_word(line, program);
    line_add(line, " solve");
    line_add_word(line, problem->name);
    if (truth->problem->origin && truth->problem->origin != listed->origin)
        add_library(line, "problem", truth->problem->origin);
    if (listed->origin)
        add_library(line, "own", listed->origin);
    line_add(line, " --impl %s", listed->origin ? "own/" : "");
    line_add_quoted(line, listed->implementation->name);
    if (problem->variants[0] && truth->variant != ALL_VARIANTS) {
        line_add(line, " --variant");
        line_add_word(line, problem->variants[truth->variant]);
    }
    return true;
}

bool write_command(struct line *line, const struct truth *truth, const struct entrant *entrant,
                   const char *input, struct error *error)
{
    if (!entrant->command)
        return write_solve_command(line, truth, entrant->listed, error);
    fill_in_command(line, entrant->command, truth, input);
    return true;
}
