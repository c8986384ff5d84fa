/* Runs one benchmark of a Google Benchmark program, and takes the time that the library gives. */
#pragma once

#include "bench/kinds/runner.h"

extern const struct runner benchmark_runner;

/* Runs the program on the benchmarks that match a regular expression. `flags` are quoted already. */
bool run_filtered(const struct environment *environment, const struct code *program, const char *filter,
                  const char *flags, double timeout, struct attempt *attempt, struct error *error);
