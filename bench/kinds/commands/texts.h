/* The sources of a problem without C, whose instances are their own texts. */
#pragma once

#include "bench/kinds/runner.h"

/* The `do_job` of its origin. */
bool do_text_job(const struct environment *environment, struct order *order, struct error *error);

/* The --generator. */
struct source generator_source(const struct listed_problem *problem, const char *command);

/* The --tests. Where `answers` is not NULL, each test needs one, and this becomes the code that gives them.
 */
bool tests_source(const struct environment *environment, const struct listed_problem *problem,
                  struct source *source, const struct code **answers, struct error *error);
