/* Notes where the code is at each tick of a timer, while a section's clock runs. */
#pragma once

#include "bench/process/protocol.h"

/* False, with the reason, if the system gives no timer. */
bool sampler_open(enum sampling sampling, struct error *error);

/* Runs one section. */
void sampled_section(void (*run)(void *context), void *context);

/* The part of that which is the code's own. Valgrind is told to count what happens inside a function of this
 * name. */
void sampled_work(void (*run)(void *context), void *context);

/* False, with the reason, if the code has taken the timer's signal, so that ticks were lost. */
bool sampler_had_its_signal(struct error *error);

/* Adds a `struct sighting` for each tick, and one for the time spent waiting. */
bool sampler_close(struct bundle *out, struct error *error);
