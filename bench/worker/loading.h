/* Finding descriptors, in this program or in a user's shared object. */
#pragma once

#include "gen/workload.h"

/* Loads a shared object, whose symbols stay its own, and gives its registry. An empty path gives this
 * program's. */
bool load_registry(const char *library, const struct registration **registry, struct error *error);

/* A problem's `problem` is its own name. Either is NULL if the descriptor leaves it out. */
struct registered_name {
    const char *problem;
    const char *name;
};

struct registered_name registered_name(const struct registration *registration);
