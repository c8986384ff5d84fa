/* How a run was made, and how far it can be trusted. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* That the run was cut short, that it holds no race, or that its noise races saw a false difference. */
void add_shortcomings(struct document *document, const struct selection *selection);

/* The outcome of the races of an implementation against itself; NULL if there were none. */
const char *noise_outcome(struct arena *arena, const struct run *run);

/* The outcome of the run's gate, if it has one. */
void add_gate(struct document *document, const struct selection *selection);

/* Machine, build, seed, noise and the command that repeats it, for each run. */
void add_conditions(struct document *document, const struct outline *outline);
