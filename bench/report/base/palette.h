/* An implementation's place chooses its colour and its marker, in every chart and on the page.
 *
 * The counts share no factor, so 56 places pass before a pair repeats. scripts/charts.gnuplot and page.css
 * each list this many.
 */
#pragma once

enum { PALETTE_COLOURS = 8, PALETTE_MARKERS = 7 };
