/* A run's progress on standard error: one changing line on a terminal, a line for each race in a log. */
#pragma once

#include "bench/plan/pace.h"

void progress_start_race(struct arena *arena, const struct pace *pace, const struct race *race);

/* Takes the terminal's line away, before anything else is printed. */
void progress_clear(void);

/* Before the race is counted in `pace`. */
void progress_end_race(struct arena *arena, const struct pace *pace, const struct race *race);
