# The look of every chart. The build embeds this file, and each script starts with it.
# Layout, ticks and text come from bench/report/charts/; colours from bench/report/base/palette.h.

set encoding utf8
unset key
set border 0
set tics scale 0 nomirror

# chart.css turns black and `faint` light on a dark page. The greys with an alpha suit both.
faint = "#59636e"
guide = "#808890"
set grid xtics ytics back linetype 1 linecolor rgb "#c8808890" linewidth 0.8

# Circle, square, triangle, inverted triangle, diamond, pentagon, cross: the order of page.css.
array markers[7] = [7, 5, 9, 11, 13, 15, 2]
array marker_sizes[7] = [0.8, 0.7, 0.85, 0.85, 0.75, 0.7, 0.75]
ring = 6

curve_width = 1.8
# These must differ, or gnuplot joins the two samples in a key into one SVG path with one kind of dash.
dashed_width = 1.8
dotted_width = 1.4
band_opacity = 0.15
bar_opacity = 0.5
