/* Turns what a program wrote into its answers. */
#pragma once

#include "bench/kinds/runner.h"

/* Whether outputs only have to agree with each other. They may then be huge, since a hash can stand for one.
 */
static inline bool only_agrees(const struct listed_problem *problem)
{
    return problem->same_output && !problem->reference && !has_checker(problem);
}

/* For the program that has just run on the batch's index-th input: adds its answers to the seat's. The
 * attempt keeps what it printed if it failed, or with `keep_output`. */
bool take_output(const struct environment *environment, struct seat *seat, struct batch *batch, size_t index,
                 bool keep_output, struct error *error);
