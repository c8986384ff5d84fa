/* An implementation's place chooses its colour and its marker, in every chart and on the page. */
#pragma once

#include <stddef.h>

/* The counts share no factor, so 91 places pass before a pair repeats. scripts/charts.gnuplot and page.css
 * each draw this many markers. */
enum { PALETTE_COLOURS = 13, PALETTE_MARKERS = 7 };

/* Okabe and Ito's colours, which survive colour blindness. Grey and olive stand in for their black and
 * yellow, which vanish on a dark and on a light page. The last five only put off a repeat. */
static inline const char *palette_colour(size_t place)
{
    static const char colours[PALETTE_COLOURS][8] = {"#0072b2", "#56b4e9", "#d55e00", "#e69f00", "#cc79a7",
                                                     "#009e73", "#8c8c8c", "#999933", "#9467d6", "#a6611a",
                                                     "#e7298a", "#17b8be", "#6fbf3f"};
    return colours[place % PALETTE_COLOURS];
}
