/* What went wrong in races, and what else must be said beside their results. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

#define EVIDENCE_ANCHOR "what-failed"

/* An item for each rival and status, at the smallest size that has it; then the series' notes. */
void add_series_remarks(struct document *document, const struct contest *contest,
                        const struct series *series);

/* A warning for each rival and status over the whole contest, but not for entries that were skipped. */
void add_contest_failures(struct document *document, const struct contest *contest);

/* The races' and entries' notes, each once, up to `most` of them. */
void add_notes(struct document *document, const struct contest *contest, size_t most);

/* A chapter with each failure's input, answers and command, if any has them. */
void add_evidence(struct document *document, const struct outline *outline);
