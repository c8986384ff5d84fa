/* Wrong on purpose: the outside spreads only one cell a request into a hole that has been opened. */
#include "simulation.h"

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    return simulate(yard, remaining, HOLE_OPENS_ONE_DEEP);
}

FORKLIFT_IMPLEMENTATION(.name = "hole-opens-one-deep", .solve = solve);
