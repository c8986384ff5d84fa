/* A chart as gnuplot commands. */
#pragma once

#include "bench/report/charts/canvas.h"

/* Appends the commands that send one picture to gnuplot's output: an SVG chart whose text is added to
 * `texts`, or without them a 1920 × 1080 PNG slide. Sets an SVG chart's overlay. */
void put_plot(struct string *script, struct chart *chart, struct texts *texts);
