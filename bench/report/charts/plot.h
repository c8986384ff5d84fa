/* A chart as gnuplot commands. */
#pragma once

#include "bench/report/charts/canvas.h"

/* Appends the commands that send one picture to gnuplot's output: an SVG chart, for which it fills in `svg`,
 * or with NULL a 1920 × 1080 PNG slide. */
void put_plot(struct string *script, const struct chart *chart, struct svg_parts *svg);
