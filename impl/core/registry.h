/* Every problem, workload and implementation linked into this program or shared object. */
#pragma once

#include "impl/core/problem.h"

/* A list in no particular order. It is the one symbol that a user's shared object exports. */
__attribute__((visibility("default"))) const struct registration *cranebench_registry(void);

/* Each returns NULL when there is no such thing. */
const struct problem *registry_problem(const char *name);
const struct implementation *registry_implementation(const char *problem, const char *name);
/* The problem's implementations, for index 0, 1, ... */
const struct implementation *registry_implementation_at(const char *problem, size_t index);
