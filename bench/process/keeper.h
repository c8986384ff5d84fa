/* A keeper: a small process that starts one child at a time, holds it to its limits and clears up after it.
 *
 * It has a session of its own and adopts orphans, so whatever ends the harness, kill -9 included, it kills
 * all that is left and removes the scratch folder.
 */
#pragma once

#include "bench/base/clock.h"
#include "bench/process/protocol.h"

enum launch_kind {
    LAUNCH_WORKER,  /* it gets the mailbox; its standard error is kept */
    LAUNCH_PROGRAM, /* both of its output streams are kept */
    LAUNCH_TOOL,    /* it writes to the harness's standard error */
    LAUNCH_DEPUTY,  /* it gets the mailbox, and the harness's own three streams */
};

/* 0 for none. */
struct limits {
    double seconds; /* without a change in the mailbox's pulse */
    uint64_t resident_bytes;
    uint64_t output_bytes;
};

struct launch {
    enum launch_kind kind;
    const char *const *arguments; /* the first is a path */
    const char *const *variables; /* NULL for the harness's own */
    const char *folder;           /* NULL for the current one */
    const char *input;            /* NULL for none */
    cpu_set_t cores;              /* none for any */
    uint64_t stack_bytes;         /* 0 for the usual */
    bool watch_closely;           /* look often enough to see a short run's threads, which spoils its time */
    bool leaves_children;         /* what it starts may live on, until a child without this flag has ended */
    struct limits limits;
};

static inline bool gets_mailbox(const struct launch *launch)
{
    return launch->kind == LAUNCH_WORKER || launch->kind == LAUNCH_DEPUTY;
}

enum ending_kind {
    ENDED_BY_EXIT,
    ENDED_BY_SIGNAL,
    ENDED_BY_TIME,
    ENDED_BY_MEMORY,
    ENDED_BY_OUTPUT,
    ENDED_BY_HARNESS,
    ENDED_UNSTARTED,
};

struct ending {
    enum ending_kind kind;
    int code; /* the exit status, the signal, or errno if it never started */
    struct interval interval;
    long page_faults;
    uint64_t resident_bytes;
    bool deep_stack; /* when last seen, most of its memory was stack */
    bool threaded;
    char left_running[16]; /* the name of a process that outlived a program for long; or empty */
};

enum { LAUNCH_TEXT_BYTES = 4 << 20 };

/* The keeper's current or last child, in memory that the harness and the keeper share. */
struct child {
    _Atomic bool running;
    struct launch launch; /* its pointers lead into `text`, which has the same address in both */
    struct ending ending;
    _Alignas(char *) char text[LAUNCH_TEXT_BYTES];
};

/* What the harness sends through a keeper's socket. The keeper sends a byte back when a child has ended. */
enum { TOKEN_LAUNCH = 'L', TOKEN_END = 'E' };

struct keeper {
    struct keeper *next;
    bool taken;
    pid_t process;
    int socket;
    int output; /* these three are files in memory */
    int errors;
    int mailbox_file;
    int wakes_worker; /* these two are event files */
    int wakes_harness;
    struct mailbox *mailbox;
    struct child *child;
};

/* Makes the scratch folder and returns its path, or NULL. Until keepers_close, SIGINT, SIGTERM and SIGHUP are
 * only noted. */
const char *keepers_open(struct error *error);
void keepers_close(void);

/* The signal that asked the harness to stop, or 0. */
int keepers_interruption(void);
/* Replaces it, and returns what it was. */
int keepers_swap_interruption(int signal);

/* An idle keeper, or NULL. A child's resident size starts from its keeper's, so take one for programs before
 * the harness grows.
 */
struct keeper *keeper_take(struct error *error);
/* Has it end its child. keepers_settle waits until all such children are gone. */
void keeper_give_back(struct keeper *keeper);
void keepers_settle(void);

bool keeper_launch(struct keeper *keeper, const struct launch *launch, struct error *error);
/* Waits until the child ends or, with `for_reply`, answers its job. Refuses if the harness is interrupted. */
bool keeper_wait(struct keeper *keeper, bool for_reply, struct error *error);
/* Launches a child and waits for its end. */
bool keeper_run(struct keeper *keeper, const struct launch *launch, struct error *error);

/* How its last child ended. It is overwritten when the next is launched. */
const struct ending *keeper_ending(const struct keeper *keeper);

/* The keeper's own side. `all_cores` are those that the harness had at its start. */
_Noreturn void keeper_serve(const struct keeper *keeper, const char *scratch, const cpu_set_t *all_cores);
