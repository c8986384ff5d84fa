/* How a run was made, and how far it can be trusted. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* That the run was cut short, that it holds no race, or that its noise races saw a false difference. */
void add_shortcomings(struct document *document, const struct source *source);

/* The outcome of the races of an implementation against itself; NULL if there were none. */
const char *noise_outcome(struct arena *arena, const struct run *run);

/* How many comparisons were made, and their verdicts. */
const char *comparison_count(struct arena *arena, const struct run *run);

/* Machine, build, seed, noise and the command that repeats it, for each run. */
void add_conditions(struct document *document, const struct outline *outline);
