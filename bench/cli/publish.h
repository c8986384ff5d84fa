/* What `run`, `merge`, `report` and `compare` print and write from stored runs. */
#pragma once

#include "bench/cli/cli.h"
#include "bench/report/gate_text.h"
#include "bench/report/report.h"

/* Opens the file of --export-markdown, if there is one, before any time is spent. With "-" it takes standard
 * output for itself, and all else that is printed goes to standard error. */
bool open_export(struct cli *cli);

/* Prints a whole run's summary and writes the export; with a folder, writes the report and prints its path.
 */
bool publish(struct cli *cli, const struct run *runs, size_t count, const struct report_options *options);

/* Also sets the exit status. */
void print_gate(struct cli *cli, const struct gate_result *result);

/* Loads the run, and then removes the scratch folder, which may have held it. From here on, Ctrl-C ends the
 * program at once. */
bool load_ended_run(struct cli *cli, const char *folder, struct run *run);

/* Publishes a finished run, applies its gate and sets the exit status. */
bool conclude_run(struct cli *cli, const char *folder, bool writes_report);
