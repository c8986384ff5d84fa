/* A problem's and a workload's own functions, each called in a worker. A crash or a loop in one is an error
 * that names it. */
#pragma once

#include "bench/kinds/catalogue.h"

/* Has the origin's worker do the job. A refusal by the function itself is left in the attempt, as `wrong`;
 * with a NULL attempt it is an error too. */
bool rules_ask(const struct environment *environment, const struct origin *origin, struct order *order,
               struct attempt *attempt, struct error *error);

/* Each replaces what its last bundle holds. */

/* Reads the file, with the problem as `origin` defines it. Messages name the file and the line. */
bool rules_read(const struct environment *environment, const struct problem *problem,
                const struct origin *origin, const char *path, struct bundle *instance, struct error *error);

/* JOB_WRITE, JOB_SHOW or JOB_FACTS. */
bool rules_map(const struct environment *environment, const struct listed_problem *problem,
               enum job_kind kind, struct bundle *blocks, struct bundle *out, struct error *error);

/* The facts of one instance. */
bool rules_facts(const struct environment *environment, const struct listed_problem *problem,
                 const struct buffer *instance, struct facts *facts, struct error *error);

/* Drops the instances that lie outside the judge's domain. */
bool rules_keep_in_domain(const struct environment *environment, const struct listed_problem *problem,
                          struct bundle *instances, struct error *error);
