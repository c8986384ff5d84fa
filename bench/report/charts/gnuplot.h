/* Running gnuplot. */
#pragma once

#include "bench/base/arena.h"

/* Fills the empty `output` with all that the script draws. */
bool run_gnuplot(const struct string *script, struct string *output, struct error *error);
