/* From charts as data to their files. */
#pragma once

#include "bench/report/base/folder.h"
#include "bench/report/charts/chart.h"

#define CHARTS_FOLDER "charts"
#define SLIDES_FOLDER "slides"

/* Settles each chart's name, sets its `svg`, and writes it. Charts of an earlier report are removed. */
bool write_charts(struct arena *arena, const struct folder *folder, struct chart *const *charts, size_t count,
                  struct error *error);

/* After write_charts, for the charts that have a footnote. Earlier slides of other names stay. */
bool write_slides(struct arena *arena, const struct folder *folder, struct chart *const *charts, size_t count,
                  struct error *error);
