/* The harness's side of the keeper. */
#include "bench/system/keeper.h"

#include "bench/base/files.h"
#include "bench/system/linux.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t interruption;

static void note_interruption(int signal)
{
    interruption = signal;
}

int keeper_interruption(void)
{
    return interruption;
}

static void on_interruption(void (*handler)(int))
{
    /* Without SA_RESTART, so that it also ends a wait for input. */
    const struct sigaction action = {.sa_handler = handler};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup a hang-up stays ignored. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

static bool share_memory(struct keeper *keeper)
{
    for (size_t index = 0; index < KEEPER_FILES; index++) {
        /* Above the descriptors that children get, so that handing out one never closes another. */
        const int file = linux_memory_file();
        keeper->files[index] = fcntl(file, F_DUPFD_CLOEXEC, ANSWERS_DESCRIPTOR + 1);
        if (file < 0 || keeper->files[index] < 0 || close(file) != 0)
            return false;
    }
    if (ftruncate(keeper->files[FILE_MAILBOX], sizeof *keeper->mailbox) != 0 ||
        fcntl(keeper->files[FILE_OUTPUT], F_SETFL, O_APPEND) != 0 ||
        fcntl(keeper->files[FILE_ERRORS], F_SETFL, O_APPEND) != 0)
        return false;
    const int access = PROT_READ | PROT_WRITE;
    keeper->mailbox = mmap(NULL, sizeof *keeper->mailbox, access, MAP_SHARED, keeper->files[FILE_MAILBOX], 0);
    keeper->desk = mmap(NULL, sizeof *keeper->desk, access, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return keeper->mailbox != MAP_FAILED && keeper->desk != MAP_FAILED;
}

static bool make_scratch(struct keeper *keeper, struct error *error)
{
    const char *const chosen = getenv("TMPDIR");
    const char *const base = chosen && *chosen ? chosen : P_tmpdir;
    char absolute[PATH_MAX];
    if (realpath(base, absolute) && path_format(keeper->scratch, error, "%s/cranebench-XXXXXX", absolute) &&
        mkdtemp(keeper->scratch))
        return true;
    return refuse_system(error, "cannot make a scratch folder in %s", base);
}

bool keeper_start(struct keeper *keeper, struct error *error)
{
    if (keeper->process != 0)
        return true;
    int sockets[2];
    if (!share_memory(keeper) || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return refuse_system(error, "cannot share memory with workers");
    on_interruption(note_interruption);
    if (!make_scratch(keeper, error))
        return false;
    const pid_t process = fork();
    if (process < 0) {
        error_set_system(error, "cannot start a process");
        rmdir(keeper->scratch);
        return false;
    }
    keeper->socket = sockets[process == 0];
    close(sockets[process != 0]);
    if (process == 0)
        keeper_serve(keeper);
    keeper->process = process;
    return true;
}

void keeper_stop(struct keeper *keeper)
{
    if (keeper->process == 0)
        return;
    close(keeper->socket);
    waitpid(keeper->process, NULL, 0);
    remove_tree(keeper->scratch);
    on_interruption(SIG_DFL);
    keeper->process = 0;
}

struct launch *keeper_prepare(struct keeper *keeper, enum launch_kind kind)
{
    keeper->desk->launch = (struct launch){.kind = kind, .core = ANY_CORE};
    return &keeper->desk->launch;
}

bool keeper_run(struct keeper *keeper, struct ending *ending, struct error *error)
{
    enum { LOOK_UP_MS = 200 };
    const struct line *const command = &keeper->desk->launch.command;
    if (command->overflowed)
        return refuse(error, "a command is longer than %d bytes: %.60s...", LINE_CAPACITY, command->text);
    char token = 0;
    struct pollfd reply = {.fd = keeper->socket, .events = POLLIN};
    if (!interruption && send(keeper->socket, &token, 1, MSG_NOSIGNAL) == 1)
        while (!interruption && poll(&reply, 1, LOOK_UP_MS) <= 0)
            continue;
    if (interruption) {
        keeper_stop(keeper);
        return refuse(error, "interrupted");
    }
    if (recv(keeper->socket, &token, 1, 0) != 1)
        return refuse(error, "the process that starts the workers was killed");
    *ending = keeper->desk->ending;
    errno = ending->code;
    return ending->kind != ENDED_UNSTARTED || refuse_system(error, "cannot start %s", command->text);
}
