/* Describes a run for the first line of its stored file. */
#pragma once

#include "bench/plan/plan.h"

struct problem_note describe_problem(struct arena *arena, const struct lineup *lineup,
                                     const struct choices *choices);

/* All but the arguments, the command and `user_builds`, which the caller knows. */
bool describe_run(const struct environment *environment, const struct catalogue *catalogue,
                  const struct lineups *lineups, const struct plan *plan, struct run_header *header,
                  struct error *error);
