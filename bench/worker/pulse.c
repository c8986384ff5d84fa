#include "bench/worker/pulse.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

static struct pulse without_mailbox;
struct pulse *pulse = &without_mailbox;

static const struct bundle *read_only[2];
static uintptr_t stack_end; /* the lowest address that the stack may reach */
static struct sigaction earlier_action;

static void explain_crash(int signal, siginfo_t *crash, void *context __attribute__((unused)))
{
    /* A large frame can leap well past the end. */
    static const uintptr_t leap = 64 << 20;
    const uintptr_t address = (uintptr_t)crash->si_addr;
    if (address - (stack_end - leap) < leap + (1 << 20))
        pulse->crash = CRASH_BY_STACK;
    for (size_t index = 0; index < 2 && read_only[index]; index++)
        if (address - (uintptr_t)read_only[index]->mapping < read_only[index]->mapped)
            pulse->crash = CRASH_BY_WRITING_INPUT;
    /* The fault then comes again, and ends the process or reaches a sanitizer. */
    sigaction(signal, &earlier_action, NULL);
    if (crash->si_code <= 0)
        raise(signal);
}

struct mailbox *attach_mailbox(void)
{
    static char handler_stack[1 << 16];
    const char *const number = getenv(MAILBOX_VARIABLE);
    const int file = number ? (int)strtol(number, NULL, 10) : -1;
    struct mailbox *const mailbox = mmap(NULL, sizeof *mailbox, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (mailbox == MAP_FAILED)
        return NULL;
    close(file);
    unsetenv(MAILBOX_VARIABLE);
    fcntl(mailbox->wakes_worker, F_SETFD, FD_CLOEXEC);
    fcntl(mailbox->wakes_harness, F_SETFD, FD_CLOEXEC);
    pulse = &mailbox->pulse;

    struct rlimit stack;
    stack_t earlier_stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack_end = (uintptr_t)__builtin_frame_address(0) - stack.rlim_cur;
    if (sigaltstack(NULL, &earlier_stack) == 0 && earlier_stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    sigaction(SIGSEGV,
              &(struct sigaction){.sa_sigaction = explain_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK},
              &earlier_action);
    return mailbox;
}

void pulse_name_writes_to(const struct bundle *inputs, const struct bundle *extra)
{
    read_only[0] = inputs;
    read_only[1] = extra;
}

void pulse_enter(const char *hook)
{
    strncpy(pulse->hook, hook, sizeof pulse->hook - 1);
    pulse->beat++;
}
