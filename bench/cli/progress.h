/* A run's progress on standard error: one changing line on a terminal, a line for each race in a log. */
#pragma once

#include "bench/run/pace.h"

void progress_start_race(const struct pace *pace, const struct planned_race *planned,
                         const struct choices *choices);

/* Takes the terminal's line away, before anything else is printed. */
void progress_clear(void);

/* After the race is counted in `pace`. */
void progress_end_race(const struct pace *pace, const struct race *race);
