/* Turning gnuplot's SVG into an element that can stand in a page beside others, or in a file of its own. */
#pragma once

#include "bench/report/charts/canvas.h"

/* Puts the real text in, tags each line's parts, adds the overlay, and leaves out what draws
 * nothing. `number` keeps the chart's ids apart from the others'. NULL if `drawn` is not what gnuplot writes.
 */
const char *svg_element(struct arena *arena, const char *drawn, const struct chart *chart, size_t number,
                        const struct svg_parts *parts);

/* The chart with its styles, as a file that begins with `signature`. */
struct string svg_file(struct arena *arena, const struct chart *chart, const char *signature);
