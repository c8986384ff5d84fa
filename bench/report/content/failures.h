/* What went wrong. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* A warning for each way in which entries failed. Rivals that failed alike share one. */
void add_failures(struct document *document, const struct outline *outline);
/* A chapter with the input and the answers of each failure, if there is any. */
void add_evidence(struct document *document, const struct outline *outline);
