/* Everything that is made from stored runs. */
#pragma once

#include "bench/model/results.h"
#include "impl/core/error.h"

#include <stdio.h>

struct report_options {
    const char *folder; /* exists */
    /* NULL-terminated lists that narrow the report; NULL for everything. */
    const char *const *implementations;
    const char *const *workloads;
    bool png;
};

/* Writes the files that docs/reports.md lists, or none if one would replace a user's or another run's. */
bool report_write(const struct run *runs, size_t run_count, const struct report_options *options,
                  struct error *error);

/* Prints the answer, one table, and what was checked, to fit the terminal or else 80 columns. */
bool report_print(const struct run *run, FILE *stream, struct error *error);

/* The same in Markdown, with the run's warnings and the gate's lines. */
bool report_export(const struct run *runs, size_t run_count, const struct report_options *options,
                   FILE *stream, struct error *error);

/* Whether summary.csv always has a column of that name, which a label therefore cannot have. */
bool report_has_column(const char *name);
