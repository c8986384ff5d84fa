/* cranebench: picks the command, and turns its error into a message and an exit status. */
#include "bench/cli/cli.h"

#include "bench/base/files.h"
#include "bench/run/build_facts.h"
#include "impl/core/isa.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const struct command *const commands[] = {
    &list_command, &gen_command,    &solve_command,   &check_command, &verify_command,
    &run_command,  &report_command, &compare_command, &noise_command, &new_command,
};

enum { COMMAND_COUNT = sizeof commands / sizeof(const struct command *) };

static void print_help(FILE *stream)
{
    fputs("cranebench races implementations of a problem: it checks their answers, times them and charts the "
          "result.\n\n"
          "Usage: cranebench COMMAND [OPTION]...\n\n",
          stream);
    for (size_t index = 0; index < COMMAND_COUNT; index++)
        fprintf(stream, "  %-8s %s\n           $ %s\n", commands[index]->name, commands[index]->summary,
                commands[index]->example);
    fputs("\n`cranebench COMMAND --help` lists a command's options; `cranebench --version` names the build.\n"
          "Exit status: 0 done; 1 a wrong answer, a crash or a slowdown past the limit; 2 bad usage or "
          "input.\n",
          stream);
}

static const struct command *find_command(const char *name, struct error *error)
{
    for (size_t index = 0; index < COMMAND_COUNT; index++)
        if (same_text(commands[index]->name, name))
            return commands[index];
    error_set(error, ERROR_INVALID, 0, "no command '%.80s'; choose from", name);
    for (size_t index = 0; index < COMMAND_COUNT; index++)
        offer_choice(error, index, commands[index]->name);
    return NULL;
}

static enum exit_status dispatch(struct cli *cli, size_t count, const char *const *words)
{
    if (same_text(words[0], "--version")) {
        printf("cranebench %s (%s%s%s)\n", build_version, build_commit, *build_commit ? ", " : "",
               build_compiler);
        return EXIT_DONE;
    }
    const bool wants_help =
        same_text(words[0], "--help") || same_text(words[0], "-h") || same_text(words[0], "help");
    if (wants_help && count == 1) {
        print_help(stdout);
        return EXIT_DONE;
    }
    const struct command *const command = find_command(words[wants_help], &cli->error);
    const char *const *const rest = wants_help ? (const char *const[]){"--help"} : words + 1;
    if (!command || !options_read(command, wants_help ? 1 : count - 1, rest, &cli->options, &cli->error))
        return EXIT_REFUSED;
    if (cli->options.help)
        return EXIT_DONE;
    return isa_check_environment(&cli->error) ? command->run(cli) : EXIT_REFUSED;
}

/* A closed stream's number would go to the next file opened, and what is printed would land in that file. Its
 * stand-in faces the wrong way, so that using the stream still fails. */
static void hold_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static struct cli cli;
static enum exit_status status = EXIT_REFUSED;

static bool dispatch_in(struct arena *arena, const void *context, struct error *error __attribute__((unused)))
{
    const char *const *const words = context;
    size_t count = 0;
    while (words[count])
        count++;
    cli.arena = arena;
    status = dispatch(&cli, count, words);
    return true;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return EXIT_REFUSED;
    }
    hold_closed_streams();
    /* A closed pipe or a file size limit becomes a failed write: reported, and no reason to abandon a run. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    arena_run(dispatch_in, (const void *)(argv + 1), &cli.error);
    session_close(&cli.session);
    if (status != EXIT_REFUSED && !close_written(stdout, "to standard output", &cli.error))
        status = EXIT_REFUSED;
    if (status == EXIT_REFUSED)
        say(stderr, "cranebench: %s", cli.error.message);
    return keeper_interruption() ? EXIT_BY_SIGNAL + keeper_interruption() : (int)status;
}
