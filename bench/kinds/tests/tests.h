/* A judge's tests: inputs, and the answers that are stored beside them. */
#pragma once

#include "bench/kinds/source.h"

/* The --tests, as the problem's one source. Where `answers` is not NULL, each test needs one, and this
 * becomes the code that gives them. */
bool tests_source(const struct environment *environment, const struct listed_problem *problem,
                  struct source *source, const struct code **answers, struct error *error);
