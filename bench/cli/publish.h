/* What `run`, `report` and `compare` print and write from stored runs. */
#pragma once

#include "bench/base/arena.h"
#include "bench/cli/cli.h"
#include "bench/report/gate_text.h"
#include "bench/report/report.h"

/* Opens the file of --export-markdown, unless that is NULL, before any time is spent. With "-" it takes
 * standard output for itself, and all else that is printed goes to standard error. */
bool open_export(const char *path, struct error *error);

/* Prints a whole run's summary and writes the export; with a folder, writes the report and prints its path.
 */
bool publish(const struct run *runs, size_t count, const struct report_options *options, struct error *error);

/* The end of a run: publishes its folder, and with `gate` applies its gate. */
enum exit_status publish_run(struct arena *arena, const char *folder, bool gate, struct error *error);

/* Returns the exit status that goes with the result, which needs no further message. */
enum exit_status print_gate(struct arena *arena, const struct gate_result *result);

/* publish_run, without writing any file. */
enum exit_status print_run(struct arena *arena, const char *folder, struct error *error);
