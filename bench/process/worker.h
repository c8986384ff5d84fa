/* The harness's side of a worker: starting one, and giving it a job. */
#pragma once

#include "bench/process/attempt.h"

/* Set the first part, and leave the rest zero. A worker that has ended starts again at its next job. */
struct worker {
    const char *library;               /* NULL or empty for the built-ins */
    const char *verifier;              /* a worker's program with the sanitizers, if the library needs one */
    const struct allocator *allocator; /* NULL for the system's */
    const char *const *simulator;      /* a command that runs the worker, or NULL; it needs `own_layout` */
    bool metered;                      /* the heap meter is loaded */
    bool own_layout; /* it gets a new parent, so that no earlier worker has had its addresses */
    bool hurried;    /* a sanitizer need not name functions, because nobody will read its report */

    struct keeper *keeper;  /* NULL unless it is running */
    bool busy;              /* it has a job whose outcome has not been taken */
    size_t jobs;            /* that this process has done */
    size_t earlier_workers; /* workers that its parent has forked before it */
};

/* A job, as the harness holds it. */
struct order {
    struct job job;
    struct bundle *inputs; /* each may be NULL */
    struct bundle *extra;
    struct bundle *out;       /* added to */
    double timeout;           /* for one call of a descriptor's function; 0 for none */
    struct reply reply;       /* as it came back */
    struct bundle *sightings; /* added to, by a job that is sampled; or NULL */
};

/* These refuse only when the harness cannot go on. What the code does wrong is in the attempt. */

/* Returns at once, so that several can start side by side. */
bool worker_start(const struct environment *environment, struct worker *worker, struct error *error);
bool worker_await_start(const struct environment *environment, struct worker *worker, struct error *error);
/* Gives it the job, on any core, without waiting. worker_do with the same order then takes the outcome. */
bool worker_begin(const struct environment *environment, struct worker *worker, struct order *order,
                  struct error *error);
bool worker_do(const struct environment *environment, struct worker *worker, struct order *order,
               struct attempt *attempt, struct error *error);
/* Whether it has begun a job, and neither answered nor ended. */
bool worker_is_working(const struct worker *worker);
void worker_stop(struct worker *worker);

/* Names what the job is about. `subject` may be NULL. */
struct job job_about(enum job_kind kind, const char *problem, const char *subject);
