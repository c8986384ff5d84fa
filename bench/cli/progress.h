/* A run's progress on standard error: one bar on a terminal, and in a log a line every few seconds. */
#pragma once

#include "bench/race/race.h"

/* race_run, for the next race of the pace. The bar is gone again when it returns. */
bool race_with_progress(struct racing *racing, const struct pace *pace, struct error *error);
