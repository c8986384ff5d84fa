/* Inputs that the --generator command prints. */
#pragma once

#include "bench/kinds/source.h"

struct source generator_source(const struct listed_problem *problem, const char *command);

/* Does a JOB_SHRINK. Only the generator knows what a valid input is, so it is asked for a shorter one. */
bool shrink_by_generator(const struct environment *environment, struct order *order, struct error *error);
