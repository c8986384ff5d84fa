/* cranebench: picks the command, and turns its error into a message and an exit status. */
#include "bench/base/build_facts.h"
#include "bench/base/files.h"
#include "bench/cli/cli.h"
#include "bench/cli/manual.h"
#include "bench/cli/publish.h"
#include "bench/worker/pulse.h"
#include "impl/core/isa.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const struct command *const commands[] = {
    &list_command,  &gen_command,  &solve_command,  &check_command, &verify_command, &run_command,
    &time_command,  &why_command,  &bisect_command, &merge_command, &report_command, &compare_command,
    &noise_command, &loop_command, &new_command,    NULL,
};

static const struct command *find_command(const char *name, struct error *error)
{
    error_set(error, ERROR_INVALID, 0, "no command '%.80s'; choose from", name);
    for (size_t index = 0; commands[index]; index++)
        if (same_text(commands[index]->name, name))
            return commands[index];
    for (size_t index = 0; commands[index]; index++)
        offer_choice(error, index, commands[index]->name);
    return NULL;
}

static enum exit_status dispatch(struct cli *cli, size_t count, const char *const *words)
{
    const bool wants_help =
        same_text(words[0], "--help") || same_text(words[0], "-h") || same_text(words[0], "help");
    if (same_text(words[0], "--version")) {
        printf("cranebench %s (%s%s%s)\n", build_version, build_commit, *build_commit ? ", " : "",
               build_compiler);
    } else if (same_text(words[0], "--manual")) {
        print_manual(cli->arena, commands);
    } else if (wants_help && count == 1) {
        print_overview(commands, stdout);
    } else {
        const char *const *const rest = wants_help ? (const char *const[]){"--help"} : words + 1;
        if (!(cli->command = find_command(words[wants_help], &cli->error)) ||
            !options_read(cli->arena, cli->command, wants_help ? 1 : count - 1, rest, &cli->options,
                          &cli->error))
            return EXIT_REFUSED;
        if (!cli->options.help)
            return isa_check_environment(&cli->error) &&
                           open_export(cli->options.export_markdown, &cli->error)
                       ? cli->command->run(cli)
                       : EXIT_REFUSED;
    }
    return EXIT_DONE;
}

/* A closed stream's number would go to the next file opened, and what is printed would land in that file. Its
 * stand-in faces the wrong way, so that using the stream still fails. */
static void hold_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

struct call {
    struct names words;
    struct cli *cli;
    enum exit_status *status;
};

static bool run_in_arena(struct arena *arena, const void *context,
                         struct error *error __attribute__((unused)))
{
    const struct call *const call = context;
    call->cli->arena = arena;
    *call->status = dispatch(call->cli, call->words.count, call->words.items);
    cli_clean_up(call->cli);
    return true;
}

int main(int argc, char **argv)
{
    static struct cli cli;
    if (argc < 2) {
        print_overview(commands, stderr);
        return EXIT_REFUSED;
    }
    hold_closed_streams();
    /* A closed pipe or a file size limit becomes a failed write: reported, and no reason to abandon a run. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    struct mailbox *const as_deputy = attach_mailbox();
    enum exit_status status = EXIT_REFUSED;
    arena_run(run_in_arena, &(struct call){{(size_t)argc - 1, (const char **)argv + 1}, &cli, &status},
              &cli.error);
    keepers_close();
    if (status != EXIT_REFUSED && !close_written(stdout, "to standard output", &cli.error))
        status = EXIT_REFUSED;
    if (status == EXIT_REFUSED)
        fflush(NULL);
    /* A deputy or a gate has said why already. */
    if (status == EXIT_REFUSED && *cli.error.message)
        say(stderr, "cranebench: %s", cli.error.message);
    if (as_deputy)
        as_deputy->answered = true;
    return keepers_interruption() ? EXIT_BY_SIGNAL + keepers_interruption() : (int)status;
}
