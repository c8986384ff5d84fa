/* The keeper: a small process that starts every other one, holds it to its limits and clears up after it.
 *
 * It has a session of its own and adopts orphans, so whatever ends the harness, kill -9 included, it kills
 * all that is left and removes the scratch folder. Being small, it also forks quickly and lends its children
 * no resident size.
 */
#pragma once

#include "bench/system/line.h"
#include "bench/worker/job.h"

#include <sys/types.h>

enum { ANY_CORE = -1, SETTING_BYTES = 256 };

enum launch_kind {
    LAUNCH_WORKER,  /* `command` is a path; it gets the mailbox, the pool and the answers */
    LAUNCH_PROGRAM, /* a shell command whose output is kept */
    LAUNCH_TOOL,    /* a shell command that writes to the harness's standard error */
};

struct launch {
    enum launch_kind kind;
    struct line command;
    char folder[PATH_MAX]; /* where it starts; empty for the current folder */
    char input[PATH_MAX];  /* its standard input; empty for none */
    int core;

    /* A worker's environment. */
    char preload[SETTING_BYTES];
    char malloc_conf[SETTING_BYTES];
    char sanitizer_options[SETTING_BYTES];

    /* Limits; 0 for none. */
    double seconds; /* without a change in the mailbox's heartbeat */
    uint64_t resident_bytes;
    uint64_t output_bytes;
};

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
    double started;
    double seconds;
    double cpu_seconds;
    long page_faults;
    int64_t resident_bytes;
};

/* Files in memory, which the keeper hands to its children. */
enum keeper_file { FILE_MAILBOX, FILE_POOL, FILE_ANSWERS, FILE_OUTPUT, FILE_ERRORS, KEEPER_FILES };

struct keeper {
    pid_t process; /* 0 until it is started */
    int socket;
    int files[KEEPER_FILES];
    char scratch[PATH_MAX];
    struct mailbox *mailbox;
    struct keeper_desk {
        struct launch launch;
        struct ending ending;
    } * desk; /* shared with the keeper */
};

/* Does nothing if it has been started. Until it stops, SIGINT, SIGTERM and SIGHUP are only noted. */
bool keeper_start(struct keeper *keeper, struct error *error);
void keeper_stop(struct keeper *keeper);

/* Clears the launch on the desk, for the caller to fill in. */
struct launch *keeper_prepare(struct keeper *keeper, enum launch_kind kind);

/* Runs that launch to its end. It refuses when the harness is interrupted, or nothing could be started. */
bool keeper_run(struct keeper *keeper, struct ending *ending, struct error *error);

/* The signal that asked the harness to stop, or 0. */
int keeper_interruption(void);

/* The keeper's own side. */
_Noreturn void keeper_serve(const struct keeper *keeper);
