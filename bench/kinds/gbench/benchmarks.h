/* Google Benchmark programs. A benchmark is a source whose one input is its name. */
#pragma once

#include "bench/kinds/runner.h"

extern const struct runner benchmark_runner;

/* Adds the names of the program's benchmarks that pass --filter, unless they are there already. */
bool list_benchmarks(const struct environment *environment, const struct code *program, struct names *names,
                     struct error *error);

/* Its first argument is its size, and the rest of its name is its workload. */
struct source benchmark_source(struct arena *arena, const struct listed_problem *problem, const char *name);
