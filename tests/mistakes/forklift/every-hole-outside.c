/* Wrong on purpose: the forklift drives in from any empty cell, even a sealed one. */
#include "simulation.h"

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    return simulate(yard, remaining, EVERY_HOLE_OUTSIDE);
}

FORKLIFT_IMPLEMENTATION(.name = "every-hole-outside", .solve = solve);
