/* A run's progress on standard error: one bar on a terminal, and in a log a line every few seconds. */
#pragma once

#include "bench/plan/pace.h"

/* The bar goes on moving until progress_clear. */
void progress_start_race(struct arena *arena, const struct pace *pace, const struct race *race);

/* Takes the bar away, before anything else is printed. */
void progress_clear(void);
