#include "bench/worker/parent.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAGE_BYTES = 4096 };

_Noreturn static void end_alike(int status)
{
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

/* Not by mmap, whose calls the heap meter notes. */
static void leave_gap(size_t bytes)
{
    syscall(SYS_mmap, NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0L);
}

/* Aligned mappings leave holes between them. A small library would land in one, where no gap moves it. */
static void fill_holes(void)
{
    enum { WIDEST_ALIGNMENT = 2 << 20, MOST_HOLES = 16 };
    for (size_t bytes = WIDEST_ALIGNMENT; bytes >= PAGE_BYTES; bytes /= 2)
        for (size_t hole = 0; hole < MOST_HOLES; hole++)
            leave_gap(bytes);
}

/* A fork has its parent's addresses, and some addresses suit a piece of code better than others. So each
 * worker leaves gaps before the libraries that it will load, before its heap and before its stack. */
static size_t shift_layout(void)
{
    enum { STACK_ALIGNMENT = 16 };
    uint16_t noise[3] = {0};
    (void)!getrandom(noise, sizeof noise, GRND_NONBLOCK);
    leave_gap((size_t)(1 + noise[0] % 4096) * PAGE_BYTES);
    static void *volatile heap_gap __attribute__((unused));
    heap_gap = malloc((size_t)(4 + noise[1] % 32) * PAGE_BYTES);
    return (size_t)(noise[2] % 4096) * STACK_ALIGNMENT;
}

size_t fork_workers(const struct mailbox *mailbox)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    fill_holes();
    for (pid_t worker; (worker = fork()) != 0;) {
        int status = 0;
        if (worker < 0 || waitpid(worker, &status, 0) < 0) {
            perror("cannot fork a worker");
            _exit(EXIT_FAILURE);
        }
        /* Only the keeper can clear up the processes that a worker has left behind. */
        if (status != 0 || mailbox->job.kind != JOB_RETIRE || waitpid(-1, NULL, WNOHANG) >= 0)
            end_alike(status);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    return shift_layout();
}
