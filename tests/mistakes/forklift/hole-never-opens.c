/* Wrong on purpose: a hole that was sealed when the crane made it stays sealed. */
#include "simulation.h"

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    return simulate(yard, remaining, HOLE_NEVER_OPENS);
}

FORKLIFT_IMPLEMENTATION(.name = "hole-never-opens", .solve = solve);
