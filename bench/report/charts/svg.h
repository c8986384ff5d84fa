/* Turning gnuplot's SVG into an element that can stand in a page beside others, or in a file of its own. */
#pragma once

#include "bench/report/charts/canvas.h"

/* Puts the real text in, turns hover text into titles, which need no script, and leaves out what draws
 * nothing. `number` keeps the chart's ids apart from the others'. NULL if `drawn` is not what gnuplot writes.
 */
const char *svg_element(struct arena *arena, const char *drawn, const struct chart *chart, size_t number,
                        const struct texts *texts);

/* The chart with its styles, as the file of this name. */
struct string svg_file(struct arena *arena, const struct chart *chart, const char *file_name);

/* How the chart file of this name begins. A copy under another name is the user's, and does not match. */
const char *svg_signature(struct arena *arena, const char *file_name);
