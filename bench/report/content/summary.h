/* What a terminal shows when a run ends. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

struct document summary_of(struct arena *arena, const struct outline *outline);
