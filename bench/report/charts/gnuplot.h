/* Running gnuplot. */
#pragma once

#include "bench/base/arena.h"

/* Appends all that the script draws to `output`. */
bool run_gnuplot(const struct string *script, struct string *output, struct error *error);
