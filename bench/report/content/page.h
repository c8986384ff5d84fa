/* The whole report, as report.md and report.html both show it. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

#define PAGE_HEADING "Which should I use?"

struct document page_of(struct arena *arena, const struct outline *outline,
                        const struct report_options *options);
