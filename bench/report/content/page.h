/* The two documents that are made from runs. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* With more problems than this, each gets a row of a table in place of its answer. */
enum { MOST_IN_FULL = 2 };

/* report.html and report.md. */
struct document page_of(struct arena *arena, const struct outline *outline,
                        const struct report_options *options);

/* The answer, one table, and a line on what was checked. An export is read away from the terminal, so it also
 * has what the command prints apart from this: the run's warnings and the gate's lines. */
struct document summary_of(struct arena *arena, const struct outline *outline, bool exported);
