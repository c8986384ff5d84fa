/* What the report's words mean. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* What the clock covered in the contest's races. */
const char *clock_words(const struct contest *contest);

/* A chapter that explains each term that the document has used so far, and no other. */
void add_terms(struct document *document, const struct outline *outline);
