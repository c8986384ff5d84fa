/* A section for each workload: what it exposes, its charts and its tables. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* The contests are of one problem and one kind, each from another run; they are shown side by side. */
void add_workloads(struct document *document, const struct contest *contests, size_t count);
