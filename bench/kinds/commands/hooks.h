/* Runs a user's program with all that goes round it: --setup, --warmup, --prepare and --cleanup. */
#pragma once

#include "bench/process/program.h"

/* The option's name: "setup". */
const char *hook_name(enum hook hook);

/* Runs the invocation in the candidate's folder, once its setup is in place, it is warm and it is prepared.
 * The attempt gets the failure of the command or of a hook. The hooks may hold the `placeholders`.
 * `candidate` may be NULL. */
bool run_with_hooks(const struct environment *environment, const struct candidate *candidate,
                    struct invocation invocation, struct labels placeholders, struct attempt *attempt,
                    struct error *error);

/* Whether going from one program to another may take a cleanup and a setup. */
bool setups_differ(struct candidate_list programs);

/* After the last race: runs the cleanups that are due, if any. Refuses if a cleanup has ever failed. */
bool clean_up(const struct environment *environment, struct error *error);
