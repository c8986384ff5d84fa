/* Having one entrant solve the pool, in a worker or as a whole process, and what came of it. */
#pragma once

#include "bench/results/results.h"
#include "bench/run/session.h"

enum { REASON_BYTES = 640 };

/* An implementation, a user's program, or (with neither) the problem's reference. */
struct entrant {
    char name[NAME_BYTES];
    const struct listed_implementation *listed;
    const char *command;
    bool whole_process;
    const struct allocator *allocator; /* NULL for the session's */
    bool as_shipped;                   /* its allocator is not told to keep memory */
};

/* The question, and the right answers to the pool's first `known` instances. */
struct truth {
    const struct listed_problem *problem;
    unsigned variant;
    size_t known;
    uint64_t digests[MOST_INSTANCES];
};

struct terms {
    size_t count;   /* instances, from the start of the pool */
    double seconds; /* start no further instance after this long */
    double timeout; /* for one solve */
    bool keep_answers;
    bool hurry; /* nobody will read a sanitizer's report */
};

struct attempt {
    enum status status;
    char reason[REASON_BYTES];
    struct findings findings;
};

/* These refuse only when the harness cannot go on. What the entrant does wrong is in the attempt. */

/* Solves and judges, untimed. With `keep_answers`, the answers are in the keeper's FILE_ANSWERS. */
bool attempt_solve(struct session *session, const struct truth *truth, const struct entrant *entrant,
                   const struct terms *terms, struct attempt *attempt, struct error *error);

struct sampling {
    size_t instances;
    bool warm_up;
    size_t round;
    const struct findings *verified;
};

bool attempt_sample(struct session *session, const struct truth *truth, const struct entrant *entrant,
                    const struct sampling *sampling, struct attempt *attempt, struct error *error);

PRINTF_LIKE(3) void attempt_fail(struct attempt *attempt, enum status status, const char *format, ...);

/* For a process that ended without finishing. */
void attempt_fail_by_ending(const struct session *session, const struct ending *ending,
                            struct attempt *attempt);

/* Takes the attempt's answers as right. */
void truth_adopt(struct truth *truth, const struct attempt *attempt);

static inline bool is_fault(enum status status)
{
    return status == STATUS_WRONG || status == STATUS_CRASHED;
}

static inline size_t smaller(size_t first, size_t second)
{
    return first < second ? first : second;
}
