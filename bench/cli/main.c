/* cranebench: picks the command, and turns its error into a message and an exit status. */
#include "bench/base/build_facts.h"
#include "bench/base/files.h"
#include "bench/cli/help.h"
#include "bench/cli/publish.h"
#include "bench/worker/pulse.h"
#include "impl/core/isa.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

const struct command *const commands[] = {
    &list_command,  &gen_command,  &solve_command,  &check_command, &verify_command, &run_command,
    &time_command,  &why_command,  &bisect_command, &merge_command, &report_command, &compare_command,
    &noise_command, &loop_command, &new_command,    NULL,
};

const struct command *find_command(const char *name, struct error *error)
{
    for (size_t index = 0; commands[index]; index++)
        if (same_text(commands[index]->name, name))
            return commands[index];
    error_set(error, ERROR_INVALID, 0, "no command '%.80s'; choose from", name);
    for (size_t index = 0; commands[index]; index++)
        offer_choice(error, index, commands[index]->name);
    return NULL;
}

static bool dispatch(struct cli *cli, const char *first, struct names rest)
{
    const bool wants_help = list_holds("--help -h help", first);
    if (same_text(first, "--complete") && rest.count > 0)
        return print_completions(cli, rest);
    if (same_text(first, "--version"))
        printf("cranebench %s (%s%s%s)\n", build_version, build_commit, *build_commit ? ", " : "",
               build_compiler);
    else if (same_text(first, "--manual"))
        print_manual(cli->arena);
    else if (wants_help && rest.count == 0)
        print_overview(stdout);
    else if (!(cli->command = find_command(wants_help ? *rest.items : first, &cli->error)) ||
             (!wants_help && !options_read(cli->arena, cli->command, rest, &cli->options, &cli->error)))
        return false;
    else if (wants_help || cli->options.help)
        print_help(cli->arena, cli->command);
    else
        return isa_check_environment(&cli->error) && open_export(cli) && cli->command->run(cli);
    return true;
}

/* A closed stream's number would go to the next file opened, and what is printed would land in that file. Its
 * stand-in is opened in the other direction, so that using the stream still fails. */
static void hold_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static struct cli invocation;

static bool run_in_arena(struct arena *arena, const void *rest, struct error *error __attribute__((unused)))
{
    invocation.arena = arena;
    const bool done = dispatch(&invocation, invocation.argv[1], *(const struct names *)rest);
    cli_clean_up(&invocation);
    return done;
}

int main(int argc, char **argv)
{
    struct error *const error = &invocation.error;
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_NO_ANSWER;
    }
    hold_closed_streams();
    /* A closed pipe or a file size limit becomes a failed write: reported, and no reason to abandon a run. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    struct mailbox *const as_deputy = attach_mailbox();
    invocation.argv = argv;
    invocation.results = stdout;
    bool done = arena_run(run_in_arena, &(struct names){(size_t)argc - 2, (const char **)argv + 2}, error);
    keepers_close();
    done = done && close_written(invocation.results, "to standard output", error);
    fflush(NULL);
    if (!done)
        say(stderr, "cranebench: %s", error->message);
    if (as_deputy)
        as_deputy->answered = true;
    if (keepers_interruption())
        return EXIT_BY_SIGNAL + keepers_interruption();
    return done ? (int)invocation.status : EXIT_NO_ANSWER;
}
