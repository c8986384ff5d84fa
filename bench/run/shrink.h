/* Reduces an input on which an entrant answers wrongly or crashes. */
#pragma once

#include "bench/run/attempt.h"

struct fault {
    const struct listed_problem *problem;
    unsigned variant;
    struct entrant entrant;
    enum status status;
    char reason[REASON_BYTES];
    struct buffer instance; /* its own copy */
};

/* What gives the right answers for a fault: the reference where that is quick, else the recommended built-in.
 */
struct entrant fault_oracle(const struct fault *fault);

/* Fills the pool with the instances, and has the oracle and then the entrant solve them. */
bool fault_try(struct session *session, const struct fault *fault, const struct buffer *instances,
               const struct terms *terms, struct attempt *attempt, struct error *error);

/* Replaces the fault's instance with the simplest one found that fails in the same way. A program's stays
 * inside the judge's domain if it starts there. */
bool fault_shrink(struct session *session, struct fault *fault, struct error *error);

/* Whether the fault is a program's whose output stays the same while the right answer changes. */
bool fault_ignores_input(struct session *session, const struct fault *fault, bool *ignores,
                         struct error *error);
