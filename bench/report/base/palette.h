/* A rival's colour is a number, which chooses its hue and its marker, in every chart and on the page. */
#pragma once

#include <stddef.h>

/* The counts share no factor, so 91 rivals pass before a pair repeats. scripts/charts.gnuplot and page.css
 * each draw this many markers. */
enum { PALETTE_COLOURS = 13, PALETTE_MARKERS = 7 };

/* Each is far in hue from those just before it, and shows on a light and on a dark page. The first six are
 * from Okabe and Ito's set, which survives colour blindness. */
static inline const char *palette_colour(size_t colour)
{
    static const char colours[PALETTE_COLOURS][8] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00",
                                                     "#56b4e9", "#8c8c8c", "#9467d6", "#999933", "#e7298a",
                                                     "#a6611a", "#17b8be", "#6fbf3f"};
    return colours[colour % PALETTE_COLOURS];
}
