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
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static cpu_set_t own_cores;
static int child_signals; /* readable once a child has ended */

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
    const struct launch *const launch = &keeper->child->launch;
    const char *const input = launch->input ? launch->input : "/dev/null";
    if (launch->kind != LAUNCH_DEPUTY)
        posix_spawn_file_actions_addopen(actions, STDIN_FILENO, input, O_RDONLY, 0);
    if (launch->kind == LAUNCH_WORKER)
        posix_spawn_file_actions_addopen(actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    if (launch->kind == LAUNCH_PROGRAM)
        posix_spawn_file_actions_adddup2(actions, keeper->output, STDOUT_FILENO);
    if (launch->kind == LAUNCH_TOOL)
        posix_spawn_file_actions_adddup2(actions, STDERR_FILENO, STDOUT_FILENO);
    if (launch->kind == LAUNCH_WORKER || launch->kind == LAUNCH_PROGRAM)
        posix_spawn_file_actions_adddup2(actions, keeper->errors, STDERR_FILENO);
    /* Duplicating a descriptor onto itself keeps it open in the child. */
    const int handed[] = {keeper->mailbox_file, keeper->wakes_worker, keeper->wakes_harness};
    for (size_t index = 0; gets_mailbox(launch) && index < sizeof handed / sizeof *handed; index++)
        posix_spawn_file_actions_adddup2(actions, handed[index], handed[index]);
    if (launch->folder)
        posix_spawn_file_actions_addchdir_np(actions, launch->folder);
}

/* Returns 0 or an errno. A child inherits its cores and its stack's limit, so the keeper takes them on
 * briefly. */
