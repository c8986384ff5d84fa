/* What `run`, `report` and `compare` print and write from stored runs. */
#pragma once

#include "bench/analyse/gates.h"
#include "bench/base/arena.h"
#include "bench/cli/cli.h"
#include "bench/report/report.h"

/* Prints each run's summary, writes the report and prints its path. */
bool publish(const struct run *runs, size_t count, const struct report_options *options, struct error *error);

/* The end of a run: publishes its folder, and with `gate` applies its --max-slowdown. */
enum exit_status publish_run(struct arena *arena, const char *folder, bool gate, struct error *error);

enum exit_status status_of_gate(enum gate_outcome outcome);
