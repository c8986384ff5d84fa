/* From charts as data to their files. */
#pragma once

#include "bench/report/base/output.h"
#include "bench/report/charts/chart.h"

/* Sets each chart's `name` and `svg`, and starts `files` with their files; with `slides`, a slide for each as
 * well. On failure `files` is left as it was. */
bool draw_charts(struct arena *arena, struct charts charts, bool slides, struct files *files,
                 struct error *error);
