/* Wrong on purpose: a request also takes containers that it has only just exposed. */
#include "simulation.h"

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    return simulate(yard, remaining, CASCADE);
}

FORKLIFT_IMPLEMENTATION(.name = "cascade", .solve = solve);
