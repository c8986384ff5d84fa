/* Solves a yard that is small enough to be held, a word a row, in a few vectors. */
#pragma once

#include "impl/forklift/forklift.h"

/* Whether the yard is at most 64 cells a side, and fills few enough of this processor's vectors. */
bool small_yard_fits(const struct yard *yard);

/* The containers that remain in a yard that fits. It allocates nothing. */
size_t small_yard_solve(const struct yard *yard);
