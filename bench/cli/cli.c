#include "bench/cli/cli.h"

#include <stdarg.h>
#include <unistd.h>

static bool add_compiled(struct catalogue *catalogue, const char *label_and_path, struct error *error)
{
    const char *const path = strstr(label_and_path, "=/");
    if (!path || catalogue->origin_count == MOST_ORIGINS)
        return refuse(error, "--load takes LABEL=PATH, at most %d times", MOST_ORIGINS);
    struct origin *const origin = &catalogue->origins[catalogue->origin_count++];
    origin->named = true;
    origin->as_typed = label_and_path;
    snprintf(origin->label, sizeof origin->label, "%.*s", (int)(path - label_and_path), label_and_path);
    snprintf(origin->library, sizeof origin->library, "%s", path + 1);
    return true;
}

int divert_output(void)
{
    const int output = dup(STDOUT_FILENO);
    if (output >= 0)
        dup2(STDERR_FILENO, STDOUT_FILENO);
    return output;
}

void restore_output(int output)
{
    if (output < 0)
        return;
    fflush(stdout);
    clearerr(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
}

static bool compile(struct cli *cli, bool checked)
{
    const struct choices *const choices = &cli->options.choices;
    if (!compile_origins(&cli->session.keeper, &choices->with, checked, &cli->catalogue, &cli->builds,
                         &cli->error))
        return false;
    cli->session.verifier = cli->builds.verifier;
    for (size_t index = 0; index < cli->catalogue.origin_count; index++)
        if (!session_try_loading(&cli->session, &cli->catalogue.origins[index], &cli->error))
            return false;
    return true;
}

bool cli_load(struct cli *cli, bool checked)
{
    const struct choices *const choices = &cli->options.choices;
    const bool was_open = cli->session.keeper.process != 0;
    if (choices->with.count > 0 &&
        (!session_open(&cli->session, choices, &cli->error) || !compile(cli, checked)))
        return false;
    for (size_t index = 0; index < cli->options.loads.count; index++)
        if (!add_compiled(&cli->catalogue, cli->options.loads.items[index], &cli->error))
            return false;
    const int output = cli->catalogue.origin_count > 0 ? divert_output() : NOT_DIVERTED;
    const bool filled = catalogue_fill(&cli->catalogue, &cli->error);
    restore_output(output);
    /* A command that starts no workers has no more need of the keeper, and Ctrl-C should simply end it. */
    if (!was_open && choices->with.count > 0)
        session_close(&cli->session);
    return filled;
}

const struct listed_problem *cli_problem(struct cli *cli)
{
    return cli_load(cli, false)
               ? find_problem(&cli->catalogue, cli->options.choices.operands.items[0], &cli->error)
               : NULL;
}

bool cli_start_session(struct cli *cli, bool checked)
{
    return session_open(&cli->session, &cli->options.choices, &cli->error) && cli_load(cli, checked);
}

void say(FILE *stream, const char *format, ...)
{
    char text[8192];
    char printable[sizeof text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_printable(text_of(text, strlen(text)), printable, sizeof printable);
    fprintf(stream, "%s\n", printable);
}
