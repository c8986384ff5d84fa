/* The two documents that are made from runs. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

#define PAGE_HEADING "Which should I use?"

/* report.html and report.md. */
struct document page_of(struct arena *arena, const struct outline *outline,
                        const struct report_options *options);

/* For the terminal and for an export: the answer, one table, and a line on what was checked. */
struct document summary_of(struct arena *arena, const struct outline *outline);

/* With more problems than this, each gets a row of a table in place of its answer. */
enum { MOST_IN_FULL = 2 };
