/* Lists the benchmarks of Google Benchmark programs. */
#pragma once

#include "bench/kinds/catalogue.h"

/* The problem of the --gbench programs, with a source for each of their benchmarks. */
bool define_benchmarks(const struct environment *environment, struct listed_problem *listed,
                       struct error *error);
