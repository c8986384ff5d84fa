/* gnuplot's three streams are files in memory: neither side can block the other, no pipe can break, and
 * nothing is left behind. */
#include "bench/report/charts/gnuplot.h"

#include "bench/report/base/markup.h"

#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAMS = 3 };

static void close_streams(void *object)
{
    for (int i = 0; i < STREAMS; i++)
        close(((const int *)object)[i]);
}

/* Returns 0 or an error number. */
static int start(const int *streams, pid_t *child)
{
    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure)
        return failure;
    for (int i = 0; i < STREAMS && !failure; i++)
        failure = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    char program[] = "gnuplot";
    char no_start_up_files[] = "--default-settings";
    if (!failure)
        failure = posix_spawnp(child, program, &actions, NULL, (char *[]){program, no_start_up_files, NULL},
                               environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static bool read_back(int stream, struct string *content)
{
    char block[1 << 14];
    ssize_t count;
    while ((count = pread(stream, block, sizeof block, (off_t)content->length)) > 0)
        put_bytes(content, block, (size_t)count);
    return count == 0;
}

/* gnuplot echoes the command first, and says what is wrong with it last. */
static const char *last_line(struct arena *arena, int stream)
{
    struct string said = string_new(arena);
    read_back(stream, &said);
    while (said.length && strchr(" \n", said.text[said.length - 1]))
        said.text[--said.length] = '\0';
    const char *const line_end = strrchr(said.text, '\n');
    const char *const line = line_end ? line_end + 1 : said.text;
    return harmless(arena, format(arena, "%.200s", line + strspn(line, " ")));
}

bool run_gnuplot(const struct string *script, struct string *output, struct error *error)
{
    int *const streams = NEW(script->arena, int, STREAMS);
    for (int i = 0; i < STREAMS; i++)
        streams[i] = memfd_create("gnuplot", MFD_CLOEXEC);
    arena_defer(script->arena, close_streams, streams);
    if (streams[STDOUT_FILENO] < 0 || streams[STDERR_FILENO] < 0 ||
        pwrite(streams[STDIN_FILENO], script->text, script->length, 0) != (ssize_t)script->length)
        return refuse_system(error, "cannot write gnuplot's script");

    pid_t child = 0;
    errno = start(streams, &child);
    if (errno == ENOENT)
        return refuse(error,
                      "gnuplot is not installed (Debian and Ubuntu have it in the package gnuplot-nox)");
    if (errno)
        return refuse_system(error, "cannot start gnuplot");
    int status;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR)
            return refuse_system(error, "cannot wait for gnuplot");
    if (WIFSIGNALED(status))
        return refuse(error, "gnuplot was ended by a signal: %s", strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0) {
        const char *const said = last_line(script->arena, streams[STDERR_FILENO]);
        return refuse(error, "gnuplot failed with status %d%s%s", WEXITSTATUS(status), *said ? ": " : "",
                      said);
    }
    return read_back(streams[STDOUT_FILENO], output) || refuse_system(error, "cannot read gnuplot's output");
}
