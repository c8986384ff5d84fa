/* What a report says of the run itself. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* That it was cut short, that it could not tell code from itself, or that it is old. */
void add_shortcomings(struct document *document, const struct selection *selection);
/* What the run warned of as it began. */
void add_warnings(struct document *document, const struct selection *selection);
/* The gate's lines, if the run has a gate. The last is its verdict. */
void add_gate(struct document *document, const struct selection *selection);
/* "default run, 2027-01-02 12:27 UTC" */
const char *run_name(struct arena *arena, const struct selection *selection);

/* A table with a column for each run. */
void add_run_facts(struct document *document, const struct outline *outline, bool only_differences);
/* The last chapter: those facts, the commands that repeat each run, and how to read the figures. */
void add_conditions(struct document *document, const struct outline *outline);