static int spawn(const struct keeper *keeper, pid_t *child, double *started)
{
    const struct launch *const launch = &keeper->child->launch;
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

    const struct rlimit usual_stack = raise_limit(RLIMIT_STACK, launch->stack_bytes);
    if (CPU_COUNT(&launch->cores) > 0)
        sched_setaffinity(0, sizeof launch->cores, &launch->cores);
    *started = clock_seconds();
    const int failure = posix_spawn(child, *launch->arguments, &actions, &attributes,
                                    (char *const *)launch->arguments, (char *const *)launch->variables);
    sched_setaffinity(0, sizeof own_cores, &own_cores);
    setrlimit(RLIMIT_STACK, &usual_stack);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static uint64_t length_of(int descriptor)
{
    struct stat file;
    return fstat(descriptor, &file) == 0 ? (uint64_t)file.st_size : 0;
}

static void drain_child_signals(void)
{
    while (read(child_signals, &(struct signalfd_siginfo){0}, sizeof(struct signalfd_siginfo)) > 0)
        continue;
}

static bool has_ended(pid_t child)
{
    siginfo_t ended = {0};
    drain_child_signals();
    return waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == child;
}

/* Notes what the child and its descendants look like, and returns their resident size. */
static uint64_t survey(struct ending *ending)
{
    enum { LEAST_DEEP_BYTES = 4 << 20 };
    const struct descendants found = survey_descendants();
    ending->threaded |= found.threaded;
    if (found.resident_bytes > 0)
        ending->deep_stack =
            found.stack_bytes > LEAST_DEEP_BYTES && found.stack_bytes > found.resident_bytes / 2;
    return found.resident_bytes;
}

static int tick_milliseconds(const struct keeper *keeper, unsigned tick)
{
    enum { USUAL_MS = 25, CLOSE_MS = 1, CLOSE_TICKS = 100, SPARE_MS = 250 };
    const struct launch *const launch = &keeper->child->launch;
    if (launch->watch_closely && tick < CLOSE_TICKS)
        return CLOSE_MS;
    return launch->kind == LAUNCH_WORKER && keeper->mailbox->job.kind == JOB_RETIRE ? SPARE_MS : USUAL_MS;
}

/* Waits for the child to end or pass a limit. */
static enum ending_kind watch(const struct keeper *keeper, pid_t child)
{
    enum { TICKS_PER_SURVEY = 2, KEPT_ERROR_BYTES = 1 << 20 };
    static const double longest_tick = 0.5; /* the rest of a longer one was spent frozen */
    const struct launch *const launch = &keeper->child->launch;
    const struct pulse *const pulse = &keeper->mailbox->pulse;
    uint64_t last_progress = 0;
    double stalled_seconds = 0;
    double last_look = clock_seconds();
    for (unsigned tick = 1;; tick++) {
        struct pollfd events[] = {{.fd = keeper->socket, .events = POLLIN},
                                  {.fd = child_signals, .events = POLLIN}};
        poll(events, 2, tick_milliseconds(keeper, tick));
        if (events[0].revents)
            return ENDED_BY_HARNESS;
        if (has_ended(child))
            return ENDED_BY_EXIT;
        /* A program has no pulse, so it seems stalled from its start. */
        const double now = clock_seconds();
        const uint64_t progress = (pulse->beat << 24) + pulse->input;
        const struct limits limits = launch->limits;
        const bool is_idle = launch->kind == LAUNCH_WORKER && !job_is_pending(keeper->mailbox);
        const bool stalled = progress == last_progress && !is_idle;
        stalled_seconds = stalled ? stalled_seconds + fmin(now - last_look, longest_tick) : 0;
        last_progress = progress;
        last_look = now;
        if (limits.seconds > 0 && stalled_seconds > limits.seconds * (pulse->metered ? METER_SLOWDOWN : 1))
            return ENDED_BY_TIME;
        if (limits.output_bytes > 0 && length_of(keeper->output) > limits.output_bytes)
            return ENDED_BY_OUTPUT;
        const bool survey_is_due = launch->watch_closely || (stalled && tick % TICKS_PER_SURVEY == 0);
        if (limits.resident_bytes > 0 && survey_is_due &&
            survey(&keeper->child->ending) > limits.resident_bytes)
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
static bool await_orphans(struct ending *ending, double started)
{
    enum { LONGEST_WAIT_MS = 25 };
    static const double grace_seconds = 0.1;
    const double deadline = clock_seconds() + grace_seconds;
    struct rusage orphan;
    for (pid_t ended; (ended = wait4(-1, NULL, WNOHANG, &orphan)) >= 0; ending->interval.alone = false) {
        if (ended > 0) {
            ending->interval.processor += processor_seconds(&orphan);
        } else if (clock_seconds() < deadline) {
            poll(&(struct pollfd){child_signals, POLLIN}, 1, LONGEST_WAIT_MS);
            drain_child_signals();
            ending->interval.wall = clock_seconds() - started;
        } else {
            name_child(ending->left_running, sizeof ending->left_running);
            return false;
        }
    }
    return true;
}

static void run_child(const struct keeper *keeper)
{
    const struct launch *const launch = &keeper->child->launch;
    struct ending *const ending = &keeper->child->ending;
    struct interval *const interval = &ending->interval;
    pid_t child = 0;
    double started = 0;
    (void)!ftruncate(keeper->output, 0);
    (void)!ftruncate(keeper->errors, 0);
    *ending = (struct ending){.kind = ENDED_UNSTARTED, .code = spawn(keeper, &child, &started)};
    if (ending->code != 0)
        return;
    const enum ending_kind kind = watch(keeper, child);
    const double seconds = clock_seconds() - started;
    if (launch->kind == LAUNCH_PROGRAM)
        *interval = account_of_ended(child);

    const bool gives_grace = launch->kind == LAUNCH_PROGRAM && kind == ENDED_BY_EXIT;
    if (!launch->leaves_children && !gives_grace)
        kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    struct rusage usage = {0};
    wait4(child, &status, 0, &usage);
    interval->wall = seconds;
    interval->processor = processor_seconds(&usage);
    interval->slept = usage.ru_nvcsw > 1; /* exiting counts as one voluntary switch */
    if (!launch->leaves_children) {
        if (gives_grace && !await_orphans(ending, started))
            kill(-child, SIGKILL);
        end_descendants(interval);
    }
    ending->kind = kind == ENDED_BY_EXIT && WIFSIGNALED(status) ? ENDED_BY_SIGNAL : kind;
    ending->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    ending->page_faults = usage.ru_minflt + usage.ru_majflt;
    ending->resident_bytes = (uint64_t)usage.ru_maxrss << 10;
}

void keeper_serve(const struct keeper *keeper, const char *scratch, const cpu_set_t *all_cores)
{
    own_cores = *all_cores;
    close_harness_files(keeper);
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "keeper");
    sched_setaffinity(0, sizeof own_cores, &own_cores);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    child_signals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    /* TOKEN_END has done its work by the time that it is read: `watch` saw it come. */
    for (char token = 0; recv(keeper->socket, &token, 1, 0) == 1;) {
        if (token != TOKEN_LAUNCH)
            continue;
        run_child(keeper);
        keeper->child->running = false;
        send(keeper->socket, &token, 1, MSG_NOSIGNAL);
    }
    end_descendants(&(struct interval){0});
    remove_tree(scratch);
    _exit(EXIT_SUCCESS);
}
