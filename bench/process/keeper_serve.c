/* The keeper's own side: start a child, watch it, and leave nothing behind. */
#include "bench/process/keeper.h"

#include "bench/base/files.h"
#include "bench/process/processes.h"

#include <dirent.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MS = 25, SPARE_TICK_MS = 250, TICKS_PER_SURVEY = 2, KEPT_ERROR_BYTES = 1 << 20 };

/* Holding the harness's descriptors would keep its lock, and other keepers' sockets, open after its death. */
static void close_harness_files(const struct keeper *keeper)
{
    DIR *const folder = opendir("/proc/self/fd");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const int file = (int)strtol(entry->d_name, NULL, 10);
        if (file > STDERR_FILENO && file != dirfd(folder) && file != keeper->socket &&
            file != keeper->output && file != keeper->errors && file != keeper->mailbox_file &&
            file != keeper->wakes_worker && file != keeper->wakes_harness &&
            fcntl(file, F_GETFD) == FD_CLOEXEC)
            close(file);
    }
    if (folder)
        closedir(folder);
}

static void arrange_files(const struct keeper *keeper, posix_spawn_file_actions_t *actions)
{
    const struct launch *const launch = &keeper->desk->launch;
    if (launch->kind != LAUNCH_DEPUTY)
        posix_spawn_file_actions_addopen(actions, STDIN_FILENO, launch->input ? launch->input : "/dev/null",
                                         O_RDONLY, 0);
    if (launch->kind == LAUNCH_WORKER)
        posix_spawn_file_actions_addopen(actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    if (launch->kind == LAUNCH_PROGRAM || launch->kind == LAUNCH_TOOL)
        posix_spawn_file_actions_adddup2(
            actions, launch->kind == LAUNCH_TOOL ? STDERR_FILENO : keeper->output, STDOUT_FILENO);
    if (launch->kind == LAUNCH_WORKER || launch->kind == LAUNCH_PROGRAM)
        posix_spawn_file_actions_adddup2(actions, keeper->errors, STDERR_FILENO);
    const int handed[] = {keeper->mailbox_file, keeper->wakes_worker, keeper->wakes_harness};
    for (size_t index = 0; index < 3 && (launch->kind == LAUNCH_WORKER || launch->kind == LAUNCH_DEPUTY);
         index++)
        posix_spawn_file_actions_adddup2(actions, handed[index], handed[index]);
    if (launch->folder)
        posix_spawn_file_actions_addchdir_np(actions, launch->folder);
}

/* Sets TMPDIR and the mailbox's variable, in the list's spare places. */
static char *const *own_variables(const struct keeper *keeper, const char *scratch)
{
    static char folder[PATH_MAX + sizeof "TMPDIR="];
    static char mailbox[64];
    const struct launch *const launch = &keeper->desk->launch;
    snprintf(folder, sizeof folder, "TMPDIR=%s", scratch);
    snprintf(mailbox, sizeof mailbox, MAILBOX_VARIABLE "=%d", keeper->mailbox_file);
    const char **kept = (const char **)launch->variables;
    for (const char *const *each = launch->variables; *each; each++)
        if (strncmp(*each, "TMPDIR=", strlen("TMPDIR=")) != 0)
            *kept++ = *each;
    *kept++ = folder;
    if (launch->kind == LAUNCH_WORKER || launch->kind == LAUNCH_DEPUTY)
        *kept++ = mailbox;
    *kept = NULL;
    return (char *const *)launch->variables;
}

/* Returns 0 or an errno. The child inherits its cores and its stack's limit, so the keeper takes them on
 * briefly. */
static int spawn(const struct keeper *keeper, const char *scratch, pid_t *child, double *started)
{
    const struct launch *const launch = &keeper->desk->launch;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawn_file_actions_init(&actions);
    arrange_files(keeper, &actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    char *const *const variables = own_variables(keeper, scratch);

    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    if (launch->stack_bytes > stack.rlim_cur)
        setrlimit(RLIMIT_STACK, &(struct rlimit){launch->stack_bytes < stack.rlim_max ? launch->stack_bytes
                                                                                      : stack.rlim_max,
                                                 stack.rlim_max});
    if (CPU_COUNT(&launch->cores) > 0)
        sched_setaffinity(0, sizeof launch->cores, &launch->cores);
    *started = clock_seconds();
    const int failure = posix_spawn(child, *launch->arguments, &actions, &attributes,
                                    (char *const *)launch->arguments, variables);
    sched_setaffinity(0, sizeof keeper->all_cores, &keeper->all_cores);
    setrlimit(RLIMIT_STACK, &stack);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static uint64_t length_of(int descriptor)
{
    struct stat file;
    return fstat(descriptor, &file) == 0 ? (uint64_t)file.st_size : 0;
}

static bool has_ended(pid_t child, int child_signals)
{
    struct signalfd_siginfo signal;
    siginfo_t ended = {0};
    while (read(child_signals, &signal, sizeof signal) > 0)
        continue;
    return waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == child;
}

static bool is_over_memory(struct desk *desk)
{
    const struct descendants found = survey_descendants();
    const uint64_t limit = desk->launch.limits.resident_bytes;
    desk->ending.threaded |= found.threaded;
    if (found.resident_bytes > 0)
        desk->ending.deep_stack =
            found.stack_bytes > (4 << 20) && found.stack_bytes > found.resident_bytes / 2;
    return limit > 0 && found.resident_bytes > limit;
}

/* Waits for the child to end or pass a limit. */
static enum ending_kind watch(const struct keeper *keeper, pid_t child, int child_signals)
{
    /* A longer gap between two looks is time spent frozen. */
    static const double longest_tick = 0.5;
    const struct launch *const launch = &keeper->desk->launch;
    const struct pulse *const pulse = &keeper->mailbox->pulse;
    uint64_t sign = 0;
    double silence = 0;
    double last_look = clock_seconds();
    for (unsigned tick = 1;; tick++) {
        struct pollfd events[] = {{.fd = keeper->socket, .events = POLLIN},
                                  {.fd = child_signals, .events = POLLIN}};
        const bool is_spare = launch->kind == LAUNCH_WORKER && keeper->mailbox->job.kind == JOB_RETIRE;
        poll(events, 2, launch->watch_closely && tick < 100 ? 1 : is_spare ? SPARE_TICK_MS : TICK_MS);
        if (events[0].revents)
            return ENDED_BY_HARNESS;
        if (has_ended(child, child_signals))
            return ENDED_BY_EXIT;
        const double now = clock_seconds();
        const uint64_t new_sign = (pulse->beat << 24) + pulse->input;
        const struct limits limits = launch->limits;
        const bool stalled = new_sign == sign && (launch->kind != LAUNCH_WORKER ||
                                                  keeper->mailbox->answered != keeper->mailbox->asked);
        silence = stalled ? silence + fmin(now - last_look, longest_tick) : 0;
        sign = new_sign;
        last_look = now;
        if (limits.seconds > 0 && silence > limits.seconds * (pulse->metered ? METER_SLOWDOWN : 1))
            return ENDED_BY_TIME;
        if (limits.output_bytes > 0 && length_of(keeper->output) > limits.output_bytes)
            return ENDED_BY_OUTPUT;
        if (limits.resident_bytes > 0 &&
            (launch->watch_closely || (stalled && tick % TICKS_PER_SURVEY == 0)) &&
            is_over_memory(keeper->desk))
            return ENDED_BY_MEMORY;
        if (length_of(keeper->errors) > KEPT_ERROR_BYTES && ftruncate(keeper->errors, 0) != 0)
            return ENDED_BY_OUTPUT;
    }
}

/* Killing a process makes its children ours, so this goes on until there are none. */
static void end_descendants(struct interval *interval)
{
    struct rusage orphan;
    for (pid_t ended; (ended = wait4(-1, NULL, WNOHANG, &orphan)) >= 0; interval->alone = false)
        if (ended == 0)
            kill_children();
        else
            interval->processor += processor_seconds(&orphan);
}

/* What a program leaves behind is part of its work, and is timed if it ends soon. Returns whether it did. */
static bool await_orphans(struct ending *ending, double started, int child_signals)
{
    static const double grace_seconds = 0.1;
    const double deadline = clock_seconds() + grace_seconds;
    struct rusage orphan;
    for (pid_t ended; (ended = wait4(-1, NULL, WNOHANG, &orphan)) >= 0; ending->interval.alone = false) {
        if (ended > 0) {
            ending->interval.processor += processor_seconds(&orphan);
        } else if (clock_seconds() < deadline) {
            poll(&(struct pollfd){child_signals, POLLIN}, 1, TICK_MS);
            (void)!read(child_signals, &(struct signalfd_siginfo){0}, sizeof(struct signalfd_siginfo));
            ending->interval.wall = clock_seconds() - started;
        } else {
            name_child(ending->left_running, sizeof ending->left_running);
            return false;
        }
    }
    return true;
}

static void run_child(const struct keeper *keeper, const char *scratch, int child_signals)
{
    struct ending *const ending = &keeper->desk->ending;
    pid_t child = 0;
    double started = 0;
    (void)!ftruncate(keeper->output, 0);
    (void)!ftruncate(keeper->errors, 0);
    *ending = (struct ending){.kind = ENDED_UNSTARTED, .code = spawn(keeper, scratch, &child, &started)};
    if (ending->code != 0)
        return;
    const enum ending_kind kind = watch(keeper, child, child_signals);
    const double seconds = clock_seconds() - started;
    struct interval *const interval = &ending->interval;
    if (keeper->desk->launch.kind == LAUNCH_PROGRAM)
        *interval = account_of_ended(child);
    const bool awaits = keeper->desk->launch.kind == LAUNCH_PROGRAM && kind == ENDED_BY_EXIT;
    if (!keeper->desk->launch.leaves_children && !awaits)
        kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    wait4(child, &status, 0, &usage);
    interval->wall = seconds;
    interval->processor = processor_seconds(&usage);
    interval->slept = usage.ru_nvcsw > 1; /* exiting counts as one voluntary switch */
    if (!keeper->desk->launch.leaves_children && awaits && !await_orphans(ending, started, child_signals))
        kill(-child, SIGKILL);
    if (!keeper->desk->launch.leaves_children)
        end_descendants(interval);
    ending->kind = kind == ENDED_BY_EXIT && WIFSIGNALED(status) ? ENDED_BY_SIGNAL : kind;
    ending->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    ending->page_faults = usage.ru_minflt + usage.ru_majflt;
    ending->resident_bytes = (uint64_t)usage.ru_maxrss << 10;
}

void keeper_serve(const struct keeper *keeper, const char *scratch)
{
    close_harness_files(keeper);
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "keeper");
    sched_setaffinity(0, sizeof keeper->all_cores, &keeper->all_cores);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    const int child_signals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    /* "L" launches a child. Anything else that comes while one runs ends it. */
    for (char token = 0; recv(keeper->socket, &token, 1, 0) == 1;) {
        if (token != 'L')
            continue;
        run_child(keeper, scratch, child_signals);
        keeper->desk->running = false;
        send(keeper->socket, &token, 1, MSG_NOSIGNAL);
    }
    end_descendants(&(struct interval){0});
    remove_tree(scratch);
    _exit(EXIT_SUCCESS);
}
