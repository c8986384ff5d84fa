/* The keeper's own side: start a child, watch it, and leave nothing behind. */
#include "bench/system/keeper.h"

#include "bench/base/files.h"
#include "bench/system/linux.h"
#include "bench/worker/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MS = 25, TICKS_PER_MEMORY_CHECK = 2, KEPT_ERROR_BYTES = 1 << 20, KIB = 1024 };

/* Google Benchmark takes defaults from these, which would change what a sample is. */
static void drop_benchmark_variables(void)
{
    for (size_t index = 0; environ[index];) {
        char name[SETTING_BYTES];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(environ[index], "="), environ[index]);
        const bool theirs = strncmp(name, "BENCHMARK_", strlen("BENCHMARK_")) == 0 && getenv(name);
        if (!theirs || unsetenv(name) != 0)
            index++;
    }
}

static bool become_worker(const struct keeper *keeper, const struct launch *launch)
{
    drop_benchmark_variables();
    return setenv("LD_PRELOAD", launch->preload, 1) == 0 &&
           setenv("MALLOC_CONF", launch->malloc_conf, 1) == 0 &&
           setenv("ASAN_OPTIONS", launch->sanitizer_options, 1) == 0 &&
           dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO) >= 0 &&
           dup2(keeper->files[FILE_MAILBOX], MAILBOX_DESCRIPTOR) >= 0 &&
           dup2(keeper->files[FILE_POOL], POOL_DESCRIPTOR) >= 0 &&
           dup2(keeper->files[FILE_ANSWERS], ANSWERS_DESCRIPTOR) >= 0;
}

static bool arrange_child(const struct keeper *keeper, const struct launch *launch)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    linux_die_with_parent();
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    if (launch->core != ANY_CORE)
        linux_stay_on_core(launch->core);
    if (dup2(open(*launch->input ? launch->input : "/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO) < 0 ||
        setenv("TMPDIR", keeper->scratch, 1) != 0 || (*launch->folder && chdir(launch->folder) != 0))
        return false;
    if (launch->kind == LAUNCH_TOOL)
        return dup2(STDERR_FILENO, STDOUT_FILENO) >= 0;
    if (dup2(keeper->files[FILE_ERRORS], STDERR_FILENO) < 0)
        return false;
    return launch->kind == LAUNCH_WORKER ? become_worker(keeper, launch)
                                         : dup2(keeper->files[FILE_OUTPUT], STDOUT_FILENO) >= 0;
}

static _Noreturn void become_child(const struct keeper *keeper)
{
    const struct launch *const launch = &keeper->desk->launch;
    struct ending *const ending = &keeper->desk->ending;
    if (arrange_child(keeper, launch)) {
        ending->started = clock_seconds();
        if (launch->kind == LAUNCH_WORKER)
            execl(launch->command.text, launch->command.text, (char *)NULL);
        else
            execl("/bin/sh", "sh", "-c", launch->command.text, (char *)NULL);
    }
    *ending = (struct ending){.kind = ENDED_UNSTARTED, .code = errno};
    _exit(EXIT_FAILURE);
}

static uint64_t file_bytes(int descriptor)
{
    struct stat file;
    return fstat(descriptor, &file) == 0 ? (uint64_t)file.st_size : 0;
}

static bool has_ended(pid_t child)
{
    siginfo_t ended = {0};
    return waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == child;
}

/* Waits for the child to end or pass a limit. */
static enum ending_kind watch(const struct keeper *keeper, pid_t child, int child_signals)
{
    const struct launch *const launch = &keeper->desk->launch;
    uint64_t heartbeat = keeper->mailbox->heartbeat;
    double last_sign = clock_seconds();
    for (unsigned tick = 1;; tick++) {
        struct pollfd events[] = {{.fd = keeper->socket, .events = POLLIN},
                                  {.fd = child_signals, .events = POLLIN}};
        poll(events, 2, TICK_MS);
        if (events[0].revents)
            return ENDED_BY_HARNESS;
        linux_drain_child_signals(child_signals);
        if (has_ended(child))
            return ENDED_BY_EXIT;
        if (heartbeat != keeper->mailbox->heartbeat) {
            heartbeat = keeper->mailbox->heartbeat;
            last_sign = clock_seconds();
        }
        const bool metered = launch->kind == LAUNCH_WORKER && keeper->mailbox->meter_is_busy;
        if (launch->seconds > 0 &&
            clock_seconds() - last_sign > launch->seconds * (metered ? METER_SLOWDOWN : 1))
            return ENDED_BY_TIME;
        if (launch->output_bytes > 0 && file_bytes(keeper->files[FILE_OUTPUT]) > launch->output_bytes)
            return ENDED_BY_OUTPUT;
        if (launch->resident_bytes > 0 && tick % TICKS_PER_MEMORY_CHECK == 0 &&
            linux_session_resident_bytes() > launch->resident_bytes)
            return ENDED_BY_MEMORY;
        if (file_bytes(keeper->files[FILE_ERRORS]) > KEPT_ERROR_BYTES &&
            ftruncate(keeper->files[FILE_ERRORS], 0) != 0)
            return ENDED_BY_OUTPUT;
    }
}

/* Killing a process makes its children ours, so this goes on until there are none. */
static void end_descendants(void)
{
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;)
        if (ended == 0)
            linux_kill_children();
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static void run_child(const struct keeper *keeper, int child_signals)
{
    struct ending *const ending = &keeper->desk->ending;
    *ending = (struct ending){0};
    const bool ready = child_signals >= 0 && ftruncate(keeper->files[FILE_OUTPUT], 0) == 0 &&
                       ftruncate(keeper->files[FILE_ERRORS], 0) == 0;
    const pid_t child = ready ? fork() : -1;
    if (child == 0)
        become_child(keeper);
    if (child < 0) {
        *ending = (struct ending){.kind = ENDED_UNSTARTED, .code = errno};
        return;
    }
    const enum ending_kind kind = watch(keeper, child, child_signals);
    ending->seconds = clock_seconds() - ending->started;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    wait4(child, &status, 0, &usage);
    end_descendants();
    if (ending->kind == ENDED_UNSTARTED)
        return;
    ending->kind = kind == ENDED_BY_EXIT && WIFSIGNALED(status) ? ENDED_BY_SIGNAL : kind;
    ending->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    ending->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    ending->page_faults = usage.ru_minflt + usage.ru_majflt;
    ending->resident_bytes = usage.ru_maxrss * KIB;
}

void keeper_serve(const struct keeper *keeper)
{
    setsid();
    linux_adopt_orphans("keeper");
    const int child_signals = linux_child_signals();
    for (char token = 0; recv(keeper->socket, &token, 1, 0) == 1;) {
        run_child(keeper, child_signals);
        send(keeper->socket, &token, 1, MSG_NOSIGNAL);
    }
    remove_tree(keeper->scratch);
    _exit(EXIT_SUCCESS);
}
